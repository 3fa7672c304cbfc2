#include "roundingjudge.h"

#include "integerkernels.h"
#include "noise.h"

#include <QScopeGuard>

namespace opmend {

RoundingJudge::Variant::Variant(BorrowedTensors model, const Cancellation &cancellation)
    : borrowed(std::move(model))
    , runner(cancellation)
{
    runner.startLoading(borrowed.model());
}

RoundingJudge::RoundingJudge(const ModelPair &pair, const Comparer &comparer, Model original,
                             Model edited)
    : m_pair(pair)
    , m_comparer(comparer)
    , m_original(std::move(original))
    , m_edited(std::move(edited))
{}

std::optional<Verification> RoundingJudge::judge(const Run &run, Evidence &evidence)
{
    const size_t first = m_comparer.excesses(run.differences).front();
    Verification failure = m_comparer.failureAt(first, run.differences[first], m_edited);
    if (m_pair.options.isApproximate || !m_comparer.tensor(first).edited)
        return failure;
    if (!m_pair.options.comparesInside())
        return judgePieces(run, run.differences, evidence);

    if (!m_pieces)
        m_pieces = variant(m_edited, &run.actual);
    if (!m_noisyWhole && m_pair.options.tolerance != 0 && !outputExcesses(run).empty())
        m_noisyWhole = variant(noisyOriginal(), nullptr);
    // The two run at once, and the noisy one is wasted only if a piece is faulty.
    std::ignore = start(*m_pieces, run);
    if (m_noisyWhole && !outputExcesses(run).empty())
        std::ignore = start(*m_noisyWhole, run);
    const auto dropUnread = qScopeGuard([this] {
        if (m_noisyWhole && std::exchange(m_noisyWhole->isRunning, false))
            m_noisyWhole->runner.dropRun();
    });
    const Result<Differences> pieces = differencesOf(*m_pieces, run);
    if (!pieces && pieces.error().kind == Error::Kind::Refused)
        return failure;
    if (!pieces) {
        evidence.doubt =
            failure.reason + ' '
            + Tr::tr("Whether that is rounding could not be told: %1").arg(pieces.error().message);
        return std::nullopt;
    }
    if (std::optional<Verification> faultyPiece = judgePieces(run, *pieces, evidence))
        return faultyPiece;
    std::optional<Verification> drift = judgeWhole(run, evidence);
    const auto isTie = [&](size_t i) { return isTieOfLevels(i, (*pieces)[i]); };
    if (!drift || std::ranges::none_of(m_comparer.excesses(*pieces), isTie))
        return drift;
    if (evidence.doubt.isEmpty())
        evidence.doubt = drift->reason + ' '
                         + Tr::tr("A few quantized values lie between two levels, and the integer "
                                  "kernel takes the other one.");
    return std::nullopt;
}

std::optional<Verification> RoundingJudge::judgePieces(const Run &run, const Differences &pieces,
                                                       Evidence &evidence)
{
    m_comparer.record(pieces, evidence);
    std::vector<size_t> excesses = m_comparer.excesses(pieces);
    std::erase_if(excesses, [&](size_t i) { return isTieOfLevels(i, pieces[i]); });
    if (excesses.empty())
        return std::nullopt;
    if (m_pair.options.tolerance)
        return m_comparer.failureAt(excesses[0], pieces[excesses[0]], m_edited);

    const bool isPiecewise = m_pair.options.comparesInside();
    if (!m_noisyPieces)
        m_noisyPieces = variant(noisyOriginal(), isPiecewise ? &run.expected : nullptr);
    const std::vector<double> noise = noiseOf(*m_noisyPieces, run, pieces, excesses);
    const auto firstInexact =
        size_t(std::ranges::find_if(pieces, [](const Difference &each) { return each.error > 0; })
               - pieces.begin());
    for (const size_t i : excesses) {
        const WatchedTensor &tensor = m_comparer.tensor(i);
        Verification failure = m_comparer.failureAt(i, pieces[i], m_edited);
        const double allowed = allowance(i, noise[i]);
        if (pieces[i].error > allowed)
            return failure;
        const double cap = isPiecewise && std::isfinite(allowed) && isExcusedByAnyNoise(i)
                               ? allowed
                               : std::min(allowed, mostTolerancesOfNoise * tensor.tolerance);
        // A level more or less is as much as a small fault, so there noise proves nothing.
        const bool hidesLevels = isPiecewise && pieceHolds(i, roundsInside);
        if (pieces[i].error <= cap && !hidesLevels) {
            evidence.addDifference(pieces[i].error, cap);
            continue;
        }
        const auto quantizes = [](const Node &node) { return node.op == "QuantizeLinear"; };
        const bool followsRounding =
            !isPiecewise || hidesLevels || pieceHolds(i, quantizes)
            || (firstInexact < i
                && (m_comparer.list().isThinned || m_comparer.tensor(firstInexact).isInner));
        if (!followsRounding)
            return failure;
        if (evidence.doubt.isEmpty())
            evidence.doubt = failure.reason + ' '
                             + Tr::tr("Rounding moves the original's own results as far, so this "
                                      "need not be a fault.");
    }
    return std::nullopt;
}

std::vector<size_t> RoundingJudge::outputExcesses(const Run &run) const
{
    std::vector<size_t> excesses = m_comparer.excesses(run.differences);
    std::erase_if(excesses, [&](size_t i) { return !m_comparer.tensor(i).isOutput; });
    return excesses;
}

std::optional<Verification> RoundingJudge::judgeWhole(const Run &run, Evidence &evidence)
{
    const std::vector<size_t> excesses = outputExcesses(run);
    const std::vector<double> noise = m_noisyWhole
                                          ? noiseOf(*m_noisyWhole, run, run.differences, excesses)
                                          : std::vector<double>(run.differences.size());
    for (const size_t i : excesses) {
        // The user's tolerance is the limit of every float. A tie among indices has no size.
        const bool hasOwnLimit =
            m_pair.options.tolerance
            && isFloatingPoint(m_pair.analysis.type(m_comparer.tensor(i).original).element);
        if (run.differences[i].error > allowance(i, hasOwnLimit ? 0 : noise[i])) {
            Verification failure = m_comparer.failureAt(i, run.differences[i], m_edited);
            failure.reason += ' ' + Tr::tr("Each change alone is within the tolerance.");
            return failure;
        }
        evidence.drift = std::max(evidence.drift, run.differences[i].error);
    }
    return std::nullopt;
}

std::vector<double> RoundingJudge::noiseOf(Variant &noisy, const Run &run,
                                           const Differences &differences,
                                           const std::vector<size_t> &excesses) const
{
    // A single tie is broken in a third of the runs or so. A faulty piece should not wait for that.
    const auto hidesLevels = [&](size_t i) { return pieceHolds(i, roundsInside); };
    const int mostRuns =
        &noisy == m_noisyWhole.get() || std::ranges::any_of(excesses, hidesLevels) ? 24 : 6;
    std::vector<double> noise(differences.size());
    const auto isUnexplained = [&](size_t i) {
        return differences[i].error > allowance(i, noise[i]);
    };
    for (int count = 0; count < mostRuns && std::ranges::any_of(excesses, isUnexplained); ++count) {
        const Differences moved = differencesOf(noisy, run).value_or(Differences());
        for (size_t i = 0; i < moved.size(); ++i)
            noise[i] = std::max(noise[i], moved[i].error);
    }
    return noise;
}

double RoundingJudge::allowance(size_t index, double noise) const
{
    return m_comparer.tensor(index).tolerance + noiseMargin * noise;
}

Result<> RoundingJudge::start(Variant &variant, const Run &run)
{
    if (!variant.loaded)
        variant.loaded = variant.runner.finishLoading();
    if (variant.isRunning)
        return {};
    return variant.loaded
        ->and_then([&] { return variant.borrowed.inputs(run.inputs, run.expected); })
        .map([&](const Tensors &inputs) {
            variant.runner.startRun(inputs);
            variant.isRunning = true;
        });
}

Result<Differences> RoundingJudge::differencesOf(Variant &variant, const Run &run) const
{
    return start(variant, run)
        .and_then([&] {
            variant.isRunning = false;
            return variant.runner.finishRun(QDeadlineTimer(run.patience));
        })
        .map([&](const Tensors &results) { return m_comparer.compare(run.expected, results); });
}

/// With `borrowedTypes`, which are results of that model, it takes every watched tensor from the
/// original's run.
RoundingJudge::VariantPtr RoundingJudge::variant(const Model &model,
                                                 const Tensors *borrowedTypes) const
{
    std::map<ValueId, ElementType> borrowed = m_comparer.list().drawTypes(m_pair.analysis);
    for (const WatchedTensor &tensor : m_comparer.list().tensors) {
        if (borrowedTypes && tensor.edited == tensor.original
            && borrowedTypes->contains(tensor.name) && model.value(tensor.edited).producer)
            borrowed[tensor.edited] = borrowedTypes->at(tensor.name)->element;
    }
    return std::make_unique<Variant>(BorrowedTensors(model, borrowed), m_pair.options.cancellation);
}

Model RoundingJudge::noisyOriginal() const
{
    std::set<ValueId> values;
    for (const NodeId id : m_pair.changes.formerNodes) {
        if (!m_pair.original.contains(id))
            continue;
        const Node &node = m_pair.original.node(id);
        values.insert(node.outputs.begin(), node.outputs.end());
        // Without pieces, nothing else would tell a broken tie from a fault.
        if (m_pair.options.comparesInside())
            values.insert(node.inputs.begin(), node.inputs.end());
    }
    return withRoundingNoise(m_original, m_pair.analysis, values);
}

bool RoundingJudge::isTieOfLevels(size_t index, const Difference &difference) const
{
    const NodeId producer = m_pair.original.value(m_comparer.tensor(index).original).producer;
    return difference.isRareStep && m_pair.options.comparesInside() && !m_pair.options.tolerance
           && producer && requantizes(m_pair.original.node(producer));
}

bool RoundingJudge::isExcusedByAnyNoise(size_t index) const
{
    // The noise is that of float32, which an original in float64 does not have.
    const auto isFloat64 = [&](ValueId id) {
        return id && m_pair.analysis.type(id).element == ElementType::Double;
    };
    return !pieceHolds(index, [&](const Node &node) {
        return hasSteps(node, m_pair.analysis) || m_pair.original.calledFunction(node)
               || std::ranges::any_of(node.inputs, isFloat64);
    });
}

bool RoundingJudge::pieceHolds(size_t index,
                               const std::function<bool(const Node &)> &isSought) const
{
    std::unordered_set<ValueId> seen;
    for (const WatchedTensor &tensor : m_comparer.list().tensors)
        seen.insert(tensor.original);
    for (std::vector open{m_comparer.tensor(index).original}; !open.empty();) {
        const NodeId producer = m_pair.original.value(open.back()).producer;
        open.pop_back();
        if (!producer)
            continue;
        const Node &node = m_pair.original.node(producer);
        if (isSought(node))
            return true;
        std::ranges::copy_if(node.inputs, std::back_inserter(open),
                             [&](ValueId input) { return input && seen.insert(input).second; });
    }
    return false;
}

} // namespace opmend
