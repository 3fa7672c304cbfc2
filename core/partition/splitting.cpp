#include "splitting.h"

#include "core/model/queries.h"

#include <numeric>
#include <ranges>

namespace opmend {
namespace {

using Stages = std::map<int, std::set<NodeId>>;

/// The nodes that must run and are not constants, which parts copy as they need them.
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
                           && diagnosis.analysis->constness(output) != Constness::Constant));
        };
        if (std::ranges::any_of(model.node(id).outputs, isNeeded))
            std::ranges::copy(valuesRead(model, id), std::inserter(needed, needed.end()));
        else
            id = {};
    }
    std::erase(nodes, NodeId());
    return nodes;
}

/// Each node takes the earliest stage that `stageAfter` allows for what it reads.
Stages stagesOf(const Diagnosis &diagnosis, const std::function<int(NodeId, int)> &stageAfter,
                const std::set<NodeId> &ends = {})
{
    const Model &model = diagnosis.model;
    Stages stages;
    auto readable = model.nodeMap(0);
    for (const NodeId id : runningNodes(diagnosis)) {
        int stage = 0;
        for (const ValueId read : valuesRead(model, id))
            stage = std::max(stage, readable.at(model.value(read).producer));
        stage = stageAfter(id, stage);
        stages[stage].insert(id);
        readable[id] = stage + ends.contains(id);
    }
    return stages;
}

Partition partitionOf(const Stages &stages, bool alternatesWithHost)
{
    Partition partition;
    for (const auto &[stage, nodes] : stages) {
        const Part::Runs turn = stage % 2 == 0 ? Part::Runs::OnDevice : Part::Runs::OnHost;
        partition.parts.push_back({nodes, alternatesWithHost ? turn : Part::Runs::Anywhere});
    }
    return partition;
}

bool isLayer(const Node &node)
{
    return node.op.starts_with("Conv") || node.is("Gemm") || node.is("MatMul") || node.is("LSTM")
           || node.is("GRU") || node.op.starts_with("QLinear");
}

/// Merging and reshaping just before the host gains nothing on the device, and tensors of very
/// different ranges would have to share one quantization.
void takeOverMovers(const Diagnosis &diagnosis, std::set<NodeId> &host)
{
    static const std::set<std::string> movers{"Concat", "Flatten", "Reshape",   "Slice",
                                              "Split",  "Squeeze", "Transpose", "Unsqueeze"};
    const Model &model = diagnosis.model;
    const std::vector<NodeId> nodes = runningNodes(diagnosis);
    std::set<NodeId> feedsHost;
    std::set<NodeId> feedsDeviceLayer;
    for (const NodeId id : std::views::reverse(nodes)) {
        if (movers.contains(model.node(id).op) && feedsHost.contains(id)
            && !feedsDeviceLayer.contains(id))
            host.insert(id);
        for (const ValueId read : valuesRead(model, id)) {
            if (host.contains(id))
                feedsHost.insert(model.value(read).producer);
            else if (isLayer(model.node(id)) || feedsDeviceLayer.contains(id))
                feedsDeviceLayer.insert(model.value(read).producer);
        }
    }
}

/// The bytes of the stored tensors that a node needs and that `counted` does not hold yet.
int64_t addedBytes(const Diagnosis &diagnosis, NodeId id, std::set<ValueId> &counted)
{
    const Model &model = diagnosis.model;
    const Node &node = model.node(id);
    int64_t bytes = 400 + 6 * std::ssize(node.name);
    for (const Attribute &attribute : node.attributes) {
        for (const TensorPtr &tensor : attribute.items<TensorPtr>())
            bytes += tensor->byteCount().value_or(0);
    }
    for (const ValueId read : valuesRead(model, id)) {
        const Value &value = model.value(read);
        if (value.initializer && counted.insert(read).second)
            bytes += value.initializer->byteCount().value_or(0) + 2 * std::ssize(value.name);
        else if (value.producer && diagnosis.analysis->constness(read) == Constness::Constant
                 && counted.insert(read).second)
            bytes += addedBytes(diagnosis, value.producer, counted);
    }
    return bytes;
}

/// How many computed tensors pass between each node and the one before it.
std::vector<int> crossingCounts(const Model &model, const std::vector<NodeId> &nodes)
{
    std::unordered_map<NodeId, size_t> positions;
    std::unordered_map<ValueId, size_t> lastReads;
    for (size_t i = 0; i < nodes.size(); ++i) {
        positions[nodes[i]] = i;
        for (const ValueId read : valuesRead(model, nodes[i]))
            lastReads[read] = i;
    }
    std::vector<int> counts(nodes.size() + 1);
    for (const auto &[value, last] : lastReads) {
        if (const auto producer = positions.find(model.value(value).producer);
            producer != positions.end()) {
            ++counts[producer->second + 1];
            --counts[last + 1];
        }
    }
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return counts;
}

