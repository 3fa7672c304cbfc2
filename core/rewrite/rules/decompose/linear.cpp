#include "linear.h"

#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/packedmatrix.h"
#include "decomposition.h"

#include <cmath>

namespace opmend {
namespace {

ValueId transposedOperand(Builder &b, const Node &node, size_t input, const char *batchFlag,
                          const char *matrixFlag)
{
    const ValueId x = node.input(input);
    if ((node.integer(batchFlag, 0) == 0 && node.integer(matrixFlag, 0) == 0) || b.rank(x) < 2)
        return x;
    Ints order = firstIntegers(b.rank(x));
    if (node.integer(batchFlag, 0) != 0)
        std::rotate(order.begin(), order.begin() + 1, order.end() - 1);
    if (node.integer(matrixFlag, 0) != 0)
        std::swap(order[order.size() - 2], order.back());
    return b.transpose(x, order);
}

/// Gemm, and FusedMatMul, which is Gemm for batches and without a bias.
Values scaledProduct(Builder &b, const Node &node)
{
    expectForm(node, 3,
               {"alpha", "beta", "broadcast", "transA", "transB", "transBatchA", "transBatchB"});
    const ValueId product =
        b.op("MatMul", {transposedOperand(b, node, 0, "transBatchA", "transA"),
                        transposedOperand(b, node, 1, "transBatchB", "transB")});
    const float alpha = node.attributeOr("alpha", 1.0F);
    const float beta = node.attributeOr("beta", 1.0F);
    if (isInteger(b.fact(product).type.element)
        && (alpha != std::floor(alpha) || beta != std::floor(beta)))
        refuse(Tr::tr("It scales integers by a fraction."));
    // At a beta of 0 the bias is not read, and may hold NaN.
    const ValueId bias = node.input(2) && beta != 0 ? b.times(node.input(2), beta) : ValueId();
    return {b.add(b.times(product, alpha), bias)};
}

Values fusedConv(Builder &b, const Node &node)
{
    expectForm(node, 4,
               {"activation", "activation_params", "auto_pad", "dilations", "group", "kernel_shape",
                "pads", "strides"});
    Attributes geometry = node.attributes;
    std::erase_if(geometry,
                  [](const Attribute &each) { return each.name.starts_with("activation"); });
    const ValueId sum =
        b.add(b.op("Conv", {node.input(0), node.input(1), node.input(2)}, geometry), node.input(3));
    const std::string activation = node.attributeOr("activation", std::string());
    const auto parameters = node.attributeOr("activation_params", Attribute::Floats());
    if (activation.empty() || activation == "Relu" || activation == "Tanh"
        || activation == "Sigmoid")
        return {activation.empty() ? sum : b.op(activation, {sum})};
    if (activation == "LeakyRelu" && parameters.size() == 1)
        return {b.op(activation, {sum}, {{"alpha", parameters[0]}})};
    if (activation == "HardSigmoid" && parameters.size() == 2)
        return {b.op(activation, {sum}, {{"alpha", parameters[0]}, {"beta", parameters[1]}})};
    if (activation == "Clip" && parameters.size() == 2)
        return {
            b.op(activation, {sum, b.number(parameters[0], sum), b.number(parameters[1], sum)})};
    refuse(
        Tr::tr("The activation “%1” or its parameters are not covered.").arg(display(activation)));
}

Values matMulNBits(Builder &b, const Node &node)
{
    const ValueId matrix = b.constant(PackedMatrix::ofProduct(b, node).dequantized(true));
    return {b.add(b.op("MatMul", {node.input(0), matrix}), node.input(5))};
}

Values gatherBlockQuantized(Builder &b, const Node &node)
{
    return {b.op("Gather",
                 {b.constant(PackedMatrix::ofLookup(b, node).dequantized(false)), node.input(1)})};
}

/// ONNX's own definition divides by 0 where the input is all zeros.
Values dynamicQuantization(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId zero = b.number(0, x);
    const ValueId levels = b.number(255, x);
    const Attributes toScalar{{"keepdims", int64_t(0)}};
    const ValueId lowest = b.op("Min", {b.op("ReduceMin", {x}, toScalar), zero});
    const ValueId span = b.sub(b.op("Max", {b.op("ReduceMax", {x}, toScalar), zero}), lowest);
    const ValueId scale =
        b.add(b.div(span, levels), b.cast(b.op("Equal", {span, zero}), b.element(x)));
    const ValueId offset = b.op("Clip", {b.sub(zero, b.div(lowest, scale)), zero, levels});
    const ValueId zeroPoint = b.cast(b.op("Round", {offset}), ElementType::UInt8);
    return {b.op("QuantizeLinear", {x, scale, zeroPoint}), scale, zeroPoint};
}

} // namespace

Rules linearDecompositions()
{
    return {
        decomposition("decompose-gemm", {"Gemm", "com.microsoft.FusedMatMul"}, scaledProduct),
        decomposition("decompose-fused-conv", {"com.microsoft.FusedConv"}, fusedConv),
        decomposition("decompose-matmul-nbits", {"com.microsoft.MatMulNBits"}, matMulNBits),
        decomposition("decompose-gather-block-quantized", {"com.microsoft.GatherBlockQuantized"},
                      gatherBlockQuantized),
        decomposition("decompose-dynamic-quantize", {"DynamicQuantizeLinear"}, dynamicQuantization),
    };
}

} // namespace opmend
