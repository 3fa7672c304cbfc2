#include "attention.h"

#include "core/rewrite/engine/operands.h"
#include "decomposition.h"

#include <cmath>

namespace opmend {
namespace {

int64_t headCount(const Node &node, const char *attribute)
{
    if (node.integer(attribute, 0) < 1)
        refuse(Tr::tr("“%1” is missing.").arg(attribute));
    return node.integer(attribute, 0);
}

/// [batch, sequence, heads * size] to [batch, heads, sequence, size].
ValueId splitHeads(Builder &b, ValueId x, int64_t heads)
{
    return b.transpose(b.reshape(x, {0, 0, heads, b.size(x, 2) / heads}), {0, 2, 1, 3});
}

ValueId mergeHeads(Builder &b, ValueId x)
{
    return b.reshape(b.transpose(x, {0, 2, 1, 3}), {0, 0, b.size(x, 1) * b.size(x, 3)});
}

/// 0, 1, ... along an axis of `x`.
ValueId positionsAlong(Builder &b, ValueId x, int64_t axis)
{
    return b.op("Range", {b.integer(0), b.squeeze(b.dims(x, {axis}), {0}), b.integer(1)});
}

/// The positions of the new tokens, which are the last among the keys.
ValueId queryPositions(Builder &b, ValueId query, ValueId keys)
{
    return b.add(positionsAlong(b, query, 2), b.sub(b.dims(keys, {2}), b.dims(query, {2})));
}

/// Rotates the leading channels of each head. `positions` is [batch or 1, sequence].
ValueId rotated(Builder &b, ValueId x, ValueId positions, ValueId cosines, ValueId sines,
                bool isInterleaved)
{
    const int64_t half = b.size(cosines, 1);
    const ValueId cos = b.unsqueeze(b.op("Gather", {cosines, positions}), {1});
    const ValueId sin = b.unsqueeze(b.op("Gather", {sines, positions}), {1});
    const ValueId first = isInterleaved ? b.slice(x, 3, 0, 2 * half, 2) : b.slice(x, 3, 0, half);
    const ValueId second =
        isInterleaved ? b.slice(x, 3, 1, 2 * half, 2) : b.slice(x, 3, half, 2 * half);
    Values parts{b.sub(b.mul(first, cos), b.mul(second, sin)),
                 b.add(b.mul(second, cos), b.mul(first, sin))};
    if (isInterleaved)
        parts = {b.reshape(b.concat({b.unsqueeze(parts[0], {4}), b.unsqueeze(parts[1], {4})}, 4),
                           {0, 0, 0, 2 * half})};
    if (2 * half < b.size(x, 3))
        parts.push_back(b.slice(x, 3, 2 * half, b.size(x, 3)));
    return b.concat(parts, 3);
}

Values rotaryEmbedding(Builder &b, const Node &node)
{
    expectForm(node, 4,
               {"interleaved", "rotary_embedding_dim", "num_heads", "scale", "is_packed_batching"});
    const ValueId input = node.input(0);
    const int64_t width = 2 * b.size(node.input(2), 1);
    if (node.integer("is_packed_batching", 0) != 0 || width == 0
        || (node.integer("rotary_embedding_dim", 0) != 0
            && node.integer("rotary_embedding_dim", 0) != width))
        refuse(Tr::tr("Packed batches, and tables wider than the rotation, are not covered."));
    const bool isMerged = b.rank(input) == 3;
    const int64_t heads = node.integer("num_heads", 0) > 0
                              ? node.integer("num_heads", 0)
                              : std::max<int64_t>(b.size(input, -1) / width, 1);
    const ValueId x = isMerged ? splitHeads(b, input, heads) : input;
    const ValueId positions = b.rank(node.input(1)) == 2
                                  ? node.input(1)
                                  : b.unsqueeze(b.add(positionsAlong(b, x, 2), node.input(1)), {0});
    const ValueId result =
        rotated(b, x, positions, node.input(2), node.input(3), node.integer("interleaved", 0) != 0);
    return {isMerged ? mergeHeads(b, result) : result};
}

/// softmax(scale * Q K' + masks) V, on [batch, heads, sequence, size] tensors.
class AttentionCore
{
public:
    AttentionCore(Builder &builder, const Node &node, ValueId query, ValueId keys)
        : m_builder(builder)
        , m_query(query)
        , m_keys(keys)
        , m_filter(node.attributeOr("mask_filter_value", -10000.0F))
    {
        const double scale = node.attributeOr("scale", 0.0F);
        m_scores =
            builder.times(builder.op("MatMul", {query, builder.transpose(keys, {0, 1, 3, 2})}),
                          scale != 0 ? scale : 1 / std::sqrt(double(builder.size(query, 3))));
        if (const double cap = node.attributeOr("softcap", 0.0F); cap > 0)
            m_scores = builder.times(builder.op("Tanh", {builder.times(m_scores, 1 / cap)}), cap);
    }

