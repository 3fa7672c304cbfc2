#include "reference.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/elements.h"
#include "core/partition/parts.h"
#include "core/runtime/inputs/trialseries.h"
#include "core/runtime/verify/difference.h"

namespace opmend {

Numbers Numbers::of(const TensorPtr &tensor)
{
    return {tensor->dims, orRefuse(readElements(*tensor)).reals()};
}

TensorPtr Numbers::toTensor(ElementType element) const
{
    TensorPtr tensor = numericTensor(element, dims, values);
    if (!tensor)
        refuse(
            Tr::tr("Constants of type %1 cannot be written.").arg(display(elementName(element))));
    return tensor;
}

Comparisons::Comparisons(const VerificationOptions &options)
    : m_givenTolerance(options.tolerance)
    , m_tolerance(options.tolerance)
{}

void Comparisons::load(Runner &runner, const Model &model, bool isResult)
{
    const Result<> loaded = runner.load(model);
    m_result.runtime = runner.version();
    if (loaded)
        return;
    const QString &cause = loaded.error().message;
    if (isResult && loaded.error().kind == Error::Kind::Refused)
        fail(Tr::tr("%1 cannot load the result: %2").arg(runner.title(), cause));
    refuse(Tr::tr("%1 cannot load the model: %2").arg(runner.title(), cause));
}

Tensors Comparisons::runResult(Runner &runner, const Tensors &inputs)
{
    const Result<Tensors> outputs = runner.run(inputs);
    if (!outputs && outputs.error().kind == Error::Kind::Refused)
        fail(Tr::tr("The result does not run: %1").arg(outputs.error().message));
    return orRefuse(outputs);
}

void Comparisons::expect(const QString &what, const TensorPtr &expected, const TensorPtr &actual)
{
    const bool isHalf = isFloatingPoint(expected->element) && elementBits(expected->element) <= 16;
    const double tolerance = m_tolerance.value_or(isHalf ? 1e-2 : 1e-4);
    const Difference difference = differenceOf(expected, actual);
    const bool fails = !(difference.error <= tolerance);
    if (fails || !m_result.difference || difference.error > *m_result.difference) {
        m_result.difference =
            std::isfinite(difference.error) ? std::optional(difference.error) : std::nullopt;
        m_result.tolerance = tolerance;
    }
    if (fails)
        fail(Tr::tr("“%1” is not what it should be: %2.").arg(what, difference.description));
}

void Comparisons::fail(const QString &reason)
{
    m_result.status = Verification::Status::Failed;
    refuse((reason + ' ' + m_occasion).trimmed());
}

void Comparisons::setTolerance(double tolerance)
{
    m_tolerance = m_givenTolerance.value_or(tolerance);
}

Verification Comparisons::conclude(const std::function<QString()> &work)
{
    const Result<QString> outcome = unlessRefused(work);
    m_result.reason = outcome ? *outcome : outcome.error().message;
    if (outcome && m_result.difference) {
        m_result.status = Verification::Status::Passed;
        m_result.reason +=
            ' ' + Tr::tr("The largest difference is %1.").arg(*m_result.difference, 0, 'g', 2);
    }
    return m_result;
}

void runOnTestInputs(Runner &runner, const Model &model, const InputOptions &options,
                     const std::function<void(const Tensors &, const Tensors &)> &use)
{
    constexpr size_t mostSamples = 16;
    const Analysis analysis = inferFacts(model);
    const InputMaker maker(model, analysis, options);
    std::optional<Error> refusal;
    bool hasRun = false;
    const auto run = [&](const Trial &trial, const Tensors &inputs) {
        const Result<Tensors> outputs = runner.run(inputs);
        if (!outputs) {
            refusal = refusal.value_or(outputs.error());
            return outputs.error().kind == Error::Kind::Refused ? TrialSeries::Reply::Refused
                                                                : TrialSeries::Reply::Stop;
        }
        hasRun = true;
        use(inputs, *outputs);
        return trial.sample + 1 < mostSamples ? TrialSeries::Reply::Taken
                                              : TrialSeries::Reply::Stop;
    };
    orRefuse(TrialSeries{.maker = maker, .variesValues = false}.run(run));
    if (!hasRun)
        refuse(Tr::tr("The model does not run on the test inputs: %1")
                   .arg(refusal.value_or(Error()).message));
}

Model cutDownTo(const Model &model, const std::vector<ValueId> &outputs,
                const std::vector<ValueId> &inputs)
{
    return orRefuse(extractBetween(diagnose(model, {}), inputs, outputs)).model;
}

Model atFullAccuracy(const Model &model)
{
    Transaction edit(model);
    for (const NodeId id : model.allNodes()) {
        if (model.node(id).op == "MatMulNBits" && model.node(id).integer("accuracy_level", 0) > 1)
            edit.setAttribute(id, {"accuracy_level", 0});
    }
    return std::move(edit).commit({}).after;
}

Verification bothOf(const Verification &first, const Verification &second)
{
    if (first.status != second.status)
        return first.status > second.status ? first : second;
    if (first.status != Verification::Status::Passed)
        return first;
    Verification both = first.difference > second.difference ? first : second;
    QString rest = second.reason;
    both.reason = first.reason + ' ' + rest.replace(0, 1, rest.left(1).toUpper());
    return both;
}

} // namespace opmend
