#include "watchlist.h"

#include "core/model/queries.h"
#include "yardstick.h"

#include <unordered_set>

namespace opmend {
namespace {

std::vector<ValueId> sharedDrawsOf(const ModelPair &pair)
{
    std::vector<ValueId> draws;
    const Model &original = pair.original;
    const Model &edited = pair.edited;
    for (const NodeId id : edited.nodes(edited.mainGraph())) {
        const Node &node = edited.node(id);
        if (!pair.options.sharesHistory || !node.op.starts_with("Random") || !original.contains(id))
            continue;
        const ValueId draw = pair.changes.originalValues.at(node.output(0));
        if (draw && edited.value(draw).outputOf.empty()
            && isDefined(pair.analysis.type(draw).element)
            && std::ranges::equal(node.attributes, original.node(id).attributes, {},
                                  &Attribute::content, &Attribute::content))
            draws.push_back(draw);
    }
    return draws;
}

/// The results of changed nodes that both models compute, with the bytes that each takes.
std::vector<std::pair<ValueId, int64_t>> boundaryOf(const ModelPair &pair, const DimSizes &sizes)
{
    constexpr int64_t bytesIfUnknown = 1 << 16;
    std::vector<std::pair<ValueId, int64_t>> boundary;
    for (const NodeId id : pair.changes.nodes) {
        if (!pair.edited.contains(id))
            continue;
        for (const ValueId output : pair.edited.node(id).outputs) {
            const ValueId former = pair.changes.originalValues.at(output);
            const ValueType &type = pair.analysis.type(former);
            // Without a type, such as after a contrib operator, it is a tensor more often than not.
            if (!pair.original.contains(former) || !pair.original.value(former).producer
                || !(type.isTensor() || type.kind == ValueType::Kind::Unknown))
                continue;
            const auto bytes =
                type.shape ? (elementCount(*type.shape) * 4).evaluate(sizes) : std::nullopt;
            boundary.emplace_back(output, bytes.value_or(bytesIfUnknown));
        }
    }
    return boundary;
}

std::vector<ValueId> thinned(const std::vector<std::pair<ValueId, int64_t>> &boundary)
{
    constexpr int64_t budget = 256 << 20;
    std::vector<ValueId> small;
    int64_t total = 0;
    for (const auto &[value, bytes] : boundary) {
        if (bytes < budget / 4) {
            small.push_back(value);
            total += std::max<int64_t>(bytes, 0);
        }
    }
    std::vector<ValueId> kept;
    for (size_t i = 0; i < small.size(); i += total / budget + 1)
        kept.push_back(small[i]);
    return kept;
}

} // namespace

std::vector<ValueId> outputsOf(const Model &model)
{
    std::vector<ValueId> outputs;
    for (const Declaration &output : model.graph(model.mainGraph()).outputs)
        outputs.push_back(output.value);
    return outputs;
}

std::vector<ValueId> dynamicallyQuantized(const ModelPair &pair)
{
    std::vector<ValueId> values;
    for (const NodeId id : pair.original.nodes(pair.original.mainGraph())) {
        const Node &node = pair.original.node(id);
        const ValueId read = node.input(0);
        if (node.is("DynamicQuantizeLinear") && !pair.edited.contains(id)
            && pair.edited.contains(read) && pair.original.value(read).producer
            && pair.edited.value(read).name == pair.original.value(read).name)
            values.push_back(read);
    }
    return values;
}

WatchList WatchList::of(const ModelPair &pair, const DimSizes &sizes)
{
    const Model &edited = pair.edited;
    WatchList list{.sharedDraws = sharedDrawsOf(pair)};
    const Yardstick yardstick(pair.original, pair.analysis, pair.options, list.sharedDraws);
    const std::vector<ValueId> outputs = outputsOf(pair.original);
    const std::unordered_set<ValueId> outputSet(outputs.begin(), outputs.end());
    std::unordered_set<ValueId> listed(list.sharedDraws.begin(), list.sharedDraws.end());
    const auto add = [&](ValueId value, ValueId former) {
        const bool isOutput = outputSet.contains(former);
        const bool isInner = pair.original.value(former).graph != pair.original.mainGraph();
        if (yardstick.isRandom(former))
            list.hasRandomOutput = list.hasRandomOutput || isOutput;
        else if (listed.insert(former).second)
            list.tensors.push_back(
                {isInner ? Probes::keyFor(value) : pair.original.value(former).name, value, former,
                 isOutput, isInner, yardstick.toleranceOf(former), yardstick.leastScaleOf(former)});
    };
    if (pair.options.comparesInside()) {
        const auto boundary = boundaryOf(pair, sizes);
        const std::vector<ValueId> kept = thinned(boundary);
        list.isThinned = kept.size() < boundary.size();
        for (const ValueId value : kept)
            add(value, pair.changes.originalValues.at(value));
        // They show whether a NaN was there before it was quantized.
        for (const ValueId value :
             list.isThinned ? std::vector<ValueId>() : dynamicallyQuantized(pair))
            add(value, value);
    }
    std::unordered_map<std::string_view, ValueId> editedOutputs;
    for (const ValueId value : outputsOf(edited))
        editedOutputs[edited.value(value).name] = value;
    for (const ValueId former : outputs)
        add(editedOutputs[pair.original.value(former).name], former);
    for (size_t i = 0, count = list.tensors.size(); i < count; ++i) {
        const WatchedTensor whole = list.tensors[i];
        if (!whole.isOutput || !whole.edited)
            continue;
        for (const Section &section : sectionsOf(pair.original, pair.analysis, whole.original)) {
            WatchedTensor &part = list.tensors.emplace_back(whole);
            part.leastScale = yardstick.leastScaleOf(section.source);
            part.section = section;
        }
    }
    return list;
}

WatchList WatchList::ofValues(const Model &model, const Analysis &analysis,
                              const std::vector<ValueId> &values,
                              const VerificationOptions &options)
{
    WatchList list;
    const Yardstick yardstick(model, analysis, options);
    for (const ValueId id : values) {
        if (yardstick.isRandom(id))
            list.hasRandomOutput = true;
        else
            list.tensors.push_back({model.value(id).name, id, id, true, false,
                                    yardstick.toleranceOf(id), yardstick.leastScaleOf(id)});
    }
    return list;
}

std::map<ValueId, ElementType> WatchList::drawTypes(const Analysis &analysis) const
{
    std::map<ValueId, ElementType> types;
    for (const ValueId draw : sharedDraws)
        types[draw] = analysis.type(draw).element;
    return types;
}

Probes WatchList::originalProbes(const ModelPair &pair) const
{
    Probes probes;
    for (const WatchedTensor &each : tensors)
        probes.values.push_back(
            {each.original, pair.analysis.type(each.original).element, each.name});
    for (const ValueId draw : sharedDraws)
        probes.values.push_back({draw});
    return probes;
}

Probes WatchList::editedProbes(const ModelPair &pair) const
{
    Probes probes{.graphs = {pair.changes.graphs.begin(), pair.changes.graphs.end()}};
    for (const WatchedTensor &each : tensors) {
        if (each.isInner)
            probes.values.push_back(
                {each.edited, pair.editedAnalysis.type(each.edited).element, each.name});
        else if (each.edited)
            probes.values.push_back({each.edited});
    }
    return probes;
}

} // namespace opmend
