// Rewrites what a decoder does with the length of its past, for a cache of fixed length.
#pragma once

#include "core/analysis/decoder.h"
#include "core/rewrite/rules/decompose/attention/slotwriter.h"

#include <optional>

namespace opmend {

/// The past's length has two jobs. As a size it becomes that of a full cache, the slots less the
/// new tokens, so every shape is fixed. As a position it becomes the number of filled slots, which
/// is that size plus a shift.
class CacheFitter
{
public:
    /// In `analysis`, each past is `pastLength` long.
    CacheFitter(Rewriter &rewriter, const Analysis &analysis, const Decoder &decoder,
                int64_t slotCount);

    static Dim pastLength() { return Dim::symbol("cached_tokens"); }

    /// Returns the mask, which is new if the model had none. Refuses what it cannot follow.
    ValueId fit();

private:
    ValueId declareInputs();
    void countSlots(Builder &b, ValueId mask);
    void fitNode(NodeId id);
    void replace(NodeId id, const Replacement &rule);
    void shiftPositions(NodeId id);
    void shortenPasts(NodeId id);
    Values shapeOfPast(Builder &b, const Node &node) const;
    Values joined(Builder &b, const Node &node);
    Values sliced(Builder &b, const Node &node) const;
    Values withFreeSlotsHidden(Builder &b, const Node &node) const;
    ValueId shifted(Builder &b, ValueId x, int64_t times = 1) const;
    const Decoder::Cache *cacheOf(ValueId past) const;
    Dim sizeAlong(ValueId id, int64_t axis) const;

    Rewriter &m_rewriter;
    const Model m_model; ///< As it was.
    const Analysis &m_analysis;
    const Decoder &m_decoder;
    int64_t m_slots;
    Shape m_tokens;

    ValueId m_step;   ///< [1]: the new tokens.
    ValueId m_room;   ///< [1]: the slots less those.
    ValueId m_starts; ///< [batch, 1]: the filled slots of each row.
    ValueId m_filled; ///< A scalar: the most of those.
    ValueId m_shift;  ///< A scalar: `m_filled` less `m_room`.
    std::optional<SlotWriter> m_writer;
};

} // namespace opmend
