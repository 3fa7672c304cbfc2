// The cache of a GroupQueryAttention: where each row's new tokens go, and what it then holds.
#pragma once

#include "slotwriter.h"

#include <optional>

namespace opmend {

/// A row holds `seqlens_k + 1` tokens, the new ones last, and then zeros. Only a first prompt,
/// which has `total_sequence_length` tokens, starts at 0 and is padded on the right.
class KvCache
{
public:
    KvCache(Builder &builder, const Node &node);

    /// Whether it is known that no row has padding or spare room.
    bool isFull() const { return m_isFull; }
    /// One bool: this is not the first prompt.
    ValueId followsPrompt() const { return m_followsPrompt; }
    /// [batch or 1, sequence]
    ValueId queryPositions() const { return m_queryPositions; }
    /// [batch, 1]
    ValueId lastKeys() const { return m_lastKeys; }

    /// The present keys or values. All three are [batch, heads, length, size].
    ValueId updated(ValueId past, ValueId current);

private:
    Builder &m_builder;
    bool m_isFull = false;
    ValueId m_followsPrompt;
    ValueId m_queryPositions;
    ValueId m_lastKeys;
    /// [batch, length]: the place of each present token among all rows' past, new and zero tokens.
    /// None if the new tokens simply follow the past.
    ValueId m_sources;
    std::optional<SlotWriter> m_writer; ///< In place of those, for a cache of fixed length.
};

} // namespace opmend
