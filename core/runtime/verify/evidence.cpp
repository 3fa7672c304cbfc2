#include "evidence.h"

#include "core/model/queries.h"
#include "watchlist.h"

namespace opmend {
namespace {

/// The nodes that lead to these values, without going past a barrier. What a subgraph
/// or function returns counts as read by its node.
IdMap<NodeId, uint8_t> nodesBehind(const Model &model, std::vector<ValueId> open,
                                   const std::function<bool(ValueId)> &isBarrier)
{
    auto isBehind = model.nodeMap<uint8_t>();
    while (!open.empty()) {
        const ValueId value = open.back();
        open.pop_back();
        const NodeId producer = value ? model.value(value).producer : NodeId();
        if (!producer || isBehind.at(producer) || isBarrier(value))
            continue;
        isBehind[producer] = true;
        const Node &node = model.node(producer);
        open.insert(open.end(), node.inputs.begin(), node.inputs.end());
        std::vector<GraphId> graphs = node.subgraphs();
        if (const GraphId function = model.calledFunction(node))
            graphs.push_back(function);
        for (const GraphId graph : graphs) {
            for (const Declaration &output : model.graph(graph).outputs)
                open.push_back(output.value);
        }
    }
    return isBehind;
}

QString passedText(const Evidence &evidence)
{
    QStringList sentences{
        Tr::tr("%1 compared in %2 of ONNX Runtime %3, and the largest difference is %4 of a "
               "tensor's scale.")
            .arg(Tr::tr("%n tensor(s)", nullptr, int(evidence.compared.size())),
                 Tr::tr("%n run(s)", nullptr, evidence.runs), evidence.runtime,
                 QString::number(evidence.difference, 'g', 2))};
    if (evidence.forcedGraphs > 0)
        sentences +=
            Tr::tr("That includes %n subgraph(s) run by force.", nullptr, evidence.forcedGraphs);
    if (evidence.drift > 0)
        sentences += Tr::tr("Run as a whole, the outputs drift apart, but no more than rounding "
                            "moves the original's own.");
    return sentences.join(' ');
}

} // namespace

Verification::Status statusAfter(const Error &error)
{
    return error.kind == Error::Kind::Refused ? Verification::Status::Failed
                                              : Verification::Status::Skipped;
}

QStringList namesOf(const Model &model, const std::vector<NodeId> &nodes)
{
    QStringList names;
    for (const NodeId id : nodes)
        names += display(nameOrOutput(model, id));
    return names;
}

void Evidence::addDifference(double error, double allowed)
{
    if (!tolerance || error * *tolerance > difference * allowed) {
        difference = error;
        tolerance = allowed;
    }
}

std::vector<NodeId> Evidence::unproved(const Model &edited,
                                       const std::vector<NodeId> &changed) const
{
    const auto isLive = nodesBehind(edited, outputsOf(edited), [](ValueId) { return false; });
    const auto isProved =
        nodesBehind(edited, {exercised.begin(), exercised.end()},
                    [&](ValueId id) { return compared.contains(id) && !exercised.contains(id); });
    std::vector<NodeId> nodes = changed;
    std::erase_if(nodes, [&](NodeId id) {
        const GraphId graph = edited.node(id).graph;
        const bool hasRun = graph == edited.mainGraph() ? runs > 0 : reached.contains(graph);
        return hasRun && (isProved.at(id) || !isLive.at(id));
    });
    return nodes;
}

Verification Evidence::conclusion(const Model &edited, const std::vector<NodeId> &changed) const
{
    Verification result{.difference = difference,
                        .tolerance = tolerance,
                        .notRun = namesOf(edited, unproved(edited, changed)),
                        .runtime = runtime};
    constexpr qsizetype mostNamed = 3;
    if (!doubt.isEmpty()) {
        result.reason = doubt;
    } else if (hasRandomOutput) {
        result.reason = Tr::tr("An output depends on a random operator. No difference was found in "
                               "the %n other tensor(s).",
                               nullptr, int(compared.size()));
    } else if (!hasInformativeOutput) {
        result.reason = Tr::tr("On the test inputs every output is NaN, empty or one constant, "
                               "which proves nothing. Give real inputs as .npy files.");
    } else if (!result.notRun.isEmpty()) {
        result.reason =
            Tr::tr("No difference was found, but no test input has put numbers through %n changed "
                   "node(s): %1.",
                   nullptr, int(result.notRun.size()))
                .arg(shortList(result.notRun, mostNamed));
    } else {
        result.status = Verification::Status::Passed;
        result.reason = passedText(*this);
    }
    return result;
}

} // namespace opmend
