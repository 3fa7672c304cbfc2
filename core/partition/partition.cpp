#include "partition.h"

#include "core/io/files/save.h"
#include "core/model/queries.h"

namespace opmend {

std::unordered_map<NodeId, int> Partition::partsByNode() const
{
    std::unordered_map<NodeId, int> byNode;
    for (int part = 0; part < std::ssize(parts); ++part) {
        for (const NodeId id : parts[part].nodes)
            byNode[id] = part;
    }
    return byNode;
}

std::set<ValueId> Partition::crossings(const Model &model) const
{
    const std::unordered_map<NodeId, int> byNode = partsByNode();
    std::set<ValueId> values;
    for (const auto &[id, part] : byNode) {
        for (const ValueId read : valuesRead(model, id)) {
            if (const auto source = byNode.find(model.value(read).producer);
                source != byNode.end() && source->second != part)
                values.insert(read);
        }
    }
    return values;
}

int Partition::refusedOnDevice(const Diagnosis &diagnosis) const
{
    int count = 0;
    for (const Share &share : parts) {
        if (share.runs == Part::Runs::OnDevice)
            count += int(std::ranges::count_if(share.nodes, [&](NodeId id) {
                return diagnosis.shownVerdicts.at(id) >= Verdict::Unsupported;
            }));
    }
    return count;
}

Partition Partition::moved(const Model &model, const std::vector<NodeId> &nodes,
                           int direction) const
{
    const std::unordered_map<NodeId, int> byNode = partsByNode();
    std::map<int, Values> startsByPart;
    Partition result{parts, mostBytes};
    const auto move = [&](NodeId id, int from) {
        if (result.parts[from].nodes.erase(id) > 0)
            result.parts[from + direction].nodes.insert(id);
    };
    for (const NodeId id : nodes) {
        const auto found = byNode.find(id);
        if (found == byNode.end() || size_t(found->second) + direction >= parts.size())
            continue;
        move(id, found->second);
        std::ranges::copy(direction < 0 ? valuesRead(model, id) : model.node(id).outputs,
                          std::back_inserter(startsByPart[found->second]));
    }
    for (const auto &[part, starts] : startsByPart) {
        for (const NodeId id :
             direction < 0 ? ancestorsOf(model, starts) : descendantsOf(model, starts)) {
            if (parts[part].nodes.contains(id))
                move(id, part);
        }
    }
    std::erase_if(result.parts, [](const Share &share) { return share.nodes.empty(); });
    return result;
}

Result<Parts> cutAlong(const Diagnosis &diagnosis, const Partition &partition)
{
    std::vector<std::set<NodeId>> shares;
    std::ranges::transform(partition.parts, std::back_inserter(shares), &Partition::Share::nodes);
    Result<Parts> parts = extractChain(diagnosis, shares);
    for (size_t i = 0; parts && i < parts->size(); ++i) {
        Part &part = (*parts)[i];
        if (partition.mostBytes && storedBytes(part.model) > uint64_t(*partition.mostBytes))
            return failure(Tr::tr("Part %1 would be over the size limit.").arg(i + 1));
        part.runs = partition.parts[i].runs;
        part.reason = i == 0 ? partition.reason : QString();
    }
    return parts;
}

} // namespace opmend
