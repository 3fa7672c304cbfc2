#include "neutralfactors.h"

#include "core/rewrite/engine/operands.h"

namespace opmend {
namespace {

/// The constant comes first, which also stops an importer that follows first inputs upstream.
Values behindFactorOfOne(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const Node *product = b.producer(x, "Mul");
    if (!isFloatingPoint(b.element(x)) || (product && b.uniformValue(product->input(0)) == 1))
        return {};
    Values inputs = node.inputs;
    inputs[0] = b.mul(b.number(1, x), x);
    return rewired(b, node, inputs);
}

} // namespace

Rules neutralFactorRules()
{
    return {{.id = "separate-by-one",
             .title = Phrase::tr("Keep it from being fused, by multiplying by 1"),
             .ops = {"Max", "MaxPool", "Min", "Mod", "Pow", "Sigmoid", "Softmax"},
             .replace = behindFactorOfOne,
             .repairs = {Code::FusionFaulty}}};
}

} // namespace opmend