    void addBias(ValueId bias) { m_scores = m_builder.add(m_scores, bias); }

    void hideFuture(int64_t window)
    {
        Builder &b = m_builder;
        const ValueId queries = b.unsqueeze(queryPositions(b, m_query, m_keys), {1});
        // Lower than any padding mask, so that a row that is all padding still sees only its past.
        const double never = elementBits(b.element(m_scores)) == 16 ? -3e4 : -1e9;
        hide(b.op("Less", {queries, keyPositions()}), never);
        if (window > 0)
            hide(b.op("Less", {keyPositions(), b.plus(queries, double(1 - window))}), never);
    }

    void hidePadding(ValueId mask)
    {
        Builder &b = m_builder;
        if (!mask)
            return;
        if (b.rank(mask) == 2 || b.rank(mask) == 3) {
            const ValueId kept = b.unsqueeze(b.cast(mask, b.element(m_scores)),
                                             b.rank(mask) == 2 ? Ints{1, 2} : Ints{1});
            return addBias(b.times(b.sub(b.number(1, kept), kept), m_filter));
        }
        const Dim batch = b.shape(m_query)[0];
        const bool hasStarts = b.rank(mask) == 1 && provablyEqual(b.shape(mask)[0], batch * 2);
        if (!hasStarts && (b.rank(mask) != 1 || !provablyEqual(b.shape(mask)[0], batch)))
            refuse(Tr::tr("This form of mask is not covered."));
        const ValueId bounds =
            b.reshape(b.cast(mask, ElementType::Int64), {hasStarts ? 2 : 1, -1, 1, 1, 1});
        ValueId isHidden =
            b.op("Not", {b.op("Less", {keyPositions(), b.op("Gather", {bounds, b.integer(0)})})});
        if (hasStarts)
            isHidden = b.op(
                "Or",
                {isHidden, b.op("Less", {keyPositions(), b.op("Gather", {bounds, b.integer(1)})})});
        hide(isHidden, m_filter);
    }

    ValueId attend(ValueId values)
    {
        return mergeHeads(m_builder,
                          m_builder.op("MatMul", {m_builder.op("Softmax", {m_scores}), values}));
    }

private:
    ValueId keyPositions() { return positionsAlong(m_builder, m_keys, 2); }
    void hide(ValueId isHidden, double weight)
    {
        addBias(m_builder.times(m_builder.cast(isHidden, m_builder.element(m_scores)), weight));
    }

