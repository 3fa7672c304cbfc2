#include "attention.h"

#include "attentioncore.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "kvcache.h"
#include "rotary.h"

#include <limits>

namespace opmend {
namespace {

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
    KvCache cache(b, node);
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

} // namespace

Rules attentionDecompositions()
{
    return {
        decomposition("decompose-attention", {"com.microsoft.Attention"}, projectedAttention),
        decomposition("decompose-multi-head-attention", {"com.microsoft.MultiHeadAttention"},
                      multiHeadAttention),
        decomposition("decompose-group-query-attention", {"com.microsoft.GroupQueryAttention"},
                      groupQueryAttention),
    };
}

} // namespace opmend
