#include "standardattention.h"

#include "attentioncore.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/common/tables.h"
#include "core/rewrite/rules/decompose/decomposition.h"

namespace opmend {
namespace {

/// A mask that is shorter than the keys hides the rest.
ValueId standardMaskAsBias(Builder &b, ValueId mask, ValueId keys)
{
    const ValueId hidden = b.constant(ElementType::Float, {}, {lowestScore});
    const ValueId bias = b.element(mask) == ElementType::Bool
                             ? b.op("Where", {mask, b.number(0, hidden), hidden})
                             : b.cast(mask, ElementType::Float);
    const int64_t rank = b.rank(bias);
    if (b.sourceOpset < 24 || provablyEqual(b.shape(bias)[b.axis(bias, -1)], b.shape(keys)[2]))
        return bias;
    const ValueId missing = b.sub(b.dims(keys, {2}), b.dims(bias, {-1}));
    const ValueId pads = b.concat({b.ints(Ints(2 * rank - 1, 0)), missing}, 0);
    return b.op("Pad", {bias, isKnownConstant(b, pads) ? b.ints(b.integers(pads)) : pads, hidden});
}

/// A constant mask as a bias, unless it hides every key from some query.
ValueId harmlessConstantBias(Builder &b, ValueId mask, ValueId keys)
{
    if (!isKnownConstant(b, mask) || b.rank(mask) == 0 || b.size(mask, -1) == 0
        || b.shape(mask).back() != b.shape(keys)[2])
        return {};
    std::vector<double> bias = b.elements(mask).reals();
    if (b.element(mask) == ElementType::Bool) {
        for (double &each : bias)
            each = each != 0 ? 0 : lowestScore;
    }
    const int64_t width = b.size(mask, -1);
    for (auto row = bias.begin(); row != bias.end(); row += width) {
        if (*std::max_element(row, row + width) <= lowestScore)
            return {};
    }
    return b.constant(ElementType::Float, staticShape(b, mask), bias);
}

/// The causal mask as a constant, if the sizes allow it.
ValueId constantCausalBias(Builder &b, const Dim &queries, const Dim &keys, const Dim &past)
{
    if (!isStatic(Shape{queries, keys, past}) || !provablyAtMost(queries * keys, 1 << 22))
        return {};
    std::vector<double> bias;
    for (int64_t query = 0; query < *queries.number(); ++query) {
        for (int64_t key = 0; key < *keys.number(); ++key)
            bias.push_back(key > query + *past.number() ? lowestScore : 0);
    }
    return b.constant(ElementType::Float, {1, 1, *queries.number(), *keys.number()}, bias);
}

/// `counts` are the keys in each row of a cache that the caller keeps.
void hideLaterKeys(Builder &b, AttentionCore &core, const Node &node, const Values &heads,
                   ValueId counts)
{
    const ValueId past = node.input(4);
    const ValueId fixed = counts && !past
                              ? ValueId()
                              : constantCausalBias(b, b.shape(heads[0])[2], b.shape(heads[1])[2],
                                                   past ? b.shape(past)[b.axis(past, 2)] : Dim(0));
    if (fixed)
        return core.addBias(fixed);
    ValueId offset = past ? b.dims(past, {2}) : ValueId();
    if (!past && counts)
        offset = b.sub(counts, b.dims(heads[0], {2}));
    const ValueId rows = b.add(b.unsqueeze(positionsAlong(b, heads[0], 2), {1}), offset);
    core.hide(b.op("Less", {rows, positionsAlong(b, heads[1], 2)}), lowestScore);
}

/// `heads` are the query, and the keys with their past.
void addStandardMasks(Builder &b, AttentionCore &core, const Node &node, const Values &heads)
{
    const ValueId mask = node.input(3);
    const ValueId counts = node.input(6) ? b.unsqueeze(node.input(6), {1, 2, 3}) : ValueId();
    const bool isCausal = node.integer("is_causal", 0) != 0;
    if (const ValueId bias =
            counts || isCausal ? ValueId() : harmlessConstantBias(b, mask, heads[1]))
        return core.addBias(bias);
    if (mask)
        core.addBias(standardMaskAsBias(b, mask, heads[1]));
    if (counts)
        core.hide(b.op("Not", {b.op("Less", {positionsAlong(b, heads[1], 2), counts})}),
                  lowestScore);
    if (isCausal)
        hideLaterKeys(b, core, node, heads, counts);
    // The causal mask alone leaves each query the first key.
    if (mask || counts)
        core.zeroBlindQueries();
}

bool hasFixedHeads(const Builder &b, const Node &node)
{
    const int64_t rank = b.rank(node.input(0));
    return std::ranges::all_of(std::span(node.inputs).first(3), [&](ValueId x) {
        return rank >= 3 && b.rank(x) == rank && b.shape(x).back().number()
               && (rank == 3 || b.shape(x)[1].number());
    });
}

/// ONNX's own definition does for the rest, in many more nodes.
Values standardAttention(Builder &b, const Node &node)
{
    if (b.isUsed(node.output(3)) || b.element(node.input(0)) == ElementType::Double
        || !hasFixedHeads(b, node))
        return {};
    const bool isMerged = b.rank(node.input(0)) == 3;
    Values heads(node.inputs.begin(), node.inputs.begin() + 3);
    for (size_t i = 0; isMerged && i < heads.size(); ++i)
        heads[i] =
            splitHeads(b, heads[i], headCount(node, i == 0 ? "q_num_heads" : "kv_num_heads"));
    const ValueId keys = afterPast(b, node.input(4), heads[1]);
    const ValueId values = afterPast(b, node.input(5), heads[2]);
    const int64_t group = b.size(heads[0], 1) / std::max<int64_t>(b.size(heads[1], 1), 1);

    AttentionCore core(b, node, heads[0], repeatedHeads(b, keys, group));
    addStandardMasks(b, core, node, {heads[0], keys});
    const ValueId result = core.attendByHead(repeatedHeads(b, values, group));
    return {isMerged ? mergeHeads(b, result) : result, keys, values, {}};
}

} // namespace

Rules standardAttentionDecompositions()
{
    return {decomposition("decompose-masked-attention", {"Attention"}, standardAttention)};
}

} // namespace opmend
