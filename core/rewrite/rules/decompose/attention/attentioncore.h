// What every kind of attention is built from.
#pragma once

#include "core/rewrite/engine/builder.h"

#include <limits>

namespace opmend {

constexpr double lowestScore = std::numeric_limits<float>::lowest();

int64_t headCount(const Node &node, const char *attribute);
/// [batch, sequence, heads * size] to [batch, heads, sequence, size].
ValueId splitHeads(Builder &b, ValueId x, int64_t heads);
ValueId mergeHeads(Builder &b, ValueId x);
ValueId afterPast(Builder &b, ValueId past, ValueId current);
/// Each key or value head serves a run of query heads.
ValueId repeatedHeads(Builder &b, ValueId x, int64_t times);

/// softmax(scale * Q K' + masks) V, on [batch, heads, sequence, size] tensors. The scores are
/// float32, as in ONNX Runtime: in float16 they overflow, and a mask swallows them.
class AttentionCore
{
public:
    AttentionCore(Builder &builder, const Node &node, ValueId query, ValueId keys);

    void addBias(ValueId bias);
    void hide(ValueId isHidden, double weight);
    /// Makes the result 0 for a query from which the masks so far hide every key.
    void zeroBlindQueries();

    ValueId attend(ValueId values) { return mergeHeads(m_builder, attendByHead(values)); }
    ValueId attendByHead(ValueId values);

private:
    Builder &m_builder;
    ValueId m_scores;
    ValueId m_masks;
    ValueId m_seesKeys;
};

} // namespace opmend
