#include "devicecut.h"

#include "stages.h"

#include "core/analysis/detectorhead.h"
#include "core/model/queries.h"
#include "core/rewrite/offers.h"

#include <algorithm>
#include <ranges>

namespace opmend {

namespace {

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

struct HostShare
{
    std::set<NodeId> nodes;
    QString reason;
};

/// A parser that tries again repeats its suggestion, and the last one counts.
Values loggedEnds(const Diagnosis &diagnosis)
{
    std::map<int, Values> endsByLine;
    for (const Finding &finding : diagnosis.findings) {
        if (finding.source == Finding::Source::Log && finding.code == Code::PostProcessing
            && finding.verdict == Verdict::Unknown && finding.node)
            std::ranges::copy(diagnosis.model.node(finding.node).outputs,
                              std::back_inserter(endsByLine[finding.line]));
    }
    return endsByLine.empty() ? Values() : endsByLine.rbegin()->second;
}

/// Why a log's suggestion was not taken, if it has one.
QString objectionToLog(const Diagnosis &diagnosis)
{
    if (const auto &log = diagnosis.criteria.log; log && !log->missingEnds.isEmpty())
        return Tr::tr("The log's end nodes are not used, since the model lacks %1.")
            .arg(shortList(log->missingEnds, 6));
    return loggedEnds(diagnosis).empty()
               ? QString()
               : Tr::tr("The log's end nodes are not used, since nothing comes after them.");
}

std::optional<HostShare> behindLoggedEnds(const Diagnosis &diagnosis)
{
    const Model &model = diagnosis.model;
    const Values ends = loggedEnds(diagnosis);
    const auto &log = diagnosis.criteria.log;
    if (ends.empty() || !log || !log->missingEnds.isEmpty())
        return std::nullopt;
    const std::set<NodeId> device = ancestorsOf(model, ends);
    HostShare host{.reason = Tr::tr("The device part ends at the nodes that the log suggests.")};
    for (const NodeId id : runningNodes(diagnosis)) {
        if (!device.contains(id))
            host.nodes.insert(id);
    }
    if (const auto head = findDetectorHead(model, *diagnosis.analysis);
        head && std::ranges::any_of(runningNodes(diagnosis), [&](NodeId id) {
            return device.contains(id) && head->decoding.contains(id);
        }))
        host.reason += ' '
                       + Tr::tr("That leaves some of the decoding to be quantized. Without the "
                                "log, it ends at the last layers, as in the vendors' model zoos.");
    return host.nodes.empty() ? std::nullopt : std::optional(host);
}

std::set<NodeId> refusedNodes(const Diagnosis &diagnosis)
{
    std::set<NodeId> refused;
    for (const Finding &finding : diagnosis.findings) {
        if (finding.verdict == Verdict::Unsupported && finding.node)
            refused.insert(
                enclosingNode(diagnosis.model, finding.node, diagnosis.model.mainGraph()));
    }
    return refused;
}

/// Takes out those that have a rewrite: a detector is not worth a second cut for them.
bool leaveToRewrites(const Diagnosis &diagnosis, std::set<NodeId> &refused)
{
    Findings findings;
    std::ranges::copy_if(
        diagnosis.findings, std::back_inserter(findings), [&](const Finding &each) {
            return each.verdict == Verdict::Unsupported && refused.contains(each.node);
        });
    offerFixes(diagnosis, findings);
    const size_t count = refused.size();
    for (const Finding &finding : findings) {
        if (!finding.fixes.isEmpty())
            refused.erase(finding.node);
    }
    return refused.size() < count;
}

/// A target that computes in floats loses nothing by decoding.
std::optional<HostShare> decodingForHost(const Diagnosis &diagnosis)
{
    const auto head = findDetectorHead(diagnosis.model, *diagnosis.analysis);
    const ProfilePtr &target = diagnosis.criteria.target;
    if (!head || !target || !target->quantizes)
        return std::nullopt;
    return HostShare{head->decoding,
                     Tr::tr("The device part ends at the last layer of each branch of the "
                            "detector's head. The decoding mixes tensors of very different ranges, "
                            "which must not share one quantization scale.")};
}

Result<Partition> alternating(const Diagnosis &diagnosis, HostShare host)
{
    const auto turnOf = [&](NodeId id, int earliest) {
        return earliest + ((earliest % 2 == 1) != host.nodes.contains(id));
    };
    // A turn on the device without a single layer costs more than it saves.
    for (const auto &[stage, nodes] : stagesOf(diagnosis, turnOf)) {
        if (std::ranges::none_of(nodes,
                                 [&](NodeId id) { return isLayer(diagnosis.model.node(id)); }))
            host.nodes.insert(nodes.begin(), nodes.end());
    }
    const Stages stages = stagesOf(diagnosis, turnOf);
    if (stages.size() < 2)
        return failure(stages.contains(0)
                           ? Tr::tr("The target refuses only shape arithmetic, which no cut "
                                    "removes. Fix the sizes, and fold it.")
                           : Tr::tr("No layer would be left for the device."));
    Partition partition{.reason = host.reason};
    for (const auto &[stage, nodes] : stages)
        partition.parts.push_back(
            {nodes, stage % 2 == 0 ? Part::Runs::OnDevice : Part::Runs::OnHost});
    return partition;
}

} // namespace

Result<Partition> partitionForTarget(const Diagnosis &diagnosis)
{
    if (const auto logged = behindLoggedEnds(diagnosis))
        return alternating(diagnosis, *logged);
    HostShare host = decodingForHost(diagnosis).value_or(HostShare());
    std::set<NodeId> refused = refusedNodes(diagnosis);
    std::erase_if(refused, [&](NodeId id) { return host.nodes.contains(id); });
    if (!host.nodes.empty() && leaveToRewrites(diagnosis, refused))
        host.reason += ' '
                       + Tr::tr("The target still refuses nodes of that part, for which there are "
                                "rewrites. Fix it next.");
    if (host.nodes.empty() && refused.empty())
        return failure((objectionToLog(diagnosis) + ' '
                        + Tr::tr("The target refuses no node, so there is nothing to cut off."))
                           .trimmed());
    host.reason = (objectionToLog(diagnosis) + ' ' + host.reason).trimmed();
    if (!refused.empty()) {
        takeOverMovers(diagnosis, refused);
        host.nodes.merge(refused);
    }
    return alternating(diagnosis, host);
}

Result<Partition> partitionAtHead(const Diagnosis &diagnosis)
{
    if (const auto logged = behindLoggedEnds(diagnosis))
        return alternating(diagnosis, *logged);
    const std::optional<HostShare> host = decodingForHost(diagnosis);
    if (!host)
        return failure(Tr::tr("The model has no detector's head to cut off."));
    return alternating(diagnosis,
                       {host->nodes, (objectionToLog(diagnosis) + ' ' + host->reason).trimmed()});
}

Result<Parts> splitForTarget(const Diagnosis &diagnosis)
{
    return partitionForTarget(diagnosis).and_then(std::bind_front(cutAlong, std::cref(diagnosis)));
}

std::set<ValueId> tailForHost(const Diagnosis &diagnosis)
{
    const Model &model = diagnosis.model;
    const Result<Partition> partition = partitionForTarget(diagnosis);
    if (!partition || partition->parts.size() != 2
        || partition->parts[0].runs != Part::Runs::OnDevice)
        return {};
    Values onDevice;
    for (const NodeId id : partition->parts[0].nodes)
        std::ranges::copy(model.node(id).outputs, std::back_inserter(onDevice));
    const std::set<NodeId> needed = ancestorsOf(model, onDevice);
    std::set<ValueId> tail;
    for (const NodeId id : model.nodes(model.mainGraph())) {
        if (!needed.contains(id))
            std::ranges::copy(model.node(id).outputs, std::inserter(tail, tail.end()));
    }
    tail.erase(ValueId());
    return tail;
}

Result<size_t> countPartsForTarget(const Diagnosis &diagnosis)
{
    const Result<Partition> partition = partitionForTarget(diagnosis);
    if (!partition)
        return failure(partition.error());
    for (const ValueId id : partition->crossings(diagnosis.model)) {
        if (const Result<> cut = checkCutAt(diagnosis, id); !cut)
            return failure(cut.error());
    }
    return partition->parts.size();
}

} // namespace opmend
