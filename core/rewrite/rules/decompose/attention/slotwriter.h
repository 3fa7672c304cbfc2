// Writes a step's keys or values into a cache of fixed length.
#pragma once

#include "core/rewrite/engine/builder.h"

#include <map>

namespace opmend {

/// With a product and a Where, which more accelerators have than a scatter. The slots after the
/// new ones become 0, whatever they held.
class SlotWriter
{
public:
    /// `starts` is [batch or 1, 1], and `newPositions` [batch or 1, new tokens].
    SlotWriter(Builder &b, int64_t slotCount, ValueId starts, ValueId newPositions);

    /// Both are [batch, …, length, size].
    ValueId written(Builder &b, ValueId past, ValueId current);

private:
    ValueId m_isKept;
    ValueId m_isTarget;
    /// Those two for operands of one rank and type.
    std::map<std::pair<int64_t, ElementType>, std::pair<ValueId, ValueId>> m_fitted;
};

} // namespace opmend
