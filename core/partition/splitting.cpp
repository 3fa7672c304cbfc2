#include "splitting.h"

#include "stages.h"

#include "core/model/queries.h"

#include <numeric>

namespace opmend {
namespace {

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
        if (isOpAmong(node, {"Shape", "Size"}) && !value.initializer)
            continue;
        if (value.initializer && counted.insert(read).second)
            bytes += value.initializer->byteCount().value_or(0) + 2 * std::ssize(value.name);
        else if (value.producer && diagnosis.analysis->constness(read) != Constness::Data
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

} // namespace

Result<Partition> partitionAfter(const Diagnosis &diagnosis, const std::set<NodeId> &ends)
{
    const Stages stages = stagesOf(diagnosis, [](NodeId, int earliest) { return earliest; }, ends);
    return stages.size() < 2 ? failure(Tr::tr("Nothing in the main graph comes after that place."))
                             : Result<Partition>(partitionOf(stages));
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
    Partition partition = partitionOf(stages);
    partition.mostBytes = mostBytes;
    return partition;
}

} // namespace opmend
