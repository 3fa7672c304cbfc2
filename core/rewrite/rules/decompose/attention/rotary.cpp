#include "rotary.h"

#include "attentioncore.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/decompose/decomposition.h"

namespace opmend {
namespace {

/// `cosines` and `sines` are [batch or 1, sequence, half the rotated channels].
ValueId rotatedByAngles(Builder &b, ValueId x, ValueId cosines, ValueId sines, bool isInterleaved)
{
    const int64_t half = b.size(cosines, 2);
    const ValueId cos = b.unsqueeze(cosines, {1});
    const ValueId sin = b.unsqueeze(sines, {1});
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

Values standardRotaryEmbedding(Builder &b, const Node &node)
{
    const ValueId input = node.input(0);
    const bool isMerged = b.rank(input) == 3;
    // ONNX's own definition does for sizes that are only known in a run.
    if (!b.shape(input)[b.axis(input, -1)].number()
        || !b.shape(node.input(1))[b.axis(node.input(1), -1)].number())
        return {};
    const ValueId x = isMerged ? splitHeads(b, input, headCount(node, "num_heads")) : input;
    const int64_t width = node.integer("rotary_embedding_dim", 0);
    if (2 * b.size(node.input(1), -1) != (width > 0 ? width : b.size(x, 3)))
        refuse(Tr::tr("Packed batches, and tables wider than the rotation, are not covered."));
    const bool isInterleaved = node.integer("interleaved", 0) != 0;
    const ValueId result =
        node.input(3) ? rotated(b, x, node.input(3), node.input(1), node.input(2), isInterleaved)
                      : rotatedByAngles(b, x, node.input(1), node.input(2), isInterleaved);
    return {isMerged ? mergeHeads(b, result) : result};
}

} // namespace

ValueId rotated(Builder &b, ValueId x, ValueId positions, ValueId cosines, ValueId sines,
                bool isInterleaved)
{
    const ValueId cos = b.op("Gather", {cosines, positions});
    return rotatedByAngles(b, x, cos, b.op("Gather", {sines, positions}), isInterleaved);
}

Rules rotaryDecompositions()
{
    return {
        decomposition("decompose-rotary-embedding", {"com.microsoft.RotaryEmbedding"},
                      rotaryEmbedding),
        decomposition("decompose-standard-rotary", {"RotaryEmbedding"}, standardRotaryEmbedding),
    };
}

} // namespace opmend
