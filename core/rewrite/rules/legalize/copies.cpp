#include "copies.h"

#include "core/rewrite/engine/operands.h"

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

} // namespace

Rules copyRules()
{
    return {Rule{.id = "copy-as-product",
                 .title = Phrase::tr("Copy by multiplying by 1"),
                 .ops = {"Cast", "Concat", "Identity", "Reshape"},
                 .replace = copyAsProduct,
                 .repairs = {Code::FormUnsupported}}};
}

} // namespace opmend
