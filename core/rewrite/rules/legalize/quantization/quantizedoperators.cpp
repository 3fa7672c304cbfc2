#include "quantizedoperators.h"

#include "core/model/nodeediting.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/legalize/equivalentform.h"
#include "quantizedtensors.h"

#include <cmath>

namespace opmend {
namespace {

ValueId scalarIfSingle(Builder &b, ValueId id)
{
    if (!id || b.rank(id) == 0 || elementCount(b.shape(id)) != 1)
        return id;
    return b.isStored(id) ? b.number(b.weights(id).real(0), id) : b.reshape(id, {});
}

/// The input at `first`, which its scale and zero point follow. `axis` is for a list of scales.
ValueId realOperand(Builder &b, const Node &node, size_t first, int64_t axis = 1)
{
    const ValueId scale = scalarIfSingle(b, node.input(first + 1));
    ValueId zero = scalarIfSingle(b, node.input(first + 2));
    if (b.rank(scale) > 1 || (zero && b.rank(zero) > b.rank(scale)))
        refuse(Tr::tr("The rewrite covers only one scale for a tensor or for each channel."));
    if (b.rank(scale) == 0)
        return b.op("DequantizeLinear", {node.input(first), scale, zero});
    if (zero && b.rank(zero) == 0)
        zero = b.constant(b.element(zero), {b.size(scale, 0)},
                          std::vector<double>(b.size(scale, 0), b.weights(zero).real(0)));
    return b.op("DequantizeLinear", {node.input(first), scale, zero},
                {{"axis", b.axis(node.input(first), axis)}});
}

Values requantized(Builder &b, const Node &node, ValueId real, size_t scale)
{
    const ValueId zero = node.input(scale + 1) ? scalarIfSingle(b, node.input(scale + 1))
                                               : zeroConstant(b, b.element(node.output(0)), {});
    return {b.op("QuantizeLinear", {real, scalarIfSingle(b, node.input(scale)), zero})};
}

/// An int32 bias is in steps of the product of the operands' scales, inputs 1 and 4.
ValueId realBias(Builder &b, const Node &node, size_t input, float factor = 1)
{
    const ValueId bias = node.input(input);
    if (!bias)
        return {};
    if (!b.isStored(node.input(1)) || !b.isStored(node.input(4)))
        return b.mul(b.cast(bias, ElementType::Float),
                     b.times(b.mul(node.input(1), node.input(4)), factor));
    const std::vector<double> ofData = b.weights(node.input(1)).reals();
    std::vector<double> scales = b.weights(node.input(4)).reals();
    if (ofData.size() != 1)
        refuse(Tr::tr("The rewrite covers only one scale for a tensor or for each channel."));
    for (double &scale : scales)
        scale *= ofData[0] * factor;
    const Ints dims = scales.size() == 1 ? Ints() : Ints{std::ssize(scales)};
    const Values inputs{bias, b.constant(ElementType::Float, dims, scales),
                        zeroConstant(b, ElementType::Int32, dims)};
    return b.op("DequantizeLinear", inputs,
                dims.empty() ? Attributes() : Attributes{{"axis", b.axis(bias, -1)}});
}

Values realConv(Builder &b, const Node &node)
{
    const Values inputs{realOperand(b, node, 0), realOperand(b, node, 3, 0), realBias(b, node, 8)};
    return requantized(b, node, b.op("Conv", inputs, node.attributes), 6);
}

Values realMatMul(Builder &b, const Node &node)
{
    return requantized(
        b, node, b.op("MatMul", {realOperand(b, node, 0, -2), realOperand(b, node, 3, -1)}), 6);
}

Values realGemm(Builder &b, const Node &node)
{
    expectForm(node, 9, {"alpha", "transA", "transB"});
    const Values inputs{realOperand(b, node, 0),
                        realOperand(b, node, 3, node.integer("transB", 0) != 0 ? 0 : 1),
                        realBias(b, node, 6, node.attributeOr("alpha", 1.0F))};
    const ValueId product = b.op("Gemm", inputs, node.attributes);
    return node.input(7) ? requantized(b, node, product, 7) : Values{product};
}

std::string realOperatorOf(const Node &node)
{
    return node.op.substr(std::string_view("QLinear").size());
}

Values realBinary(Builder &b, const Node &node)
{
    return requantized(
        b, node, b.op(realOperatorOf(node), {realOperand(b, node, 0), realOperand(b, node, 3)}), 6);
}

Values realWhere(Builder &b, const Node &node)
{
    return requantized(
        b, node, b.op("Where", {node.input(0), realOperand(b, node, 1), realOperand(b, node, 4)}),
        7);
}

Values realConcat(Builder &b, const Node &node)
{
    Values parts;
    for (size_t first = 2; first < node.inputs.size(); first += 3)
        parts.push_back(realOperand(b, node, first));
    return requantized(b, node, b.concat(parts, node.integer("axis", 0)), 0);
}

Values realUnary(Builder &b, const Node &node)
{
    Node plain = node;
    removeAttribute(plain, "channels_last");
    ValueId x = realOperand(b, node, 0);
    if (node.integer("channels_last", 0) == 0)
        return requantized(b, node, b.op(realOperatorOf(node), {x}, plain.attributes), 3);
    const int64_t last = b.axis(x, -1);
    Ints there = firstIntegers(last);
    there.insert(there.begin() + std::min<int64_t>(last, 1), last);
    Ints back(there.size());
    for (int64_t i = 0; i <= last; ++i)
        back[there[i]] = i;
    x = b.op(realOperatorOf(node), {b.transpose(x, there)}, plain.attributes);
    return requantized(b, node, b.transpose(x, back), 3);
}

Values realSoftmax(Builder &b, const Node &node)
{
    const int64_t axis = b.axis(node.input(0), node.integer("axis", -1));
    // ONNX Runtime's kernel rounds the number of levels down.
    const float levels = 1 / float(b.uniformValue(node.input(3)).value_or(0));
    if (levels != std::floor(levels))
        refuse(Tr::tr("The scale of the result does not divide 1."));
    const ValueId x = realOperand(b, node, 0);
    if (node.integer("opset", 13) >= 13 || axis == b.rank(x) - 1)
        return requantized(b, node, b.op("Softmax", {x}, {{"axis", axis}}), 3);
    // Older opsets mean all axes from that one on.
    const ValueId rows = b.op("Flatten", {x}, {{"axis", axis}});
    return requantized(b, node, reshapeLike(b, b.op("Softmax", {rows}, {{"axis", 1}}), x), 3);
}

const std::map<std::string, FormBuilder> &realForms()
{
    static const std::map<std::string, FormBuilder> forms{
        {"QLinearConv", realConv},
        {"QLinearMatMul", realMatMul},
        {"com.microsoft.QGemm", realGemm},
        {"com.microsoft.QLinearAdd", realBinary},
        {"com.microsoft.QLinearAveragePool", realUnary},
        {"com.microsoft.QLinearConcat", realConcat},
        {"com.microsoft.QLinearGlobalAveragePool", realUnary},
        {"com.microsoft.QLinearLeakyRelu", realUnary},
        {"com.microsoft.QLinearMul", realBinary},
        {"com.microsoft.QLinearSigmoid", realUnary},
        {"com.microsoft.QLinearSoftmax", realSoftmax},
        {"com.microsoft.QLinearWhere", realWhere}};
    return forms;
}

/// This is how the operators are defined. An integer kernel rounds elsewhere than float32 does, so
/// a result that lies on the border between two levels can take either.
Values betweenDequantizeAndQuantize(Builder &b, const Node &node)
{
    return realForms().at(node.qualifiedOp())(b, node);
}

/// Which input holds the scale of a node's result. The zero point follows it.
std::optional<size_t> resultScaleInput(const Node &node)
{
    if (isQuantizeNode(node))
        return 1;
    const auto form = realForms().find(node.qualifiedOp());
    if (form == realForms().end())
        return std::nullopt;
    static const std::map<FormBuilder, size_t> inputs{
        {realBinary, 6}, {realConcat, 0},  {realConv, 6},  {realGemm, 7},
        {realMatMul, 6}, {realSoftmax, 3}, {realUnary, 3}, {realWhere, 7}};
    return inputs.at(form->second);
}

bool isPlainScale(const Builder &b, ValueId scale)
{
    const double value = b.uniformValue(scale).value_or(0);
    return b.rank(scale) == 0 && b.element(scale) == ElementType::Float
           && std::isnormal(float(value)) && value > 0 && value < 1e30;
}

/// The scale and zero point with which the levels of `x` were made, if they are one for all.
std::optional<std::pair<ValueId, ValueId>> parametersOfLevels(const Builder &b, ValueId x)
{
    b.lookAround();
    for (int steps = 0; steps < 16 && x && b.model().value(x).producer; ++steps) {
        const Node &maker = b.model().node(b.model().value(x).producer);
        if (const auto at = resultScaleInput(maker);
            at && maker.input(*at) && maker.input(*at + 1) && isPlainScale(b, maker.input(*at)))
            return std::pair(maker.input(*at), maker.input(*at + 1));
        x = passesLevelsOn(maker) ? maker.input(0) : ValueId();
    }
    return std::nullopt;
}

/// Quantizing with the scale that has dequantized gives every level back.
Values movedBetweenDequantizeAndQuantize(Builder &b, const Node &node)
{
    const ElementType type = b.fact(node.input(0)).type.element;
    if ((type != ElementType::Int8 && type != ElementType::UInt8)
        || !(passesLevelsOn(node) || node.is("Concat")))
        return {};
    const auto known = parametersOfLevels(b, node.input(0));
    if (!known)
        return {};
    Values inputs = node.inputs;
    for (ValueId &input : std::span(inputs).first(node.is("Concat") ? inputs.size() : 1))
        input = b.op("DequantizeLinear", {input, known->first, known->second});
    Values results = rewired(b, node, inputs);
    for (ValueId &result : results)
        result = b.op("QuantizeLinear", {result, known->first, known->second});
    return results;
}

} // namespace

Rules quantizedOperatorRules()
{
    std::vector<std::string> ops;
    for (const auto &[op, build] : realForms())
        ops.push_back(op);
    Rule inFloats =
        alternativeForm("qoperator-to-qdq", Phrase::tr("Compute in floats between DQ and Q"), ops,
                        betweenDequantizeAndQuantize);
    inFloats.isJoint = true;
    return {inFloats,
            sameOperatorForm("move-dequantized", Phrase::tr("Move the elements between DQ and Q"),
                             {}, movedBetweenDequantizeAndQuantize)};
}

} // namespace opmend
