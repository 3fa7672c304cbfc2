#include "copies.h"

#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/tables.h"

namespace opmend {
namespace {

/// Two outputs that are one tensor stay apart behind a node that computes.
Values copyAsProduct(Builder &b, const Node &node)
{
    b.lookAround();
    const ValueId x = node.input(0);
    const ValueId y = node.output(0);
    if (b.model().value(y).outputOf.empty() || (node.is("Concat") && node.inputs.size() > 1)
        || b.element(x) != b.element(y) || (!node.is("Identity") && !hasSameShape(b, x, y)))
        return {};
    return {b.mul(x, b.number(1, x))};
}

/// The constant then has nothing left to enlarge.
Values withComputedOperandExpanded(Builder &b, const Node &node)
{
    const size_t computed = isKnownConstant(b, node.input(0)) ? 1 : 0;
    if (b.opset() < 8 || !isKnownConstant(b, node.input(1 - computed))
        || hasSameShape(b, node.input(computed), node.output(0)))
        return {};
    Values inputs = node.inputs;
    inputs[computed] = b.op("Expand", {inputs[computed], b.ints(staticShape(b, node.output(0)))});
    return rewired(b, node, inputs);
}

} // namespace

Rules copyRules()
{
    return {Rule{.id = "copy-as-product",
                 .title = Phrase::tr("Copy by multiplying by 1"),
                 .ops = {"Cast", "Concat", "Identity", "Reshape"},
                 .replace = copyAsProduct,
                 .repairs = {Code::FormUnsupported}},
            Rule{.id = "expand-before-constant",
                 .title = Phrase::tr("Broadcast explicitly"),
                 .ops = {"Add", "Mul"},
                 .replace = withComputedOperandExpanded,
                 .repairs = {Code::FormUnsupported}}};
}

} // namespace opmend
