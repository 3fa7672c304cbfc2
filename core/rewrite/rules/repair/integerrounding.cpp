#include "integerrounding.h"

#include "core/model/queries.h"

namespace opmend {
namespace {

Values withoutRounding(Builder &b, const Node &node)
{
    if (node.inputs.size() != 1 || !node.input(0) || !isInteger(b.fact(node.input(0)).type.element))
        return {};
    const NodeId source = b.model().value(node.input(0)).producer;
    if (source && b.model().node(source).is("Div"))
        b.rewriter().note(Tr::tr("%1 divides integers, and so rounds toward zero. The %2 that "
                                 "followed it may have meant another result.")
                              .arg(nodeLabel(b.model(), source), display(node.op)));
    return {b.op("Identity", {node.input(0)})};
}

} // namespace

Rules integerRoundingRules()
{
    return {Rule{.id = "drop-integer-rounding",
                 .title = Phrase::tr("Leave out the rounding of integers"),
                 .ops = {"Ceil", "Floor", "Round"},
                 .replace = withoutRounding,
                 .repairs = {Code::InputType}}};
}

} // namespace opmend
