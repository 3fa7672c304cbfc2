#include "madeupvalues.h"

#include "core/base/result.h"
#include "core/io/elements.h"

#include <random>

namespace opmend {
namespace {

using Kind = Trial::Values;

/// Padding of two lengths, and never a whole row.
double maskElement(int64_t index, int64_t rowLength, Trial::Padding padding)
{
    const int64_t column = index % rowLength;
    const int64_t ones = std::max(rowLength - 1 - index / rowLength % 2, (rowLength + 1) / 2);
    return padding == Trial::Padding::None
           || (padding == Trial::Padding::Right ? column : rowLength - 1 - column) < ones;
}

std::mt19937_64 seededBy(const std::string &name, const Trial &trial)
{
    std::vector<uint32_t> words(name.begin(), name.end());
    words.insert(words.end(),
                 {uint32_t(trial.attempt), uint32_t(trial.values), uint32_t(trial.draw)});
    std::seed_seq seed(words.begin(), words.end());
    return std::mt19937_64(seed);
}

class Draws
{
public:
    Draws(const std::string &name, ElementType element, const IntegerUse &use, const Trial &trial)
        : m_element(element)
        , m_use(use)
        , m_trial(trial)
        , m_random(seededBy(name, trial))
    {}

    double next(bool isAlone)
    {
        if (m_use.indexLimit)
            return index(*m_use.indexLimit - 1);
        if (isFloatingPoint(m_element))
            return real(isAlone);
        // A lone flag or code picks a branch, so it must not be left to chance.
        if (m_element == ElementType::Bool)
            return isAlone ? (m_trial.attempt + m_trial.draw + int(m_trial.values)) % 2
                           : between(0, m_trial.values != Kind::Zeros);
        if (isAlone && m_use.comparedWith && m_trial.values < Kind::Around)
            return double(*m_use.comparedWith);
        const int bits = std::min(elementBits(m_element), 32) - isSignedInteger(m_element);
        const double largest = std::ldexp(1, bits) - 1;
        return std::clamp(integer(isAlone), isSignedInteger(m_element) ? -largest - 1 : 0, largest);
    }

    QByteArrayList words(size_t count)
    {
        static const QByteArrayList choices{"", "a", "b", "A", "the cat", "1", "-2.5", "größe"};
        QByteArrayList list;
        for (size_t i = 0; i < count; ++i)
            list += choices[qsizetype(m_random() % choices.size())];
        return list;
    }

private:
    double between(int64_t lowest, int64_t highest)
    {
        return double(std::uniform_int_distribution(lowest, highest)(m_random));
    }

    /// -1, 0 or 1: below the threshold, on it or above it.
    double side(bool isAlone)
    {
        if (m_trial.values == Kind::Around)
            return isAlone ? 0 : between(-1, 1);
        return m_trial.values == Kind::Above ? 1 : -1;
    }

    double index(int64_t last)
    {
        if (m_trial.values == Kind::Ties)
            return between(0, 1) * double(last);
        if (m_trial.values >= Kind::Around)
            return std::clamp(std::round(m_trial.threshold) + side(false), 0.0, double(last));
        return between(0, m_trial.values == Kind::Zeros ? 0 : last);
    }

    double real(bool isAlone)
    {
        static constexpr std::array grid{0.,  0.,  0., 0.,  1.,  1., -1., .5,
                                         -.5, 1.5, 2., -2., 2.5, 3., -3., 6.};
        switch (m_trial.values) {
        case Kind::Ordinary:
            return m_normal(m_random);
        case Kind::Ties:
            return grid[m_random() % grid.size()];
        case Kind::Large:
            return m_normal(m_random) * (elementBits(m_element) > 16 ? 100.0 : 10.0);
        case Kind::Small:
            return m_normal(m_random) / 1000.0;
        case Kind::Zeros:
            return 0;
        case Kind::Positive:
            return std::uniform_real_distribution(0.01, 1.0)(m_random);
        default:
            // What one element beyond the threshold sets off must hold for the others too.
            if (m_trial.values == Kind::Around && !isAlone && m_random() % 3 == 0)
                return m_normal(m_random);
            return m_trial.threshold
                   + side(isAlone) * std::abs(m_normal(m_random))
                         * std::max(std::abs(m_trial.threshold) / 4, 0.5);
        }
    }

    double integer(bool isAlone)
    {
        const bool mayBeNegative = isSignedInteger(m_element) && m_use.isOnlyArithmetic;
        if (m_trial.values >= Kind::Around)
            return std::round(m_trial.threshold) + side(isAlone);
        if (m_trial.values == Kind::Zeros)
            return 0;
        if (m_trial.values == Kind::Ties)
            return isAlone ? (m_trial.draw + 1) % 3 : between(mayBeNegative ? -2 : 0, 2);
        if (m_element == ElementType::UInt8)
            return between(0, UINT8_MAX);
        if (m_element == ElementType::Int8)
            return between(INT8_MIN, INT8_MAX);
        if (m_trial.values == Kind::Large && m_use.isOnlyArithmetic)
            return between(mayBeNegative ? -1000 : 0, 1000);
        if (m_trial.attempt >= 2)
            return between(m_trial.attempt % 2, 1);
        const bool hasNegatives =
            mayBeNegative && m_trial.attempt == 0 && m_trial.values != Kind::Positive;
        return between(hasNegatives ? -9 : 1, 9);
    }

    ElementType m_element;
    const IntegerUse &m_use;
    const Trial &m_trial;
    std::mt19937_64 m_random;
    std::normal_distribution<float> m_normal;
};

} // namespace

bool isMask(const std::string &inputName)
{
    return display(inputName).contains("mask", Qt::CaseInsensitive);
}

TensorPtr madeUpTensor(const std::string &name, ElementType element,
                       const std::vector<int64_t> &dims, const IntegerUse &use, const Trial &trial)
{
    if (elementBits(element) < 8 && element != ElementType::String)
        return nullptr;
    std::vector<double> values(*elementCount(Shape(dims.begin(), dims.end())).number());
    if (element == ElementType::String)
        return stringTensor(dims, Draws(name, element, use, trial).words(values.size()));
    const int64_t rowLength = dims.empty() ? 1 : dims.back();
    if (isMask(name) && !use.indexLimit) {
        for (int64_t i = 0; i < std::ssize(values); ++i)
            values[i] = maskElement(i, rowLength, trial.padding);
        if (trial.hiddenScore != 0 && use.isAdded && isFloatingPoint(element)) {
            constexpr double lowestHalf = -65504;
            const bool overflows =
                element == ElementType::Float16 && std::isfinite(trial.hiddenScore);
            const double hidden =
                overflows ? std::max(trial.hiddenScore, lowestHalf) : trial.hiddenScore;
            std::ranges::transform(values, values.begin(),
                                   [&](double isKept) { return isKept != 0 ? 0 : hidden; });
        }
        return numericTensor(element, dims, values);
    }
    Draws draws(name, element, use, trial);
    std::ranges::generate(values, [&] { return draws.next(values.size() == 1); });
    // A row without variance is where a normalisation divides by its epsilon.
    if (trial.values == Kind::Ties && rowLength > 1 && rowLength < std::ssize(values))
        std::fill_n(values.begin(), rowLength, 0);
    return numericTensor(element, dims, values);
}

} // namespace opmend
