#include "edit.h"

#include <algorithm>

namespace opmend {

Edit Edit::single(Patch patch, const Phrase &title, Exactness exactness)
{
    patch.label = title.text();
    return {.patch = std::move(patch), .exactness = exactness, .counts = {{{title}, 1}}};
}

void Edit::append(const Edit &next)
{
    std::ranges::copy(next.hostLookups, std::back_inserter(hostLookups));
    notes += next.notes;
    notes.removeDuplicates();
    if (next.isEmpty())
        return;
    patch.after = next.patch.after;
    analysis = next.analysis;
    exactness = std::max(exactness, next.exactness);
    changesBatch = changesBatch || next.changesBatch;
    givenInputs.insert(next.givenInputs.begin(), next.givenInputs.end());
    for (const auto &[kind, times] : next.counts)
        counts[kind] += times;
    for (const auto &[value, kind] : next.causes)
        causes[value] = kind;
}

} // namespace opmend
