#include "normalizations.h"

#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/idioms.h"
#include "decomposition.h"

#include <limits>

namespace opmend {
namespace {

struct Moments
{
    ValueId normalized;
    ValueId mean;
    ValueId deviation;
};

Moments momentsOf(Builder &b, ValueId input, const Ints &axes, double epsilon, bool centres)
{
    // Squares overflow in float16, and a small epsilon vanishes.
    const ElementType type = b.element(input);
    const ValueId x = atLeastFloat32(b, input);
    const ValueId mean = centres ? b.reduce("ReduceMean", x, axes) : ValueId();
    const ValueId centred = centres ? b.sub(x, mean) : x;
    const ValueId variance = b.reduce("ReduceMean", b.op("Pow", {centred, b.number(2, x)}), axes);
    const ValueId deviation = b.op("Sqrt", {b.plus(variance, epsilon)});
    return {b.cast(b.div(centred, deviation), type), mean, deviation};
}

/// (x - mean) / sqrt(variance + epsilon), or without the mean, in the form that toolchains
/// recognise.
ValueId normalized(Builder &b, ValueId x, const Ints &axes, double epsilon, bool centres = true)
{
    return momentsOf(b, x, axes, epsilon, centres).normalized;
}

/// Counted from the end where possible, so that the rank need not be known.
Ints axesFrom(Builder &b, ValueId x, int64_t first)
{
    const bool lacksRank = first < 0 && !b.fact(x).type.shape;
    const int64_t fromEnd =
        lacksRank ? std::max<int64_t>(first, -64) : b.axis(x, first) - b.rank(x);
    Ints axes;
    for (int64_t axis = fromEnd; axis < 0; ++axis)
        axes.push_back(axis);
    return axes;
}

/// A vector of channels, shaped to broadcast along axis 1 of `x`.
ValueId perChannel(Builder &b, ValueId vector, ValueId x)
{
    Ints dims(std::max<int64_t>(b.rank(x) - 1, 1), 1);
    dims[0] = b.isStored(vector) ? b.size(vector, 0) : -1;
    return b.isStored(vector) ? b.constant(b.element(x), dims, b.elements(vector).reals())
                              : b.reshape(b.cast(vector, b.element(x)), dims);
}

Values layerNormalization(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const Moments moments = momentsOf(b, x, axesFrom(b, x, node.integer("axis", -1)),
                                      node.attributeOr("epsilon", 1e-5F), true);
    const auto stash = ElementType(node.integer("stash_type", 1));
    return {b.add(b.mul(moments.normalized, node.input(1)), node.input(2)),
            b.isUsed(node.output(1)) ? b.cast(moments.mean, stash) : ValueId(),
            b.isUsed(node.output(2)) ? b.cast(b.op("Reciprocal", {moments.deviation}), stash)
                                     : ValueId()};
}

Values rmsNormalization(Builder &b, const Node &node)
{
    expectForm(node, 2, {"axis", "epsilon", "stash_type"});
    const ValueId x = node.input(0);
    const ValueId unit = normalized(b, x, axesFrom(b, x, node.integer("axis", -1)),
                                    node.attributeOr("epsilon", 1e-5F), false);
    return {b.mul(b.cast(unit, b.element(node.input(1))), node.input(1))};
}

Values instanceNormalization(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId unit = normalized(b, x, axesFrom(b, x, 2), node.attributeOr("epsilon", 1e-5F));
    return {b.add(b.mul(unit, perChannel(b, node.input(1), x)), perChannel(b, node.input(2), x))};
}

Values groupNormalization(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId grouped = b.reshape(x, {0, node.integer("num_groups", 1), -1});
    const ValueId unit = normalized(b, grouped, {-1}, node.attributeOr("epsilon", 1e-5F));
    const auto scaled = [&](ValueId y) {
        return b.add(b.mul(y, perChannel(b, node.input(1), y)), perChannel(b, node.input(2), y));
    };
    // Before opset 21, scale and bias have an entry for each group.
    return {b.sourceOpset < 21 ? reshapeLike(b, scaled(unit), x) : scaled(reshapeLike(b, unit, x))};
}

Values batchNormalization(Builder &b, const Node &node)
{
    if (node.integer("training_mode", 0) != 0 || node.output(1) || node.integer("spatial", 1) == 0)
        refuse(Tr::tr("It is in training mode, or not by channel."));
    const ValueId x = atLeastFloat32(b, node.input(0));
    const auto parameter = [&](size_t i) { return atLeastFloat32(b, node.input(i)); };
    const ValueId deviation =
        b.op("Sqrt", {b.plus(parameter(4), node.attributeOr("epsilon", 1e-5F))});
    const ValueId factor = b.div(parameter(1), deviation);
    const ValueId offset = b.sub(parameter(2), b.mul(parameter(3), factor));
    const ValueId scaled = b.mul(x, perChannel(b, factor, x));
    return {b.cast(b.add(scaled, perChannel(b, offset, x)), b.element(node.input(0)))};
}

Values lpNormalization(Builder &b, const Node &node)
{
    const ValueId x = atLeastFloat32(b, node.input(0));
    const Ints axes{node.integer("axis", -1)};
    const ValueId norm = node.integer("p", 2) == 1
                             ? b.reduce("ReduceSum", b.op("Abs", {x}), axes)
                             : b.op("Sqrt", {b.reduce("ReduceSum", b.mul(x, x), axes)});
    // A zero vector stays zero.
    const double least = b.element(x) == ElementType::Double ? std::numeric_limits<double>::min()
                                                             : std::numeric_limits<float>::min();
    return {b.cast(b.div(x, b.op("Max", {norm, b.number(least, x)})), b.element(node.input(0)))};
}

/// ONNX's own definition subtracts two means of squares, which leaves only noise far from 0.
Values meanVarianceNormalization(Builder &b, const Node &node)
{
    const Ints axes = node.attributeOr("axes", Ints{0, 2, 3});
    const ValueId x = atLeastFloat32(b, node.input(0));
    const auto mean = [&](ValueId values) { return b.op("ReduceMean", {values, b.ints(axes)}); };
    const ValueId centred = b.sub(x, mean(x));
    const ValueId deviation = b.op("Sqrt", {mean(b.mul(centred, centred))});
    return {b.cast(b.div(centred, b.plus(deviation, node.attributeOr("epsilon", 1e-9F))),
                   b.element(node.input(0)))};
}

Values skipNormalization(Builder &b, const Node &node)
{
    const bool centres = node.op == "SkipLayerNormalization";
    expectForm(node, centres ? 5 : 4, {"epsilon"});
    const ValueId sum =
        b.add(b.op("Add", {node.input(0), node.input(1)}), node.input(centres ? 4 : 3));
    const ValueId unit = normalized(b, sum, {-1}, node.attributeOr("epsilon", 1e-12F), centres);
    return {b.add(b.op("Mul", {unit, node.input(2)}), centres ? node.input(3) : ValueId()),
            {},
            {},
            sum};
}

Values embeddingNormalization(Builder &b, const Node &node)
{
    expectForm(node, 9, {"epsilon", "mask_index_type"});
    const ValueId ids = node.input(0);
    const ValueId positions = node.input(8)
                                  ? b.op("Gather", {node.input(3), node.input(8)})
                                  : b.op("Slice", {node.input(3), b.ints({0}), b.dims(ids, {1})});
    ValueId sum = b.add(b.op("Gather", {node.input(2), ids}), positions);
    if (node.input(1))
        sum = b.add(sum, b.op("Gather", {node.input(4), node.input(1)}));
    const ValueId unit = normalized(b, sum, {-1}, node.attributeOr("epsilon", 1e-12F));
    const ValueId mask = node.input(7);
    const ValueId counted =
        mask ? b.cast(b.op("Equal", {mask, b.number(1, mask)}), b.element(mask)) : b.times(ids, 0);
    const ValueId lengths = b.reduce("ReduceSum", counted, {1}, false);
    return {b.add(b.op("Mul", {unit, node.input(5)}), node.input(6)), lengths, sum};
}

} // namespace

Rules normalizationDecompositions()
{
    return {
        decomposition("decompose-layer-norm", {"LayerNormalization"}, layerNormalization),
        decomposition("decompose-rms-norm", {"RMSNormalization", "SimplifiedLayerNormalization"},
                      rmsNormalization),
        decomposition("decompose-instance-norm", {"InstanceNormalization"}, instanceNormalization),
        decomposition("decompose-group-norm", {"GroupNormalization"}, groupNormalization),
        decomposition("decompose-batch-norm", {"BatchNormalization"}, batchNormalization),
        decomposition("decompose-lp-norm", {"LpNormalization"}, lpNormalization),
        decomposition("decompose-mean-variance-norm", {"MeanVarianceNormalization"},
                      meanVarianceNormalization),
        decomposition("decompose-skip-norm",
                      {"com.microsoft.SkipLayerNormalization",
                       "com.microsoft.SkipSimplifiedLayerNormalization"},
                      skipNormalization),
        decomposition("decompose-embed-norm", {"com.microsoft.EmbedLayerNormalization"},
                      embeddingNormalization),
    };
}

} // namespace opmend
