#include "productforms.h"

#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/tables.h"
#include "core/rewrite/rules/legalize/equivalentform.h"

namespace opmend {
namespace {

/// MatMul and the Add of its bias, with all axes but the last joined.
Values linearLayerOnRows(Builder &b, const Node &node)
{
    const auto operands =
        splitOperands(node, [&](ValueId id) { return b.soleProducer(id, "MatMul") != nullptr; });
    if (!operands)
        return {};
    const auto [bias, product] = *operands;
    const Values factors = b.producer(product, "MatMul")->inputs;
    if (b.rank(factors[0]) < 3 || b.rank(factors[1]) != 2 || b.rank(bias) > 1
        || !hasSameShape(b, product, node.output(0)))
        return {};
    const Ints shape = staticShape(b, product);
    const int64_t width = b.size(factors[1], 0);
    if (width == 0 || std::ranges::count(shape, 0) > 0)
        return {};
    const ValueId rows = b.op("MatMul", {b.reshape(factors[0], {-1, width}), factors[1]});
    return {b.reshape(b.add(rows, bias), shape)};
}

/// Multiplying with ones does the broadcasting that MatMul would do to its second operand.
Values withSecondOperandRepeated(Builder &b, const Node &node)
{
    const ValueId x = node.input(1);
    const int64_t rank = b.rank(x);
    if (!isFloatingPoint(b.element(x)) || b.rank(node.input(0)) != rank)
        return {};
    Ints repeats(rank, 1);
    for (int64_t axis = 0; axis < rank - 2; ++axis) {
        if (b.shape(x)[axis].number() == 1)
            repeats[axis] = b.shape(node.input(0))[axis].number().value_or(1);
    }
    const int64_t count = tableSize(repeats);
    if (count <= 1)
        return {};
    const ValueId ones = b.constant(b.element(x), repeats, std::vector<double>(count, 1));
    return rewired(b, node, {node.input(0), b.mul(x, ones)});
}

/// For integers, which few toolchains take in a MatMul. The work grows with the square of the
/// length.
Values runningSumsByTriangle(Builder &b, const Node &node)
{
    constexpr int64_t longest = 512;
    const ValueId x = node.input(0);
    if (!isInteger(b.element(x)))
        return {};
    const int64_t axis = b.axis(x, b.firstInteger(node.input(1)));
    const int64_t length = b.size(x, axis);
    if (length == 0 || length > longest)
        return {};
    const int64_t direction = node.integer("reverse", 0) != 0 ? -1 : 1;
    const int64_t leastLead = node.integer("exclusive", 0) != 0 ? 1 : 0;
    std::vector<double> triangle(length * length);
    for (int64_t i = 0; i < std::ssize(triangle); ++i)
        triangle[i] = (i % length - i / length) * direction >= leastLead ? 1 : 0;
    Ints dims(b.rank(x) - axis + 1, 1);
    dims[0] = dims[1] = length;
    const ValueId terms =
        b.mul(b.unsqueeze(x, {axis + 1}), b.constant(b.element(x), dims, triangle));
    return {b.reduce("ReduceSum", terms, {axis}, false)};
}

} // namespace

Rules productFormRules()
{
    return {
        Rule{.id = "linear-on-rows",
             .title = Phrase::tr("Compute the linear layer on a matrix"),
             .ops = {"Add"},
             .replace = linearLayerOnRows,
             .repairs = {Code::FusionFaulty}},
        Rule{.id = "repeat-operand",
             .title = Phrase::tr("Broadcast explicitly"),
             .ops = {"MatMul"},
             .replace = withSecondOperandRepeated,
             .repairs = {Code::FusionFaulty}},
        alternativeForm("cumsum-by-triangle", Phrase::tr("Turn it into Mul and ReduceSum"),
                        {"CumSum"}, runningSumsByTriangle),
    };
}

} // namespace opmend
