#include "stages.h"

#include "core/model/queries.h"

#include <algorithm>
#include <ranges>

namespace opmend {

std::vector<NodeId> runningNodes(const Diagnosis &diagnosis)
{
    const Model &model = diagnosis.model;
    std::vector<NodeId> nodes = runningOrder(model, model.mainGraph()).nodes;
    std::set<ValueId> needed;
    for (NodeId &id : std::views::reverse(nodes)) {
        const auto isNeeded = [&](ValueId output) {
            return output
                   && (!model.value(output).outputOf.empty()
                       || (needed.contains(output)
                           && diagnosis.analysis->constness(output) == Constness::Data));
        };
        if (std::ranges::any_of(model.node(id).outputs, isNeeded))
            std::ranges::copy(valuesRead(model, id), std::inserter(needed, needed.end()));
        else
            id = {};
    }
    std::erase(nodes, NodeId());
    return nodes;
}

Stages stagesOf(const Diagnosis &diagnosis, const std::function<int(NodeId, int)> &stageAfter,
                const std::set<NodeId> &ends)
{
    const Model &model = diagnosis.model;
    const std::vector<NodeId> list = runningNodes(diagnosis);
    const std::set<NodeId> running(list.begin(), list.end());
    Stages stages;
    auto readable = model.nodeMap(0);
    for (const NodeId id : runningOrder(model, model.mainGraph()).nodes) {
        int stage = 0;
        for (const ValueId read : valuesRead(model, id)) {
            // A size that is a plain number waits for nothing.
            if (diagnosis.analysis->constness(read) > Constness::StaticShape)
                stage = std::max(stage, readable.at(model.value(read).producer));
        }
        if (running.contains(id)) {
            stage = stageAfter(id, stage);
            stages[stage].insert(id);
        }
        readable[id] = stage + ends.contains(id);
    }
    return stages;
}

Partition partitionOf(const Stages &stages)
{
    Partition partition;
    for (const auto &[stage, nodes] : stages)
        partition.parts.push_back({nodes});
    return partition;
}

} // namespace opmend
