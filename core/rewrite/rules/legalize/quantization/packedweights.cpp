#include "packedweights.h"

#include "core/base/refusal.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/common/packedmatrix.h"
#include "core/rewrite/rules/legalize/equivalentform.h"

namespace opmend {

namespace {

/// On three axes, and with the bias in a node of its own.
Values plainPackedProduct(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const int64_t rank = b.rank(x);
    if (rank == 3 && !node.input(5))
        return {};
    Node plain = node;
    plain.inputs.resize(std::min<size_t>(plain.inputs.size(), 5));
    const Ints added = rank < 3 ? firstIntegers(3 - rank) : Ints();
    if (rank != 3)
        plain.inputs[0] = rank < 3 ? b.unsqueeze(x, added) : b.reshape(x, {1, -1, b.size(x, -1)});
    ValueId y = b.place(plain)[0];
    if (rank < 3)
        y = b.squeeze(y, added);
    else if (rank > 3)
        y = reshapeToSizes(
            b, y,
            b.concat({b.dims(x, firstIntegers(rank - 1)), b.ints({node.integer("N", 0)})}, 0));
    return {b.add(y, node.input(5))};
}

/// Signed levels without zero points where those are all the middle, since some toolchains take
/// no others.
Values dequantizedProduct(Builder &b, const Node &node)
{
    constexpr int64_t opsetWithBlocks = 21;
    const PackedMatrix matrix = PackedMatrix::ofProduct(b, node);
    if (node.input(4) || matrix.bits() == 2 || matrix.hasRealZeroPoints()
        || b.opset() < opsetWithBlocks)
        return {};
    const int middle = 1 << (matrix.bits() - 1);
    const ElementType type = matrix.bits() == 4 ? ElementType::Int4 : ElementType::Int8;
    const auto signedLevels = [&](int64_t rows, const std::function<int(int64_t, int64_t)> &level) {
        Elements levels{type, size_t(rows * matrix.lines())};
        levels.bytes.resize((levels.count * matrix.bits() + 7) / 8);
        for (size_t i = 0; i < levels.count; ++i) {
            const int value =
                level(int64_t(i) % matrix.lines(), int64_t(i) / matrix.lines()) - middle;
            if (type == ElementType::Int4)
                levels.setNarrowCode(i, value & 0xF);
            else
                levels.bytes[i] = char(value);
        }
        return b.constant(std::move(levels).toTensor({rows, matrix.lines()}));
    };
    std::vector<double> scales;
    bool isSymmetric = true;
    for (int64_t block = 0; block < matrix.blocks(); ++block) {
        for (int64_t line = 0; line < matrix.lines(); ++line) {
            scales.push_back(matrix.scale(line, block));
            isSymmetric = isSymmetric && matrix.zeroPoint(line, block) == middle;
        }
    }
    const auto level = [&](int64_t line, int64_t k) { return matrix.level(line, k); };
    const auto zero = [&](int64_t line, int64_t block) {
        return int(matrix.zeroPoint(line, block));
    };
    const ValueId weights =
        b.op("DequantizeLinear",
             {signedLevels(matrix.length(), level),
              b.constant(b.element(node.input(2)), {matrix.blocks(), matrix.lines()}, scales),
              isSymmetric ? ValueId() : signedLevels(matrix.blocks(), zero)},
             {{"axis", int64_t(0)}, {"block_size", node.integer("block_size", 0)}});
    return {b.add(b.op("MatMul", {node.input(0), weights}), node.input(5))};
}

} // namespace

Rules packedWeightRules()
{
    return {
        sameOperatorForm("plain-matmul-nbits", Phrase::tr("Give it three axes and no bias"),
                         {"com.microsoft.MatMulNBits"}, plainPackedProduct),
        alternativeForm("matmul-nbits-to-dequantize",
                        Phrase::tr("Dequantize its weights by blocks"),
                        {"com.microsoft.MatMulNBits"}, dequantizedProduct),
    };
}

} // namespace opmend
