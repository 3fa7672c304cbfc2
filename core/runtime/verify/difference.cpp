#include "difference.h"

#include "core/io/elements.h"
#include "core/runtime/process/tensors.h"

#include <cmath>
#include <cstring>

namespace opmend {
namespace {

/// A tensor's elements as numbers. Nearly all that is compared is float32 in memory, which is
/// neither copied nor decoded.
class Numbers
{
public:
    explicit Numbers(const Tensor &tensor)
    {
        const auto *held = std::get_if<InlineData>(&tensor.data);
        if (held && tensor.element == ElementType::Float)
            m_floats = held->bytes;
        else
            m_elements = readElements(tensor).value_or(Elements());
    }

    size_t size() const
    {
        return m_floats.empty() ? m_elements.count : m_floats.size() / sizeof(float);
    }
    int64_t integer(size_t index) const { return m_elements.integer(index); }

    double operator[](size_t index) const
    {
        if (m_floats.empty())
            return m_elements.real(index);
        float value = 0;
        std::memcpy(&value, &m_floats[index * sizeof value], sizeof value);
        return value;
    }

private:
    std::string_view m_floats;
    Elements m_elements;
};

/// The largest magnitude, without the huge values that mask attention scores: beside those,
/// any error in the scores would vanish.
double scaleOf(const Numbers &values)
{
    constexpr double maskLike = 5e3;
    double ordinary = 0;
    double largest = 0;
    bool hasHugePositive = false;
    for (size_t i = 0, count = values.size(); i < count; ++i) {
        const double value = values[i];
        const double magnitude = std::abs(value);
        if (!(magnitude > ordinary) || std::isinf(value))
            continue;
        largest = std::max(largest, magnitude);
        if (magnitude < maskLike)
            ordinary = magnitude;
        hasHugePositive = hasHugePositive || value >= maskLike;
    }
    return hasHugePositive ? largest : ordinary;
}

double elementError(double expected, double actual, double scale)
{
    if (expected == actual || (std::isnan(expected) && std::isnan(actual)))
        return 0;
    const double error = std::abs(expected - actual) / std::max(scale, std::abs(expected));
    return std::isfinite(error) ? error : INFINITY;
}

bool differInRareSteps(const Numbers &wanted, const Numbers &given)
{
    size_t steps = 0;
    for (size_t i = 0; i < wanted.size(); ++i) {
        if (std::abs(wanted[i] - given[i]) > 1)
            return false;
        steps += wanted[i] == given[i] ? 0 : 1;
    }
    return steps <= wanted.size() / 100;
}

QString elementText(const TensorPtr &tensor, size_t index)
{
    constexpr size_t piece = 8;
    const Result<Elements> elements = TensorReader(tensor).read(index / piece * piece, piece);
    return elements ? elements->text(index % piece) : QString();
}

} // namespace

Difference differenceOf(const TensorPtr &expected, const TensorPtr &actual, double leastScale)
{
    if (holdSameElements(*expected, *actual))
        return {};
    const Numbers wanted(*expected);
    const Numbers given(*actual);
    const bool isText = expected->element == ElementType::String;
    if (expected->dims != actual->dims || wanted.size() != given.size()
        || isText != (actual->element == ElementType::String))
        return {INFINITY,
                Tr::tr("it is %1 instead of %2")
                    .arg(display(actual->type().text()), display(expected->type().text()))};
    if (isText)
        return {INFINITY, Tr::tr("its strings differ")};

    const double scale = std::max({scaleOf(wanted), leastScale, 1e-30});
    const bool isExact = !isFloatingPoint(expected->element) && !isFloatingPoint(actual->element);
    Difference difference;
    size_t worst = 0;
    for (size_t i = 0, count = wanted.size(); i < count; ++i) {
        const double value = wanted[i];
        double error = 0;
        if (isExact)
            error = wanted.integer(i) == given.integer(i) ? 0 : INFINITY;
        else if (!(std::abs(value - given[i]) <= difference.errorOnNumbers * scale))
            error = elementError(value, given[i], scale);
        if (error > difference.errorOnNumbers && !std::isnan(value))
            difference.errorOnNumbers = error;
        if (error > difference.error) {
            difference.error = error;
            worst = i;
        }
    }
    difference.isRareStep = isExact && differInRareSteps(wanted, given);
    if (difference.error > 0)
        difference.description = Tr::tr("element %1 is %2 instead of %3")
                                     .arg(worst)
                                     .arg(elementText(actual, worst), elementText(expected, worst));
    return difference;
}

bool holdsNaN(const Tensor &tensor)
{
    const Numbers values(tensor);
    for (size_t i = 0; i < values.size(); ++i) {
        if (std::isnan(values[i]))
            return true;
    }
    return false;
}

Spread spreadOf(const Tensor &tensor)
{
    if (tensor.element == ElementType::String)
        return {0, tensor.count() > 0, tensor.count() > 0};
    const Numbers values(tensor);
    Spread spread{scaleOf(values)};
    for (size_t i = 0; i < values.size() && !spread.varies; ++i) {
        spread.hasNumbers = spread.hasNumbers || !std::isnan(values[i]);
        spread.varies = std::isfinite(values[i]) && (values.size() == 1 || values[i] != values[0]);
    }
    return spread;
}

} // namespace opmend
