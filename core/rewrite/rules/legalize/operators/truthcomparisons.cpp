#include "truthcomparisons.h"

#include "core/rewrite/rules/legalize/equivalentform.h"

namespace opmend {
namespace {

Values equalTruthsAsXor(Builder &b, const Node &node)
{
    if (b.element(node.input(0)) != ElementType::Bool || b.opset() < 7)
        return {};
    return {b.op("Not", {b.op("Xor", node.inputs)})};
}

} // namespace

Rules truthComparisonRules()
{
    return {alternativeForm("equal-to-xor", Phrase::tr("Turn it into Xor and Not"), {"Equal"},
                            equalTruthsAsXor)};
}

} // namespace opmend
