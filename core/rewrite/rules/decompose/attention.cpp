#include "attention.h"

#include "core/rewrite/engine/operands.h"
#include "decomposition.h"
#include "idioms.h"
#include "kvcache.h"

#include <cmath>
#include <limits>

namespace opmend {
namespace {

constexpr double lowestScore = std::numeric_limits<float>::lowest();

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

/// softmax(scale * Q K' + masks) V, on [batch, heads, sequence, size] tensors. The scores are
/// float32, as in ONNX Runtime: in float16 they overflow, and a mask swallows them.
class AttentionCore
{
public:
    AttentionCore(Builder &builder, const Node &node, ValueId query, ValueId keys)
        : m_builder(builder)
    {
        Builder &b = builder;
        const double scale = node.attributeOr("scale", 0.0F);
        const ValueId products =
            b.op("MatMul",
                 {atLeastFloat32(b, query), b.transpose(atLeastFloat32(b, keys), {0, 1, 3, 2})});
        m_scores = b.times(products, scale != 0 ? scale : 1 / std::sqrt(double(b.size(query, 3))));
        if (const double cap = node.attributeOr("softcap", 0.0F); cap > 0)
            m_scores = b.times(b.op("Tanh", {b.times(m_scores, 1 / cap)}), cap);
    }

    void addBias(ValueId bias)
    {
        if (bias)
            m_masks = m_builder.add(atLeastFloat32(m_builder, bias), m_masks);
    }

    void hide(ValueId isHidden, double weight)
    {
        Builder &b = m_builder;
        if (isHidden)
            addBias(b.op("Where", {isHidden, b.number(weight, m_scores), b.number(0, m_scores)}));
    }

    /// Makes the result 0 for a query from which the masks so far hide every key.
    void zeroBlindQueries()
    {
        Builder &b = m_builder;
        const ValueId lowest = b.number(lowestScore, m_scores);
        m_masks = b.op("Max", {m_masks, lowest});
        m_seesKeys = b.op("Less", {lowest, b.reduce("ReduceMax", m_masks, {3})});
    }

    ValueId attend(ValueId values) { return mergeHeads(m_builder, attendByHead(values)); }