    Builder &m_builder;
    ValueId m_query;
    ValueId m_keys;
    double m_filter;
    ValueId m_scores;
};

ValueId afterPast(Builder &b, ValueId past, ValueId current)
{
    return past ? b.concat({past, current}, 2) : current;
}

ValueId plainAttention(Builder &b, const Node &node, const Values &heads, ValueId mask)
{
    AttentionCore core(b, node, heads[0], heads[1]);
    core.addBias(node.input(5));
    core.hidePadding(mask);
    if (node.integer("unidirectional", 0) != 0)
        core.hideFuture(0);
    return core.attend(heads[2]);
}

Values projectedAttention(Builder &b, const Node &node)
{
    expectForm(node, 6,
               {"num_heads", "unidirectional", "scale", "mask_filter_value", "qkv_hidden_sizes",
                "do_rotary", "past_present_share_buffer"});
    const ValueId projected = b.add(b.op("MatMul", {node.input(0), node.input(1)}), node.input(2));
    const Ints widths = node.attributeOr("qkv_hidden_sizes", Ints(3, b.size(projected, 2) / 3));
    if (node.integer("do_rotary", 0) != 0 || node.integer("past_present_share_buffer", 0) != 0
        || widths.size() != 3)
        refuse(Tr::tr("Rotation and shared buffers are not covered."));
    Values heads;
    for (int64_t i = 0, start = 0; i < 3; start += widths[i++]) {
        const ValueId past =
            i > 0 && node.input(4) ? b.op("Gather", {node.input(4), b.integer(i - 1)}) : ValueId();
        heads.push_back(afterPast(b, past,
                                  splitHeads(b, b.slice(projected, 2, start, start + widths[i]),
                                             headCount(node, "num_heads"))));
    }
    return {plainAttention(b, node, heads, node.input(3)),
            b.isUsed(node.output(1))
                ? b.concat({b.unsqueeze(heads[1], {0}), b.unsqueeze(heads[2], {0})}, 0)
                : ValueId()};
}

Values multiHeadAttention(Builder &b, const Node &node)
{
    expectForm(node, 8, {"num_heads", "unidirectional", "scale", "mask_filter_value"});
    if (!node.input(2) || b.rank(node.input(0)) != 3)
        refuse(Tr::tr("Packed queries and keys are not covered."));
    Values heads;
    for (int64_t i = 0; i < 3; ++i) {
        ValueId x = node.input(i);
        if (b.rank(x) == 3) {
            const int64_t start = i * b.size(node.input(0), 2);
            x = splitHeads(b,
                           b.add(x, node.input(3)
                                        ? b.slice(node.input(3), 0, start, start + b.size(x, 2))
                                        : ValueId()),
                           headCount(node, "num_heads"));
        }
        heads.push_back(i == 0 ? x : afterPast(b, node.input(5 + i), x));
    }
    return {plainAttention(b, node, heads, node.input(4)), heads[1], heads[2]};
}

/// Each key or value head serves a run of query heads.
ValueId repeatedHeads(Builder &b, ValueId x, int64_t times)
{
    if (times <= 1)
        return x;
    Values heads;
    for (int64_t head = 0; head < b.size(x, 1); ++head)
        heads.insert(heads.end(), times, b.slice(x, 1, head, head + 1));
    return heads.empty() ? x : b.concat(heads, 1);
}

Values groupQueryAttention(Builder &b, const Node &node)
{
    expectForm(node, 11,
               {"num_heads", "kv_num_heads", "scale", "do_rotary", "rotary_interleaved",
                "local_window_size", "softcap", "smooth_softmax", "qk_output"});
    if (node.integer("smooth_softmax", 0) > 0)
        refuse(Tr::tr("smooth_softmax is not covered."));
    const Ints counts{headCount(node, "num_heads"), headCount(node, "kv_num_heads"),
                      headCount(node, "kv_num_heads")};
    Values heads;
    for (int64_t i = 0, start = 0; i < 3; start += counts[i++]) {
        const int64_t size = b.size(node.input(0), 2) / (counts[0] + 2 * counts[1]);
        heads.push_back(splitHeads(
            b,
            node.input(1) ? node.input(i)
                          : b.slice(node.input(0), 2, start * size, (start + counts[i]) * size),
            counts[i]));
    }
    if (node.integer("do_rotary", 0) != 0) {
        const ValueId counted = b.add(positionsAlong(b, heads[0], 2),
                                      node.input(3) ? b.dims(node.input(3), {2}) : ValueId());
        const ValueId positions = node.input(9) ? node.input(9) : b.unsqueeze(counted, {0});
        for (const size_t i : {0, 1})
            heads[i] = rotated(b, heads[i], positions, node.input(7), node.input(8),
                               node.integer("rotary_interleaved", 0) != 0);
    }
    const ValueId keys = afterPast(b, node.input(3), heads[1]);
    const ValueId values = afterPast(b, node.input(4), heads[2]);
    AttentionCore core(b, node, heads[0], repeatedHeads(b, keys, counts[0] / counts[1]));
    core.addBias(node.input(10));
    core.hideFuture(node.integer("local_window_size", -1));
    b.rewriter().note(
        Tr::tr("GroupQueryAttention is rebuilt for unpadded rows and a cache that holds exactly "
               "the past tokens. A preallocated, shared cache no longer works."));
    return {core.attend(repeatedHeads(b, values, counts[0] / counts[1])), keys, values};
}

} // namespace

Rules attentionDecompositions()
{
    return {
        decomposition("decompose-rotary-embedding", {"com.microsoft.RotaryEmbedding"},
                      rotaryEmbedding),
        decomposition("decompose-attention", {"com.microsoft.Attention"}, projectedAttention),
        decomposition("decompose-multi-head-attention", {"com.microsoft.MultiHeadAttention"},
                      multiHeadAttention),
        decomposition("decompose-group-query-attention", {"com.microsoft.GroupQueryAttention"},
                      groupQueryAttention),
    };
}

} // namespace opmend
