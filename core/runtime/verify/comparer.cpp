#include "comparer.h"

#include "core/model/queries.h"

namespace opmend {
namespace {

Difference differenceIn(const WatchedTensor &watched, const Tensors &expected,
                        const Tensors &actual)
{
    if (!watched.edited)
        return {INFINITY, {}};
    const auto wanted = tensorsUnder(expected, watched.name);
    // A call that has been inlined gives nothing from inside.
    if (const size_t count = tensorsUnder(actual, watched.name).size();
        count != wanted.size() && !watched.isInner)
        return {INFINITY,
                Tr::tr("its number of tensors is %1 instead of %2").arg(count).arg(wanted.size())};
    Difference worst;
    for (const auto *each : wanted) {
        const auto found = actual.find(each->first);
        if (found == actual.end() && !watched.isInner)
            return {INFINITY, Tr::tr("it is of another kind")};
        if (found == actual.end())
            continue;
        if (Difference next = differenceOf(cut(each->second, watched.section),
                                           cut(found->second, watched.section), watched.leastScale);
            next.error > worst.error)
            worst = std::move(next);
    }
    return worst;
}

} // namespace

Comparer::Comparer(WatchList list)
    : m_list(std::move(list))
    , m_hasHeldNumbers(m_list.tensors.size())
{}

void Comparer::study(const Tensors &expected, const Analysis &analysis, Evidence &evidence)
{
    // Where terms cancel on special inputs, their rounding is still as large as on ordinary ones.
    constexpr double shareOfUsualScale = 1e-2;
    evidence.hasRandomOutput = evidence.hasRandomOutput || m_list.hasRandomOutput;
    for (size_t i = 0; i < m_list.tensors.size(); ++i) {
        WatchedTensor &watched = m_list.tensors[i];
        if (m_hasHeldNumbers[i] && (!watched.isOutput || evidence.hasInformativeOutput))
            continue;
        const auto &shape = analysis.type(watched.original).shape;
        const bool isFirst = !m_hasHeldNumbers[i];
        if (shape && elementCount(*shape) == 0)
            m_hasHeldNumbers[i] = true;
        const auto tensors = tensorsUnder(expected, watched.name);
        for (const auto *each : tensors) {
            const Spread spread = spreadOf(*cut(each->second, watched.section));
            if (isFirst)
                watched.leastScale = std::max(watched.leastScale, spread.scale * shareOfUsualScale);
            m_hasHeldNumbers[i] = m_hasHeldNumbers[i] || spread.hasNumbers;
            evidence.hasInformativeOutput |= watched.isOutput && spread.varies;
        }
        if (!tensors.empty() || !watched.isInner)
            evidence.compared.insert(watched.edited);
        if (m_hasHeldNumbers[i])
            evidence.exercised.insert(watched.edited);
    }
}

Differences Comparer::compare(const Tensors &expected, const Tensors &actual) const
{
    Differences differences;
    for (const WatchedTensor &watched : m_list.tensors)
        differences.push_back(differenceIn(watched, expected, actual));
    return differences;
}

std::vector<size_t> Comparer::excesses(const Differences &differences) const
{
    std::vector<size_t> positions;
    for (size_t i = 0; i < differences.size(); ++i) {
        if (differences[i].error > tensor(i).tolerance)
            positions.push_back(i);
    }
    return positions;
}

void Comparer::record(const Differences &differences, Evidence &evidence) const
{
    for (size_t i = 0; i < differences.size(); ++i) {
        if (differences[i].error <= tensor(i).tolerance)
            evidence.addDifference(differences[i].error, tensor(i).tolerance);
    }
}

Verification Comparer::failureAt(size_t index, const Difference &difference,
                                 const Model &edited) const
{
    const WatchedTensor &watched = tensor(index);
    Verification result{.status = Verification::Status::Failed,
                        .reason = Tr::tr("The output “%1” is gone.").arg(display(watched.name)),
                        .value = watched.edited,
                        .difference = difference.error,
                        .tolerance = watched.tolerance};
    if (!watched.edited)
        return result;
    const Value &value = edited.value(watched.edited);
    const QString description = watched.section ? Tr::tr("in %1:%2 of axis %3, %4")
                                                      .arg(watched.section->start)
                                                      .arg(watched.section->end)
                                                      .arg(watched.section->axis)
                                                      .arg(difference.description)
                                                : difference.description;
    const bool seesOnlyOutputs = std::ranges::all_of(m_list.tensors, &WatchedTensor::isOutput);
    const QString located = seesOnlyOutputs
                                ? Tr::tr("The first output that differs is “%1”, from %2: %3.")
                                : Tr::tr("The first tensor that differs is “%1”, from %2: %3.");
    result.reason = value.producer ? located.arg(display(value.name),
                                                 nodeLabel(edited, value.producer), description)
                                   : Tr::tr("The first tensor that differs is “%1”: %2.")
                                         .arg(display(value.name), description);
    return result;
}

} // namespace opmend
