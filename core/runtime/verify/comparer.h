// Compares the watched tensors of two runs.
#pragma once

#include "difference.h"
#include "evidence.h"
#include "watchlist.h"

namespace opmend {

/// One for each watched tensor.
using Differences = std::vector<Difference>;

class Comparer
{
public:
    explicit Comparer(WatchList list);

    const WatchList &list() const { return m_list; }
    const WatchedTensor &tensor(size_t index) const { return m_list.tensors[index]; }

    /// Notes what a run of the original has to compare. The first gives each tensor its usual
    /// scale.
    void study(const Tensors &expected, const Analysis &analysis, Evidence &evidence);
    Differences compare(const Tensors &expected, const Tensors &actual) const;
    /// The positions of those that are beyond their tolerance.
    std::vector<size_t> excesses(const Differences &differences) const;
    void record(const Differences &differences, Evidence &evidence) const;

    Verification failureAt(size_t index, const Difference &difference, const Model &edited) const;

private:
    WatchList m_list;
    std::vector<bool> m_hasHeldNumbers;
};

} // namespace opmend
