#include "edit.h"

#include <algorithm>

namespace opmend {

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
    for (const auto &[title, times] : next.counts)
        counts[title] += times;
    for (const auto &[value, title] : next.causes)
        causes[value] = title;
}

} // namespace opmend
