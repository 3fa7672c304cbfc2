#include "edit.h"

#include <algorithm>
#include <utility>

namespace opmend {

Edit Edit::single(Patch patch, const Phrase &title, Exactness exactness)
{
    patch.label = title.text();
    return {.patch = std::move(patch), .exactness = exactness, .counts = {{{title}, 1}}};
}

QStringList Edit::remarks() const
{
    QStringList all = notes;
    std::ranges::transform(advice, std::back_inserter(all), &Advice::text);
    return all;
}

QStringList Edit::remarksForShell() const
{
    QStringList all = notes;
    std::ranges::transform(advice, std::back_inserter(all), &Advice::forShell);
    return all;
}

void Edit::advise(const Advice &next)
{
    if (std::ranges::count(advice, next) == 0)
        advice.push_back(next);
}

void Edit::creditTo(const QString &id)
{
    for (const auto &[kind, times] : std::exchange(counts, {}))
        counts[{kind.title, id}] += times;
    for (auto &[value, kind] : causes)
        kind.id = id;
}

void Edit::append(const Edit &next)
{
    std::ranges::copy(next.hostLookups, std::back_inserter(hostLookups));
    notes += next.notes;
    notes.removeDuplicates();
    for (const Advice &each : next.advice)
        advise(each);
    if (next.isEmpty())
        return;
    patch.after = next.patch.after;
    analysis = next.analysis;
    exactness = !isEmpty() && (ownProof || next.ownProof) ? Exactness::ChangesMeaning
                                                          : std::max(exactness, next.exactness);
    ownProof = isEmpty() ? next.ownProof : nullptr;
    changesBatch = changesBatch || next.changesBatch;
    givenInputs.insert(next.givenInputs.begin(), next.givenInputs.end());
    for (const auto &[kind, times] : next.counts)
        counts[kind] += times;
    for (const auto &[value, kind] : next.causes)
        causes[value] = kind;
}

} // namespace opmend
