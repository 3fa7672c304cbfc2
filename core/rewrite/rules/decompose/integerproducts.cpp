#include "integerproducts.h"

#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/tables.h"
#include "decomposition.h"

#include <cmath>

namespace opmend {
namespace {

/// `trailing` axes follow the one along which a vector of zero points runs.
ValueId levelsAboveZero(Builder &b, ValueId x, ValueId zeroPoint, int64_t trailing)
{
    const ValueId levels = b.cast(x, ElementType::Float);
    if (!zeroPoint || (elementCount(b.shape(zeroPoint)) == 1 && b.uniformValue(zeroPoint) == 0))
        return levels;
    ValueId zeros = b.cast(zeroPoint, ElementType::Float);
    if (b.rank(zeros) == 1 && b.shape(zeros)[0] != 1) {
        Ints column(trailing + 1, 1);
        column.front() = -1;
        zeros = b.reshape(zeros, column);
    }
    return b.sub(levels, zeros);
}

/// The largest sum of magnitudes that the weights of one output have.
double largestWeightSum(Builder &b, const Node &product, ValueId weights)
{
    const Ints dims = staticShape(b, weights);
    const bool isConv = product.is("ConvInteger");
    const int64_t terms = isConv ? tableSize({dims.begin() + 1, dims.end()})
                                 : b.size(weights, dims.size() < 2 ? 0 : -2);
    if (!b.isStored(weights) || (!isConv && dims.size() != 2))
        return 255.0 * double(terms);
    const Elements levels = b.elements(weights);
    std::vector<double> sums(tableSize({isConv ? dims[0] : dims[1]}));
    for (size_t i = 0; i < levels.count; ++i)
        sums[isConv ? i / terms : i % sums.size()] += std::abs(levels.real(i));
    return std::ranges::max(sums);
}

Values integerProductInFloats(Builder &b, const Node &node)
{
    const ValueId weights = weightLevels(b, node, {1});
    if (255 * largestWeightSum(b, node, weights) > 0x1p24)
        refuse(Tr::tr("Its sums can be too large for float32 to hold exactly."));
    const ValueId x = levelsAboveZero(b, node.input(0), node.input(2), 1);
    return {b.cast(floatProduct(b, node, x, weights), ElementType::Int32)};
}

/// In the form that ONNX Runtime has fused.
Values scaledIntegerProduct(Builder &b, const Node &node)
{
    const bool quantizes = node.op == "DynamicQuantizeMatMul";
    expectForm(node, quantizes ? 5 : 7, {});
    const Values input = quantizes ? b.ops("DynamicQuantizeLinear", {node.input(0)}, 3)
                                   : Values{node.input(0), node.input(2), node.input(4)};
    const ValueId weightScale = node.input(quantizes ? 2 : 3);
    const ValueId sums =
        b.op("MatMulInteger", {input[0], node.input(1), input[2], node.input(quantizes ? 3 : 5)});
    const ValueId scaled =
        b.mul(b.cast(sums, b.element(weightScale)), b.mul(input[1], weightScale));
    return {b.add(scaled, node.input(quantizes ? 4 : 6))};
}

} // namespace

ValueId weightLevels(Builder &b, const Node &product, const std::vector<double> &factors)
{
    const ValueId weights = product.input(1);
    const ValueId zeroPoint = product.input(3);
    const bool isConv = product.is("ConvInteger");
    if (!b.isStored(weights) || (zeroPoint && (!b.isStored(zeroPoint) || b.rank(zeroPoint) > 1))) {
        const ValueId levels =
            levelsAboveZero(b, weights, zeroPoint, isConv ? b.rank(weights) - 1 : 0);
        return factors.size() == 1 ? b.times(levels, factors[0])
                                   : b.mul(levels, tableAlong(b, levels, -1, factors));
    }
    std::vector<double> levels = b.weights(weights).reals();
    const std::vector<double> zeros = zeroPoint ? b.weights(zeroPoint).reals() : std::vector{0.0};
    if (levels.size() < zeros.size() || zeros.empty() || factors.empty())
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    const size_t run = isConv ? levels.size() / zeros.size() : 1;
    for (size_t i = 0; i < levels.size(); ++i)
        levels[i] = (levels[i] - zeros[i / run % zeros.size()]) * factors[i % factors.size()];
    return b.constant(ElementType::Float, staticShape(b, weights), levels);
}

ValueId floatProduct(Builder &b, const Node &product, ValueId x, ValueId weights)
{
    return b.op(product.is("ConvInteger") ? "Conv" : "MatMul", {x, weights}, product.attributes);
}

Rules integerProductDecompositions()
{
    return {
        decomposition("decompose-integer-product", {"ConvInteger", "MatMulInteger"},
                      integerProductInFloats),
        decomposition("decompose-scaled-integer-product",
                      {"com.microsoft.DynamicQuantizeMatMul", "com.microsoft.MatMulIntegerToFloat"},
                      scaledIntegerProduct),
    };
}

} // namespace opmend
