#include "dynamicquantization.h"

#include "core/model/nodeediting.h"
#include "core/model/queries.h"
#include "core/rewrite/rules/common/tables.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "core/rewrite/rules/decompose/integerproducts.h"
#include "core/rewrite/rules/decompose/recurrent.h"
#include "core/rewrite/rules/legalize/patternpass.h"

#include <limits>

namespace opmend {
namespace {

/// Cast(MatMulInteger or ConvInteger of a DynamicQuantizeLinear) * (its scale * the weights').
struct DynamicLayer
{
    ValueId x;
    Node product;
    ValueId weightScale;
    std::set<NodeId> nodes;
};

std::optional<DynamicLayer> dynamicLayerOf(const Model &model, NodeId end, size_t side)
{
    DynamicLayer layer{.nodes = {end}};
    const auto producer = [&](ValueId id, std::initializer_list<std::string_view> ops) {
        const NodeId found = id ? model.value(id).producer : NodeId();
        const Node *node = found ? &model.node(found) : nullptr;
        layer.nodes.insert(found);
        return node && std::ranges::count(ops, node->op) > 0 && isSelfContained(model, *node)
                   ? node
                   : nullptr;
    };
    const Node *cast = producer(model.node(end).input(side), {"Cast"});
    const Node *scales = producer(model.node(end).input(1 - side), {"Mul"});
    const Node *product =
        cast ? producer(cast->input(0), {"MatMulInteger", "ConvInteger"}) : nullptr;
    const Node *quantizer =
        product ? producer(product->input(0), {"DynamicQuantizeLinear"}) : nullptr;
    if (!scales || !quantizer || product->input(0) != quantizer->output(0) || !product->input(2)
        || product->input(2) != quantizer->output(2)
        || std::ranges::count(scales->inputs, quantizer->output(1)) != 1)
        return std::nullopt;
    layer.x = quantizer->input(0);
    layer.product = *product;
    layer.weightScale = scales->input(scales->input(0) == quantizer->output(1) ? 1 : 0);
    return layer;
}

std::optional<DynamicLayer> dynamicLayerEndingAt(const Model &model, NodeId end)
{
    if (!model.node(end).is("Mul"))
        return std::nullopt;
    const std::optional<DynamicLayer> layer = dynamicLayerOf(model, end, 0);
    return layer ? layer : dynamicLayerOf(model, end, 1);
}

std::set<NodeId> nodesOfDynamicLayer(const Subject &subject, NodeId end)
{
    return dynamicLayerEndingAt(subject.model, end).value_or(DynamicLayer()).nodes;
}

struct DynamicLevels
{
    ValueId levels; ///< Less the zero point.
    ValueId scale;
};

/// DynamicQuantizeLinear in floats, with the same roundings.
DynamicLevels dynamicLevelsOf(Builder &b, ValueId x)
{
    const auto extent = [&](ValueId values) {
        return b.op("Relu", {b.reduce("ReduceMax", values, firstIntegers(b.rank(values)))});
    };
    const auto asByte = [&](ValueId value) {
        return b.op("Clip", {value, b.number(0, x), b.number(255, x)});
    };
    const ValueId depth = extent(b.times(x, -1));
    // Any scale does for a tensor of zeros.
    const ValueId scale = b.op("Clip", {b.div(b.add(extent(x), depth), b.number(255, x)),
                                        b.number(std::numeric_limits<float>::min(), x)});
    const ValueId zeroPoint = b.op("Round", {asByte(b.div(depth, scale))});
    return {b.sub(asByte(b.add(b.op("Round", {b.div(x, scale)}), zeroPoint)), zeroPoint), scale};
}

Values dynamicLayerInFloats(Builder &b, const Node &)
{
    b.lookAround();
    const std::optional<DynamicLayer> layer = dynamicLayerEndingAt(b.model(), b.site());
    if (!layer || (b.rank(layer->product.input(1)) < 2))
        return {};
    // A power of two changes no rounding, and keeps the sums within reach of float16 devices.
    constexpr double shrinking = 1 << 14;
    const DynamicLevels input = dynamicLevelsOf(b, layer->x);
    const ValueId sums = floatProduct(b, layer->product, input.levels,
                                      weightLevels(b, layer->product, {1 / shrinking}));
    ValueId weightScale = b.times(layer->weightScale, shrinking);
    if (isKnownConstant(b, layer->weightScale)) {
        std::vector<double> scales = b.weights(layer->weightScale).reals();
        for (double &scale : scales)
            scale *= shrinking;
        weightScale = b.constant(ElementType::Float, staticShape(b, layer->weightScale), scales);
    }
    return {b.mul(sums, b.mul(input.scale, weightScale))};
}

Values dynamicLayerUnquantized(Builder &b, const Node &)
{
    b.lookAround();
    const std::optional<DynamicLayer> layer = dynamicLayerEndingAt(b.model(), b.site());
    if (!layer)
        return {};
    const Node &product = layer->product;
    const ValueId scale = layer->weightScale;
    const bool fitsWeights = isKnownConstant(b, scale) && b.rank(scale) <= 1
                             && b.rank(product.input(1)) >= 2
                             && (product.is("MatMulInteger") || elementCount(b.shape(scale)) == 1);
    const ValueId weights =
        weightLevels(b, product, fitsWeights ? b.weights(scale).reals() : std::vector{1.0});
    return {b.mul(floatProduct(b, product, layer->x, weights), fitsWeights ? ValueId() : scale)};
}

/// From [directions, inputs, gates] with a scale and a zero point for each direction or column.
ValueId recurrentWeights(Builder &b, const Node &node, size_t input, size_t firstParameter)
{
    const Ints dims = staticShape(b, node.input(input));
    const Elements levels = b.weights(node.input(input));
    const Elements scales = b.weights(node.input(firstParameter));
    const Elements zeros = b.weights(node.input(firstParameter + 1));
    const auto count = int64_t(scales.count);
    if (dims.size() != 3 || zeros.count != scales.count
        || (count != dims[0] && count != dims[0] * dims[2]))
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    std::vector<double> weights(levels.count);
    for (int64_t i = 0; i < std::ssize(weights); ++i) {
        const int64_t direction = i / dims[1] / dims[2];
        const int64_t column = i / dims[1] % dims[2];
        const int64_t parameter = count == dims[0] ? direction : direction * dims[2] + column;
        const double level = levels.real((direction * dims[1] + i % dims[1]) * dims[2] + column);
        weights[i] = (level - zeros.real(parameter)) * scales.real(parameter);
    }
    return b.constant(ElementType::Float, {dims[0], dims[2], dims[1]}, weights);
}

Node withFloatWeights(Builder &b, const Node &quantized)
{
    Node layer{.op = "LSTM",
               .inputs = quantized.inputs,
               .outputs = quantized.outputs,
               .attributes = quantized.attributes};
    layer.inputs.resize(8);
    setInput(layer, 1, recurrentWeights(b, quantized, 1, 8));
    setInput(layer, 2, recurrentWeights(b, quantized, 2, 10));
    return layer;
}

Values dynamicLstmInFloats(Builder &b, const Node &node)
{
    return unrolledLayer(b, withFloatWeights(b, node), [](Builder &inner, ValueId x) {
        const DynamicLevels rounded = dynamicLevelsOf(inner, x);
        return inner.mul(rounded.levels, rounded.scale);
    });
}

Values dynamicLstmUnquantized(Builder &b, const Node &node)
{
    return b.place(withFloatWeights(b, node));
}

} // namespace

Rewrites dynamicQuantizationRewrites()
{
    const Phrase exact = Phrase::tr("Compute the dynamic quantization in floats");
    const Phrase approximate = Phrase::tr("Leave out the dynamic quantization of the activations");
    Rule plainLstm = equivalentForm("drop-lstm-quantization", approximate,
                                    {"com.microsoft.DynamicQuantizeLSTM"}, dynamicLstmUnquantized);
    plainLstm.exactness = Exactness::Approximate;
    // With approximations allowed, the far smaller form is tried first.
    return {
        patternPass("drop-dynamic-quantization", approximate, nodesOfDynamicLayer,
                    dynamicLayerUnquantized, Exactness::Approximate),
        plainLstm,
        patternPass("dynamic-quantization-in-floats", exact, nodesOfDynamicLayer,
                    dynamicLayerInFloats),
        equivalentForm("quantized-lstm-in-floats", exact, {"com.microsoft.DynamicQuantizeLSTM"},
                       dynamicLstmInFloats),
    };
}

} // namespace opmend
