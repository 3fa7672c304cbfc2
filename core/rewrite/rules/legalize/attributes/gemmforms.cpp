#include "gemmforms.h"

#include "core/model/nodeediting.h"
#include "core/rewrite/rules/legalize/equivalentform.h"

namespace opmend {
namespace {

/// A bias with one entry for each column, and a beta of 1.
Values withBiasPerColumn(Builder &b, const Node &node)
{
    const ValueId bias = node.input(2);
    const float beta = node.attributeOr("beta", 1.0F);
    if (!bias || b.opset() < 7)
        return {};
    const int64_t columns = b.size(node.output(0), 1);
    if (b.shape(bias) == Shape{columns} && beta != 0)
        return {};
    Node plain = node;
    if (beta == 0) {
        plain.inputs[2] = zeroConstant(b, b.element(bias), {columns});
        removeAttribute(plain, "beta");
    } else if (b.rank(bias) == 2 && b.shape(bias)[0] != 1) {
        refuse(Tr::tr("The bias differs from row to row."));
    } else if (b.isStored(bias)) {
        std::vector<double> values = b.weights(bias).reals();
        values.resize(columns, values.empty() ? 0 : values.front());
        plain.inputs[2] = b.constant(b.element(bias), {columns}, values);
    } else {
        const ValueId list = b.rank(bias) == 1 ? bias : b.reshape(bias, {-1});
        plain.inputs[2] =
            b.shape(list) == Shape{columns} ? list : b.op("Expand", {list, b.ints({columns})});
    }
    return b.place(plain);
}

void expectRealGemm(const Builder &b, const Node &node)
{
    if (!isFloatingPoint(b.element(node.input(0))))
        refuse(Tr::tr("The rewrite covers only floats."));
}

ValueId scaledGemmOperand(Builder &b, ValueId x, double factor)
{
    if (factor == 1 || !b.isStored(x))
        return b.times(x, factor);
    std::vector<double> values = b.weights(x).reals();
    for (double &value : values)
        value *= factor;
    return b.constant(b.element(x), numbersOf(b.shape(x)), values);
}

Values withBiasApart(Builder &b, const Node &node)
{
    const float beta = node.attributeOr("beta", 1.0F);
    if (!node.input(2) || beta == 0 || b.opset() < 7 || b.uniformValue(node.input(2)) == 0)
        return {};
    expectRealGemm(b, node);
    Node product = node;
    removeAttribute(product, "beta");
    setInput(product, 2,
             b.opset() < 11 ? zeroConstant(b, b.element(node.input(0)), {b.size(node.output(0), 1)})
                            : ValueId());
    return {b.add(b.place(product)[0], scaledGemmOperand(b, node.input(2), beta))};
}

ValueId transposedMatrix(Builder &b, ValueId x)
{
    if (!b.isStored(x) || b.rank(x) != 2)
        return b.transpose(x, {1, 0});
    const auto rows = size_t(b.size(x, 0));
    const auto columns = size_t(b.size(x, 1));
    const Elements stored = b.weights(x);
    const auto width = size_t(elementBits(stored.type) / 8);
    Elements turned = stored;
    for (size_t i = 0; i < stored.count; ++i)
        stored.bytes.copy(&turned.bytes[(i % columns * rows + i / columns) * width], width,
                          i * width);
    return b.constant(std::move(turned).toTensor({int64_t(columns), int64_t(rows)}));
}

/// With alpha and beta at 1, A as it is, and B transposed or not.
Values withPlainFactors(Builder &b, const Node &node, bool transposesB)
{
    const float alpha = node.attributeOr("alpha", 1.0F);
    const float beta = node.attributeOr("beta", 1.0F);
    const bool turnsA = node.integer("transA", 0) != 0;
    const bool turnsB = (node.integer("transB", 0) != 0) != transposesB;
    if ((alpha == 1 && beta == 1 && !turnsA && !turnsB) || b.opset() < 7)
        return {};
    expectRealGemm(b, node);
    Node plain = node;
    plain.attributes = transposesB ? Attributes{{"transB", int64_t(1)}} : Attributes();
    if (turnsA)
        plain.inputs[0] = transposedMatrix(b, node.input(0));
    plain.inputs[1] =
        scaledGemmOperand(b, turnsB ? transposedMatrix(b, node.input(1)) : node.input(1), alpha);
    // At a beta of 0 the bias is not read, and may hold NaN.
    if (node.input(2) && beta == 0)
        plain.inputs[2] = zeroConstant(b, b.element(node.input(2)), {b.size(node.output(0), 1)});
    else if (node.input(2))
        plain.inputs[2] = scaledGemmOperand(b, node.input(2), beta);
    return b.place(plain);
}

} // namespace

Rules gemmFormRules()
{
    return {
        sameOperatorForm("gemm-full-bias", Phrase::tr("Give the bias an entry for each column"),
                         {"Gemm"}, withBiasPerColumn),
        sameOperatorForm(
            "gemm-plain", Phrase::tr("Move factors and transpositions into the operands"), {"Gemm"},
            [](Builder &b, const Node &node) { return withPlainFactors(b, node, false); }),
        sameOperatorForm(
            "gemm-transposed", Phrase::tr("Store the weights as a linear layer does"), {"Gemm"},
            [](Builder &b, const Node &node) { return withPlainFactors(b, node, true); }),
        sameOperatorForm("gemm-bias-apart", Phrase::tr("Add the bias in a node of its own"),
                         {"Gemm"}, withBiasApart),
    };
}

} // namespace opmend
