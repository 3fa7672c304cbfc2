#include "decodingproof.h"

#include "core/adapting/reference.h"
#include "core/analysis/declaredshapes.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/runtime/verify/difference.h"
#include "core/runtime/verify/noise.h"
#include "core/transforms/giveninputs.h"

#include <algorithm>
#include <numeric>

namespace opmend {

namespace {

struct DecodingStep
{
    int64_t filled = 0;
    int64_t tokens = 0;
};

/// `fixed` is the only number of tokens that the model takes, if it has one.
std::vector<DecodingStep> decodingSteps(int64_t slotCount, std::optional<int64_t> fixed)
{
    std::vector<DecodingStep> steps;
    const auto add = [&](int64_t filled, int64_t wanted) {
        if (const int64_t tokens = fixed.value_or(wanted);
            filled >= 0 && filled + tokens <= slotCount)
            steps.push_back({filled, tokens});
    };
    for (const int64_t tokens : {5, 1, 1, 3, 1})
        add(steps.empty() ? 0 : steps.back().filled + steps.back().tokens, tokens);
    add(slotCount / 2 + 1, 1);
    add(slotCount - fixed.value_or(2), 2);
    return steps;
}

/// Cut or extended along an axis. What is added repeats the tensor, or is `filler`.
TensorPtr withLength(const TensorPtr &tensor, size_t axis, int64_t length,
                     std::optional<double> filler = {})
{
    Elements from = orRefuse(readElements(*tensor));
    std::vector<int64_t> dims = tensor->dims;
    const int64_t former = std::exchange(dims[axis], length);
    const auto outer =
        std::accumulate(dims.begin(), dims.begin() + int(axis), int64_t(1), std::multiplies());
    const auto inner =
        std::accumulate(dims.begin() + int(axis) + 1, dims.end(), int64_t(1), std::multiplies());
    const std::string junk =
        orRefuse(readElements(
                     *Numbers{{inner}, std::vector(inner, filler.value_or(1))}.toTensor(from.type)))
            .bytes;
    Elements to{from.type, size_t(outer * length * inner)};
    for (int64_t n = 0; n < outer * length; ++n) {
        if (const int64_t slot = n % length; former == 0 || (filler && slot >= former))
            to.bytes += junk;
        else
            to.bytes.append(from.bytes, (n / length * former + slot % former) * junk.size(),
                            junk.size());
    }
    return std::move(to).toTensor(dims);
}

TensorPtr countingMask(int64_t rows, int64_t ones, int64_t length)
{
    std::vector<int64_t> mask(rows * length);
    for (int64_t row = 0; row < rows; ++row)
        std::fill_n(mask.begin() + row * length, ones, 1);
    return makeTensor(ElementType::Int64, {rows, length}, mask);
}

class Decoding
{
public:
    Decoding(const DecodingProof &proof, const Model &result, const VerificationOptions &options,
             Comparisons &comparisons)
        : m_proof(proof)
        , m_result(result)
        , m_analysis(inferFacts(result))
        , m_comparisons(comparisons)
        , m_cancellation(options.cancellation)
        , m_growing(options.cancellation)
        , m_fixed(options.cancellation)
    {
        comparisons.load(m_growing, atFullAccuracy(proof.original), false);
        comparisons.load(m_fixed, atFullAccuracy(result), true);
    }

    QString run()
    {
        const Shape tokens = tokenShape();
        // The step's size may have been fixed after the cache's.
        if (const Result<> fits = checkStepFits(tokens[1], m_proof.slotCount); !fits)
            m_comparisons.fail(fits.error().message);
        decode(tokens[0].number().value_or(1), tokens[1].number());
        if (!tokens[0].number() && tokens[1].number().value_or(1) == 1)
            decode(2, 1);
        if (m_stepsOnPast == 0 && !m_refusal.isEmpty())
            refuse(Tr::tr("The original does not decode the test inputs: %1").arg(m_refusal));
        const QString done = Tr::tr("in %n step(s) of decoding, from up to %1 filled slots, the "
                                    "outputs and the cache equal the original's.",
                                    nullptr, m_steps)
                                 .arg(m_mostFilled);
        return m_refusal.isEmpty() ? done
                                   : done + ' '
                                         + Tr::tr("The original itself does not run with %n "
                                                  "token(s) in all, so that was not compared.",
                                                  nullptr, int(m_refusedLength));
    }

private:
    const std::string &nameOf(ValueId id) const { return m_proof.original.value(id).name; }

    Shape tokenShape() const
    {
        const Declaration tokens = orRefuse(inputNamed(m_result, nameOf(m_proof.decoder.tokens)));
        return *inputType(m_result, tokens).shape;
    }

    /// For the result. Any positions would do, if both models get the same.
    Tensors madeUpInputs(int64_t rows, const DecodingStep &step) const
    {
        const Shape tokens = tokenShape();
        InputOptions sizes;
        for (const DynamicAxis &axis : dynamicAxes(m_result)) {
            if (axis.name == tokens[1].name())
                sizes.dims[axis.name] = step.tokens;
            else if (axis.axis == 0)
                sizes.dims[axis.name] = rows;
        }
        const InputMaker maker(m_result, m_analysis, sizes);
        Trial trial = maker.attempt(0);
        trial.draw = m_steps;
        Tensors inputs = orRefuse(maker.make(trial));
        for (auto &[name, tensor] : inputs) {
            if (!isInteger(tensor->element) || tensor->dims.empty()
                || !display(name).contains("pos", Qt::CaseInsensitive))
                continue;
            Numbers positions = Numbers::of(tensor);
            for (int64_t i = 0; i < std::ssize(positions.values); ++i)
                positions.values[i] = double(step.filled + i % positions.dims.back());
            tensor = positions.toTensor(tensor->element);
        }
        inputs[m_proof.mask] = countingMask(rows, step.filled + step.tokens, m_proof.slotCount);
        return inputs;
    }

