#include "emptyboxes.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/common/idioms.h"

namespace opmend {
namespace {

/// A box without area overlaps nothing. Nor does one in a place of its own, far from any image.
Values withEmptyBoxesApart(Builder &b, const Node &node)
{
    const ValueId boxes = node.input(0);
    if (!isSelfContained(b.model(), node) || node.integer("center_point_box", 0) != 0
        || b.producer(boxes, "Where"))
        return {};
    const ValueId isFlat = b.op("Equal", {b.slice(boxes, 2, 0, 2), b.slice(boxes, 2, 2, 4)});
    const ValueId isEmpty = b.op("Or", {b.slice(isFlat, 2, 0, 1), b.slice(isFlat, 2, 1, 2)});
    const ElementType type = b.element(boxes);
    const ValueId positions = b.unsqueeze(b.cast(positionsAlong(b, boxes, 1), type), {1});
    const ValueId apart = b.add(b.mul(positions, b.constant(type, {4}, {0, 2, 0, 2})),
                                b.constant(type, {4}, {-2e30, 0, -1e30, 1}));
    Values inputs = node.inputs;
    inputs[0] = b.op("Where", {isEmpty, apart, boxes});
    return rewired(b, node, inputs);
}

} // namespace

Rules emptyBoxRules()
{
    return {
        Rule{.id = "empty-boxes-apart",
             .title = Phrase::tr("Move boxes without area out of the way"),
             .ops = {"NonMaxSuppression"},
             .replace = withEmptyBoxesApart,
             .repairs = {Code::WrongResult}},
    };
}

} // namespace opmend