    ValueId attendByHead(ValueId values)
    {
        Builder &b = m_builder;
        const ElementType type = b.element(values);
        const ValueId shares = b.cast(b.op("Softmax", {b.add(m_scores, m_masks)}), type);
        return b.mul(b.op("MatMul", {shares, values}),
                     m_seesKeys ? b.cast(m_seesKeys, type) : ValueId());
    }

private:
    Builder &m_builder;
    ValueId m_scores;
    ValueId m_masks;
    ValueId m_seesKeys;
};

/// The keys that a mask marks with a 0 or puts outside a range, if it can mark any.
ValueId paddedKeys(Builder &b, ValueId mask, ValueId keys)
{
    // ONNX Runtime ignores a mask with one entry for all keys.
    if (!mask || (b.rank(mask) == 2 && b.shape(mask)[1] == 1))
        return {};
    if (b.rank(mask) == 2 || b.rank(mask) == 3)
        return b.unsqueeze(b.op("Less", {mask, b.number(1, mask)}),
                           b.rank(mask) == 2 ? Ints{1, 2} : Ints{1});
    const Dim batch = b.shape(keys)[0];
    const bool hasStarts = b.rank(mask) == 1 && provablyEqual(b.shape(mask)[0], batch * 2);
    if (!hasStarts && (b.rank(mask) != 1 || !provablyEqual(b.shape(mask)[0], batch)))
        refuse(Tr::tr("This form of mask is not covered."));
    const ValueId bounds =
        b.reshape(b.cast(mask, ElementType::Int64), {hasStarts ? 2 : 1, -1, 1, 1, 1});
    const ValueId positions = positionsAlong(b, keys, 2);
    const auto isBefore = [&](int64_t bound) {
        return b.op("Less", {positions, b.op("Gather", {bounds, b.integer(bound)})});
    };
    const ValueId isPastEnd = b.op("Not", {isBefore(0)});
    return hasStarts ? b.op("Or", {isPastEnd, isBefore(1)}) : isPastEnd;
}

/// As ONNX Runtime has it: queries are counted on from the past, and the last one sees every key,
/// even where there are more new keys than queries.
ValueId futureKeys(Builder &b, ValueId query, ValueId keys, ValueId newKeys)
{
    const ValueId rows = b.unsqueeze(positionsAlong(b, query, 2), {1});
    const ValueId past = b.sub(b.dims(keys, {2}), b.dims(newKeys, {2}));
    const ValueId isFuture = b.op("Less", {b.add(rows, past), positionsAlong(b, keys, 2)});
    if (provablyEqual(b.shape(query)[2], b.shape(newKeys)[2]))
        return isFuture;
    return b.op("And", {isFuture, b.op("Less", {rows, b.plus(b.dims(query, {2}), -1)})});
}

ValueId afterPast(Builder &b, ValueId past, ValueId current)
{
    return past ? b.concat({past, current}, 2) : current;
}

/// `heads` are the query, keys and values, with the past. `newKeys` is as long as the keys without.
ValueId plainAttention(Builder &b, const Node &node, const Values &heads, ValueId newKeys,
                       ValueId mask)
{
    const double filter = node.attributeOr("mask_filter_value", -10000.0F);
    const ValueId isFuture = node.integer("unidirectional", 0) != 0
                                 ? futureKeys(b, heads[0], heads[1], newKeys)
                                 : ValueId();
    ValueId isPadded = paddedKeys(b, mask, heads[1]);
    // A future key is hidden only once, which shows where the sum of both weights would overflow.
    if (isPadded && isFuture && filter < -1e30)
        isPadded = b.op("And", {isPadded, b.op("Not", {isFuture})});

    AttentionCore core(b, node, heads[0], heads[1]);
    core.hide(isPadded, filter);
    core.hide(isFuture, lowestScore);
    core.addBias(node.input(5));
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
    return {plainAttention(b, node, heads, heads[0], node.input(3)),
            b.isUsed(node.output(1))
                ? b.concat({b.unsqueeze(heads[1], {0}), b.unsqueeze(heads[2], {0})}, 0)
                : ValueId()};
}

Values multiHeadAttention(Builder &b, const Node &node)
{
    expectForm(node, 8, {"num_heads", "unidirectional", "scale", "mask_filter_value"});
    if (!node.input(2) || b.rank(node.input(0)) != 3)
        refuse(Tr::tr("Packed queries and keys are not covered."));
    if (b.rank(node.input(1)) != 3 && node.input(6))
        refuse(Tr::tr("A past beside keys that are split into heads is not covered."));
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
        heads.push_back(x);
    }
    const ValueId keys = afterPast(b, node.input(6), heads[1]);
    const ValueId values = afterPast(b, node.input(7), heads[2]);
    return {plainAttention(b, node, {heads[0], keys, values}, heads[1], node.input(4)), keys,
            values};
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

/// In a first prompt, ONNX Runtime counts on from the first of the given positions.
ValueId rotaryPositions(Builder &b, const Node &node, const KvCache &cache)
{
    const ValueId given = node.input(9);
    if (!given)
        return cache.queryPositions();
    const ValueId first = b.slice(b.slice(given, 0, 0, 1), 1, 0, 1);
    return b.op("Where",
                {cache.followsPrompt(), given, b.add(positionsAlong(b, node.input(0), 1), first)});
}

/// A bias has a column for each token, and a preallocated cache is longer.
ValueId biasForAllKeys(Builder &b, ValueId bias, ValueId keys)
{
    if (!bias || provablyEqual(b.shape(bias)[b.axis(bias, 3)], b.shape(keys)[2]))
        return bias;
    const ValueId missing = b.sub(b.dims(keys, {2}), b.dims(bias, {3}));
    return b.op("Pad", {bias, b.concat({b.ints(Ints(7, 0)), missing}, 0)});
}

/// Each query sees the keys up to its own that are no padding and lie in the window.
ValueId causalAttention(Builder &b, const Node &node, const Values &heads, const KvCache &cache)
{
    // Padding can leave a query no key. ONNX Runtime then gives zeros in plain float32; otherwise
    // it counts the window from the last key, and shares evenly among keys that a bias hides.
    const bool givesZeros =
        b.element(heads[0]) == ElementType::Float && node.attributeOr("softcap", 0.0F) <= 0;
    const int64_t window = node.integer("local_window_size", -1);
    const ValueId bias = node.input(10);
    const ValueId keys = positionsAlong(b, heads[1], 2);
    const ValueId queries = b.unsqueeze(cache.queryPositions(), {1, 3});
    const ValueId newest =
        cache.isFull() ? queries : b.op("Min", {queries, b.unsqueeze(cache.lastKeys(), {1, 3})});
    ValueId isHidden = b.op("Less", {newest, keys});
    if (window > 0) {
        const ValueId oldest = b.plus(givesZeros ? queries : newest, double(1 - window));
        isHidden = b.op("Or", {isHidden, b.op("Less", {keys, oldest})});
    }
    AttentionCore core(b, node, heads[0], heads[1]);
    core.hide(isHidden,
              bias && !givesZeros ? -std::numeric_limits<double>::infinity() : lowestScore);
    core.addBias(biasForAllKeys(b, bias, heads[1]));
    if (givesZeros && (bias || (window > 0 && !cache.isFull())))
        core.zeroBlindQueries();
    return core.attend(heads[2]);
}

Values groupQueryAttention(Builder &b, const Node &node)
{
    expectForm(node, 11,
               {"num_heads", "kv_num_heads", "scale", "do_rotary", "rotary_interleaved",
                "local_window_size", "softcap", "smooth_softmax", "qk_output"});
    if (node.integer("smooth_softmax", 0) > 0)
        refuse(Tr::tr("smooth_softmax is not covered."));
    if (node.integer("local_window_size", -1) == 0)
        refuse(Tr::tr("Its window is empty."));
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
    const Dim queryCount = b.shape(heads[0])[2];
    if (const Dim keyCount = b.shape(heads[1])[2]; keyCount.number() && keyCount != queryCount)
        refuse(Tr::tr("The queries and the new keys may differ in number."));
    const KvCache cache(b, node);
    if (node.integer("do_rotary", 0) == 1) {
        const ValueId positions = rotaryPositions(b, node, cache);
        for (const size_t i : {0, 1})
            heads[i] = rotated(b, heads[i], positions, node.input(7), node.input(8),
                               node.integer("rotary_interleaved", 0) == 1);
    }
    const ValueId keys = cache.updated(node.input(3), heads[1]);
    const ValueId values = cache.updated(node.input(4), heads[2]);
    const int64_t group = counts[0] / counts[1];
    const Values repeated{heads[0], repeatedHeads(b, keys, group), repeatedHeads(b, values, group)};
    return {causalAttention(b, node, repeated, cache), keys, values};
}

/// A mask that is shorter than the keys hides the rest.
ValueId standardMaskAsBias(Builder &b, ValueId mask, ValueId keys)
{
    const ValueId hidden = b.constant(ElementType::Float, {}, {lowestScore});
    const ValueId bias = b.element(mask) == ElementType::Bool
                             ? b.op("Where", {mask, b.number(0, hidden), hidden})
                             : b.cast(mask, ElementType::Float);
    const int64_t rank = b.rank(bias);
    if (b.sourceOpset < 24 || provablyEqual(b.shape(bias)[rank - 1], b.shape(keys)[2]))
        return bias;
    const ValueId missing = b.sub(b.dims(keys, {2}), b.dims(bias, {-1}));
    return b.op("Pad", {bias, b.concat({b.ints(Ints(2 * rank - 1, 0)), missing}, 0), hidden});
}

/// ONNX's own definition does for the rest. It gives NaN, not 0, for a query that sees no key.
Values maskedStandardAttention(Builder &b, const Node &node)
{
    const ValueId mask = node.input(3);
    const ValueId lengths = node.input(6);
    const bool isMerged = b.rank(node.input(0)) == 3;
    const auto hasFixedHeads = [&](ValueId x) {
        return b.rank(x) >= 3 && b.shape(x).back().number() && (isMerged || b.shape(x)[1].number());
    };
    if ((!mask && !lengths) || b.isUsed(node.output(3))
        || b.element(node.input(0)) == ElementType::Double
        || b.rank(node.input(1)) != b.rank(node.input(0))
        || b.rank(node.input(2)) != b.rank(node.input(0))
        || !std::ranges::all_of(std::span(node.inputs).first(3), hasFixedHeads))
        return {};
    Values heads(node.inputs.begin(), node.inputs.begin() + 3);
    for (size_t i = 0; isMerged && i < heads.size(); ++i)
        heads[i] =
            splitHeads(b, heads[i], headCount(node, i == 0 ? "q_num_heads" : "kv_num_heads"));
    const ValueId keys = afterPast(b, node.input(4), heads[1]);
    const ValueId values = afterPast(b, node.input(5), heads[2]);
    const int64_t group = b.size(heads[0], 1) / std::max<int64_t>(b.size(heads[1], 1), 1);

    AttentionCore core(b, node, heads[0], repeatedHeads(b, keys, group));
    const ValueId columns = positionsAlong(b, keys, 2);
    const ValueId counts = lengths ? b.unsqueeze(lengths, {1, 2, 3}) : ValueId();
    // First, so that the masks have all four axes.
    core.addBias(b.constant(ElementType::Float, {1, 1, 1, 1}, {0}));
    if (mask)
        core.addBias(standardMaskAsBias(b, mask, keys));
    if (counts)
        core.hide(b.op("Not", {b.op("Less", {columns, counts})}), lowestScore);
    if (node.integer("is_causal", 0) != 0) {
        ValueId offset = node.input(4) ? b.dims(node.input(4), {2}) : ValueId();
        if (!offset && counts)
            offset = b.sub(counts, b.dims(heads[0], {2}));
        core.hide(b.op("Less",
                       {b.add(b.unsqueeze(positionsAlong(b, heads[0], 2), {1}), offset), columns}),
                  lowestScore);
    }
    core.zeroBlindQueries();
    const ValueId result = core.attendByHead(repeatedHeads(b, values, group));
    return {isMerged ? mergeHeads(b, result) : result, keys, values, {}};
}

} // namespace

Rules attentionDecompositions()
{
    return {
        decomposition("decompose-rotary-embedding", {"com.microsoft.RotaryEmbedding"},
                      rotaryEmbedding),
        decomposition("decompose-attention", {"com.microsoft.Attention"}, projectedAttention),
        decomposition("decompose-masked-attention", {"Attention"}, maskedStandardAttention),
        decomposition("decompose-multi-head-attention", {"com.microsoft.MultiHeadAttention"},
                      multiHeadAttention),
        decomposition("decompose-group-query-attention", {"com.microsoft.GroupQueryAttention"},
                      groupQueryAttention),
    };
}

} // namespace opmend
