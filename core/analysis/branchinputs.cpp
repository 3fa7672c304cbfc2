#include "branchinputs.h"

#include "core/model/queries.h"

namespace opmend {
namespace {

bool isSwitchInput(const Model &model, const Analysis &analysis, ValueId id)
{
    const ValueType &type = analysis.type(id);
    return model.value(id).graph == model.mainGraph() && type.isTensor()
           && !isFloatingPoint(type.element) && type.shape && elementCount(*type.shape) == 1;
}

/// The value and its copies under another type or shape.
std::vector<ValueId> withPlainCopies(const Model &model, ValueId id)
{
    static const std::set<std::string> copying{"Cast",    "Gather",  "Identity",
                                               "Reshape", "Squeeze", "Unsqueeze"};
    std::vector<ValueId> copies{id};
    for (size_t i = 0; i < copies.size(); ++i) {
        for (const Use &use : model.value(copies[i]).uses) {
            const Node &node = model.node(use.node);
            if (use.input == 0 && copying.contains(node.op) && node.output(0)
                && std::ranges::count(copies, node.output(0)) == 0)
                copies.push_back(node.output(0));
        }
    }
    return copies;
}

QStringList comparedValues(const Model &model, const Analysis &analysis, ValueId input)
{
    if (analysis.type(input).element == ElementType::Bool)
        return {"true", "false"};
    QStringList values;
    for (const ValueId copy : withPlainCopies(model, input)) {
        for (const Use &use : model.value(copy).uses) {
            const Node &node = model.node(use.node);
            const auto other = node.is("Equal")
                                   ? analysis.fact(node.input(1 - use.input)).integers()
                                   : std::nullopt;
            if (other && other->size() == 1)
                values += QString::number(other->front());
        }
    }
    values.removeDuplicates();
    return values;
}

} // namespace

std::vector<BranchInput> inputsThatPickBranches(const Model &model, const Analysis &analysis,
                                                NodeId ifNode)
{
    std::vector<BranchInput> inputs;
    std::set<ValueId> seen;
    for (std::vector<ValueId> open{model.node(ifNode).input(0)}; !open.empty();) {
        const ValueId id = open.back();
        open.pop_back();
        if (!id || analysis.constness(id) != Constness::Data || !seen.insert(id).second)
            continue;
        const NodeId producer = model.value(id).producer;
        if (!producer && !isSwitchInput(model, analysis, id))
            return {};
        if (!producer)
            inputs.push_back({id, comparedValues(model, analysis, id)});
        else if (!model.node(producer).is("Shape") && !model.node(producer).is("Size"))
            std::ranges::copy(valuesRead(model, producer), std::back_inserter(open));
    }
    return inputs;
}

} // namespace opmend