Result<Stages> stagesForTarget(const Diagnosis &diagnosis)
{
    std::set<NodeId> host;
    for (const Finding &finding : diagnosis.findings) {
        if (finding.verdict == Verdict::Unsupported && finding.node)
            host.insert(enclosingNode(diagnosis.model, finding.node, diagnosis.model.mainGraph()));
    }
    if (host.empty())
        return failure(Tr::tr("The target refuses no node, so there is nothing to cut off."));
    takeOverMovers(diagnosis, host);
    const auto alternating = [&](NodeId id, int earliest) {
        return earliest + ((earliest % 2 == 1) != host.contains(id));
    };
    // A turn on the device without a single layer costs more than it saves.
    for (const auto &[stage, nodes] : stagesOf(diagnosis, alternating)) {
        if (std::ranges::none_of(nodes,
                                 [&](NodeId id) { return isLayer(diagnosis.model.node(id)); }))
            host.insert(nodes.begin(), nodes.end());
    }
    Stages stages = stagesOf(diagnosis, alternating);
    if (stages.size() < 2)
        return failure(Tr::tr("No layer would be left for the device."));
    return stages;
}

} // namespace

Result<Partition> partitionAfter(const Diagnosis &diagnosis, const std::set<NodeId> &ends)
{
    const Stages stages = stagesOf(diagnosis, [](NodeId, int earliest) { return earliest; }, ends);
    return stages.size() < 2 ? failure(Tr::tr("Nothing in the main graph comes after that place."))
                             : Result<Partition>(partitionOf(stages, false));
}

Result<Partition> partitionBySize(const Diagnosis &diagnosis, int64_t mostBytes)
{
    const std::vector<NodeId> nodes = runningNodes(diagnosis);
    const std::vector<int> crossings = crossingCounts(diagnosis.model, nodes);
    Stages stages;
    for (size_t start = 0; start < nodes.size();) {
        std::set<ValueId> counted;
        size_t cut = start;
        for (int64_t end = int64_t(start) + 1, bytes = 0, bytesAtCut = 0; end <= std::ssize(nodes);
             ++end) {
            bytes += addedBytes(diagnosis, nodes[end - 1], counted);
            if (bytes > std::min<int64_t>(mostBytes, INT32_MAX))
                break;
            // A narrower place wins, unless it would leave the part less than half full.
            if (bytesAtCut < mostBytes / 2 || crossings[end] <= crossings[cut])
                std::tie(cut, bytesAtCut) = std::pair(size_t(end), bytes);
        }
        if (cut == start)
            return failure(Tr::tr("%1 alone is larger than the limit.")
                               .arg(nodeLabel(diagnosis.model, nodes[start])));
        stages[int(stages.size())].insert(nodes.begin() + ptrdiff_t(start),
                                          nodes.begin() + ptrdiff_t(cut));
        start = cut;
    }
    Partition partition = partitionOf(stages, false);
    partition.mostBytes = mostBytes;
    return partition;
}

Result<Partition> partitionForTarget(const Diagnosis &diagnosis)
{
    return stagesForTarget(diagnosis).map(
        [](const Stages &stages) { return partitionOf(stages, true); });
}

Result<Parts> splitForTarget(const Diagnosis &diagnosis)
{
    return partitionForTarget(diagnosis).and_then(std::bind_front(cutAlong, std::cref(diagnosis)));
}

std::set<ValueId> tailForHost(const Diagnosis &diagnosis)
{
    const Result<Stages> stages = stagesForTarget(diagnosis);
    std::set<ValueId> tail;
    if (stages && stages->size() == 2 && stages->contains(0) && stages->contains(1)) {
        for (const NodeId id : stages->at(1))
            std::ranges::copy(diagnosis.model.node(id).outputs, std::inserter(tail, tail.end()));
        tail.erase(ValueId());
    }
    return tail;
}

Result<size_t> countPartsForTarget(const Diagnosis &diagnosis)
{
    const Result<Stages> stages = stagesForTarget(diagnosis);
    if (!stages)
        return failure(stages.error());
    for (const auto &[stage, nodes] : *stages) {
        for (const NodeId id : nodes) {
            for (const ValueId read : valuesRead(diagnosis.model, id)) {
                const NodeId producer = diagnosis.model.value(read).producer;
                if (!producer || nodes.contains(producer)
                    || diagnosis.analysis->constness(read) == Constness::Constant)
                    continue;
                if (const Result<> cut = checkCutAt(diagnosis, read); !cut)
                    return failure(cut.error());
            }
        }
    }
    return stages->size();
}

} // namespace opmend
