#include "integeruse.h"

#include "core/analysis/inference/elementwise.h"

namespace opmend {

IntegerUse integerUse(const Model &model, const Analysis &analysis, ValueId input,
                      const DimSizes &sizes)
{
    static const std::set<std::string> passesOn{
        "Cast",  "Concat",  "Expand", "Flatten",   "Identity",  "Reshape", "Slice",
        "Split", "Squeeze", "Tile",   "Transpose", "Unsqueeze", "Gather"};
    IntegerUse result;
    std::set<ValueId> seen{input};
    for (std::vector open{input}; !open.empty();) {
        const ValueId value = open.back();
        open.pop_back();
        for (const Use &use : model.value(value).uses) {
            const Node &node = model.node(use.node);
            const auto &table = analysis.type(node.input(0)).shape;
            const auto other = analysis.fact(node.input(1 - use.input)).integers();
            std::optional<int64_t> limit;
            if ((node.is("Gather") || node.is("GatherElements")) && use.input == 1 && table) {
                if (const auto axis = axisIndex(node.integer("axis", 0), table->size()))
                    limit = (*table)[*axis].evaluate(sizes);
            } else if (node.op == "RotaryEmbedding") {
                const auto &cosines =
                    analysis.type(node.input(isStandardDomain(node.domain) ? 1 : 2)).shape;
                // One position is an offset, to which the sequence is added.
                const bool isOffset = analysis.type(value).shape.value_or(Shape()).size() == 1;
                limit = cosines && !cosines->empty()
                            ? floorDiv(cosines->front(), isOffset ? 4 : 1).evaluate(sizes)
                            : 1;
            } else if (node.is("OneHot") && use.input == 0 && other && other->size() == 1) {
                limit = other->front();
            } else if (node.is("Equal") && other && other->size() == 1) {
                result.comparedWith = other->front();
            } else if (use.input == 0 && passesOn.contains(node.op) && node.output(0)
                       && seen.insert(node.output(0)).second) {
                open.push_back(node.output(0));
            } else {
                result.isAdded = result.isAdded || node.is("Add") || node.is("Sum")
                                 || node.op.ends_with("Attention");
                result.isOnlyArithmetic =
                    result.isOnlyArithmetic
                    && (isBroadcasting(node) || node.is("Abs") || node.is("Neg"));
            }
            if (limit > 0)
                result.indexLimit = std::min(*limit, result.indexLimit.value_or(INT64_MAX));
        }
    }
    return result;
}

} // namespace opmend
