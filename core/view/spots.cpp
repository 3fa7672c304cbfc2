#include "spots.h"

#include "core/model/queries.h"

namespace opmend {

PairedModels::PairedModels(const Model &before, const Model &after)
    : m_models{before, after}
{
    std::tie(m_sides[0], m_sides[1]) = diffModels(before, after);
    for (size_t side = 0; side < 2; ++side) {
        for (const ValueId id : model(side).allValues()) {
            if (const Value &value = model(side).value(id);
                value.producer && !heldTensor(model(side), id))
                m_producers[side].emplace(value.name, value.producer);
        }
    }
}

NodeId PairedModels::counterpartOf(NodeId id, size_t side) const
{
    if (const NodeId paired = diff(side).counterparts.at(id))
        return paired;
    for (const ValueId output : model(side).node(id).outputs) {
        if (!output)
            continue;
        if (const auto found = m_producers[1 - side].find(model(side).value(output).name);
            found != m_producers[1 - side].end())
            return found->second;
    }
    return {};
}

Spot PairedModels::spotBelow(NodeId id, size_t side) const
{
    Spot spot;
    for (std::set<NodeId> seen; id && seen.insert(id).second;) {
        spot[side] = id;
        if (!model(side).node(id).is("Constant"))
            spot[1 - side] = counterpartOf(id, side);
        const Values &outputs = model(side).node(id).outputs;
        const auto read = std::ranges::find_if(
            outputs, [&](ValueId each) { return each && !model(side).value(each).uses.empty(); });
        id = spot[1 - side] || read == outputs.end() ? NodeId()
                                                     : model(side).value(*read).uses.front().node;
    }
    // What ends the graph is shown beside the node that it was added to.
    constexpr size_t mostNodesAbove = 64;
    for (const NodeId added :
         spot[1 - side] ? std::vector<NodeId>() : changedAbove(spot[side], side, mostNodesAbove)) {
        for (const ValueId read : model(side).node(added).inputs) {
            const NodeId source = read && !heldTensor(model(side), read)
                                      ? model(side).value(read).producer
                                      : NodeId();
            if (source && !spot[1 - side])
                spot[1 - side] = counterpartOf(source, side);
        }
    }
    return spot;
}

std::vector<NodeId> PairedModels::changedAbove(NodeId id, size_t side, size_t most) const
{
    const Model &own = model(side);
    std::vector<NodeId> nodes{id};
    for (size_t i = 0; id && i < nodes.size(); ++i) {
        for (const ValueId read : own.node(nodes[i]).inputs) {
            const NodeId source =
                read && !heldTensor(own, read) ? own.value(read).producer : NodeId();
            if (source && nodes.size() < most && own.node(source).graph == own.node(id).graph
                && diff(side).states.at(source) == DiffSide::State::OnlyHere
                && std::ranges::count(nodes, source) == 0)
                nodes.push_back(source);
        }
    }
    std::erase(nodes, NodeId());
    return nodes;
}

std::vector<Spot> PairedModels::spots() const
{
    constexpr size_t mostCounted = 24;
    std::map<Spot, size_t> weights;
    for (size_t side = 0; side < 2; ++side) {
        for (const NodeId id : model(side).allNodes()) {
            if (diff(side).states.at(id) == DiffSide::State::Same
                || model(side).node(id).is("Constant"))
                continue;
            // What has no counterpart belongs to the spot below it, unless it ends the graph.
            const ValueId result = model(side).node(id).output(0);
            if (counterpartOf(id, side) || !result || model(side).value(result).uses.empty())
                weights.try_emplace(spotBelow(id, side));
        }
    }
    std::vector<Spot> all;
    for (auto &[spot, weight] : weights) {
        for (size_t side = 0; side < 2; ++side)
            weight += std::ranges::count(changedAbove(spot[side], side, mostCounted),
                                         DiffSide::State::OnlyHere,
                                         [&](NodeId id) { return diff(side).states.at(id); });
        all.push_back(spot);
    }
    std::ranges::stable_sort(all, std::greater(),
                             [&](const Spot &spot) { return weights.at(spot); });
    return all;
}

std::vector<Spot> PairedModels::spotsOf(const Values &values) const
{
    std::set<Spot> found;
    for (const ValueId id : values) {
        for (size_t side = 0; side < 2; ++side) {
            if (model(side).contains(id) && model(side).value(id).producer) {
                found.insert(spotBelow(model(side).value(id).producer, side));
                break;
            }
        }
    }
    return {found.begin(), found.end()};
}

std::set<NodeId> PairedModels::nodesAround(const Spot &spot, size_t side, size_t most) const
{
    const Model &own = model(side);
    const std::vector<NodeId> changed = changedAbove(spot[side], side, most);
    std::set<NodeId> nodes(changed.begin(), changed.end());
    for (const NodeId id : changed) {
        for (const ValueId read : own.node(id).inputs) {
            if (const NodeId source = read ? own.value(read).producer : NodeId();
                source && nodes.size() < most && !heldTensor(own, read)
                && own.node(source).graph == own.node(id).graph)
                nodes.insert(source);
        }
    }
    return nodes;
}

} // namespace opmend
