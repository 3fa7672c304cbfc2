#include "focus.h"

#include "core/model/queries.h"

namespace opmend {

std::set<NodeId> nodesInFocus(const Model &model, std::set<NodeId> nodes, ValueId value,
                              Focus focus)
{
    std::vector<ValueId> before{value};
    std::vector<ValueId> after{value};
    for (const NodeId id : nodes) {
        std::ranges::copy(valuesRead(model, id), std::back_inserter(before));
        std::ranges::copy(model.node(id).outputs, std::back_inserter(after));
    }
    if (focus > Focus::Neighbourhood) {
        nodes.merge(focus == Focus::Ancestors ? ancestorsOf(model, before)
                                              : descendantsOf(model, after));
        return nodes;
    }
    const int steps = focus == Focus::Neighbours ? 1 : 3;
    for (int step = 0; step < steps; ++step) {
        for (const ValueId id : std::exchange(before, {})) {
            if (const NodeId producer = id ? model.value(id).producer : NodeId();
                producer && nodes.insert(producer).second)
                std::ranges::copy(valuesRead(model, producer), std::back_inserter(before));
        }
        for (const ValueId id : std::exchange(after, {})) {
            if (!id)
                continue;
            for (const Use &use : model.value(id).uses) {
                if (const NodeId reader = enclosingNode(model, use.node, model.value(id).graph);
                    reader && nodes.insert(reader).second)
                    std::ranges::copy(model.node(reader).outputs, std::back_inserter(after));
            }
        }
    }
    return nodes;
}

} // namespace opmend