    void decode(int64_t rows, std::optional<int64_t> fixedTokens)
    {
        constexpr double junk = 9;
        Tensors expected;
        Tensors actual;
        int64_t held = -1;
        for (const DecodingStep &step : decodingSteps(m_proof.slotCount, fixedTokens)) {
            Tensors fixed = madeUpInputs(rows, step);
            Tensors growing = fixed;
            growing[m_proof.mask] = withLength(fixed[m_proof.mask], 1, step.filled + step.tokens);
            for (const auto &[past, present, axis] : m_proof.decoder.caches) {
                const TensorPtr known =
                    expected.empty() ? fixed.at(nameOf(past)) : expected.at(nameOf(present));
                const TensorPtr filled = growing[nameOf(past)] =
                    withLength(known, axis, step.filled);
                fixed[nameOf(past)] = held == step.filled
                                          ? actual.at(nameOf(present))
                                          : withLength(filled, axis, m_proof.slotCount, junk);
            }
            growing = orRefuse(fitInputs(growing, m_proof.original));
            const Result<Tensors> outputs = m_growing.run(growing);
            if (!outputs) {
                m_refusal = outputs.error().message;
                m_refusedLength = std::min(m_refusedLength, step.filled + step.tokens);
                continue;
            }
            m_comparisons.setOccasion(Tr::tr("That was with %1 filled slots and %n new token(s).",
                                             nullptr, int(step.tokens))
                                          .arg(step.filled));
            expected = *outputs;
            actual = m_comparisons.runResult(m_fixed, orRefuse(fitInputs(fixed, m_result)));
            held = step.filled + step.tokens;
            compare(growing, expected, filledPart(actual, held));
            ++m_steps;
            m_stepsOnPast += int(step.filled > 0);
            m_mostFilled = std::max(m_mostFilled, step.filled);
        }
    }

    Tensors filledPart(Tensors outputs, int64_t held)
    {
        for (const Decoder::Cache &cache : m_proof.decoder.caches) {
            TensorPtr &present = outputs.at(nameOf(cache.present));
            if (present->dims.at(cache.axis) != m_proof.slotCount)
                m_comparisons.fail(Tr::tr("“%1” has %2 slots.")
                                       .arg(display(nameOf(cache.present)),
                                            QString::number(present->dims[cache.axis])));
            present = withLength(present, cache.axis, held);
        }
        return outputs;
    }

    static double largestDifference(const Tensors &expected, Tensors actual)
    {
        double largest = 0;
        for (const auto &[name, tensor] : expected)
            largest = std::max(largest, differenceOf(tensor, actual[name]).error);
        return largest;
    }

    /// Rounding piles up over the layers, so the limit grows by what it does to the original.
    void measureNoise(const Tensors &inputs, const Tensors &expected)
    {
        if (!m_noisy) {
            const Model model = atFullAccuracy(m_proof.original);
            std::set<ValueId> values;
            for (const NodeId id : model.nodes(model.mainGraph())) {
                if (model.node(id).op.starts_with("MatMul") || model.node(id).is("Gemm"))
                    values.insert(model.node(id).output(0));
            }
            m_comparisons.load(m_noisy.emplace(m_cancellation),
                               withRoundingNoise(model, inferFacts(model), values), false);
        }
        m_noise = std::max(m_noise, largestDifference(expected, orRefuse(m_noisy->run(inputs))));
    }

    void compare(const Tensors &inputs, const Tensors &expected, Tensors actual)
    {
        const bool hasHalves =
            elementBits(expected.at(nameOf(m_proof.decoder.caches[0].present))->element) <= 16;
        const auto limit = [&] {
            return hasHalves ? 1e-2
                             : std::min(1e-4 + noiseMargin * m_noise, 1e-4 * mostTolerancesOfNoise);
        };
        if (!hasHalves && largestDifference(expected, actual) > limit())
            measureNoise(inputs, expected);
        m_comparisons.setTolerance(limit());
        for (const auto &[name, tensor] : expected) {
            if (holdsNaN(*tensor))
                refuse(Tr::tr("The output holds NaN on the test inputs."));
            m_comparisons.expect(display(name), tensor, actual[name]);
        }
    }

    const DecodingProof &m_proof;
    const Model &m_result;
    Analysis m_analysis;
    Comparisons &m_comparisons;
    Cancellation m_cancellation;
    Runner m_growing;
    Runner m_fixed;
    std::optional<Runner> m_noisy;
    double m_noise = 0;
    int m_steps = 0;
    int m_stepsOnPast = 0;
    int64_t m_mostFilled = 0;
    QString m_refusal;
    int64_t m_refusedLength = INT64_MAX;
};

} // namespace

Result<> checkStepFits(const Dim &step, int64_t slotCount)
{
    if (step.number() > slotCount)
        return failure(Tr::tr("A step of %1 tokens does not fit into %2 slots.")
                           .arg(*step.number())
                           .arg(slotCount));
    return {};
}

Verification DecodingProof::operator()(const Model &result,
                                       const VerificationOptions &options) const
{
    Comparisons comparisons(options);
    return comparisons.conclude(
        [&] { return Decoding(*this, result, options, comparisons).run(); });
}

} // namespace opmend
