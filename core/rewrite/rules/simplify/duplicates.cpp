#include "duplicates.h"

#include "core/io/codec/encode.h"
#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "core/rewrite/engine/tidying.h"

namespace opmend {
namespace {

template<Attempt (EarlierResults::*merge)(NodeId)>
void mergeEverywhere(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    pinWithInvalidNodes(rewriter, *diagnosis.analysis);
    EarlierResults earlier(rewriter);
    for (const GraphId graph : diagnosis.model.allGraphs()) {
        for (const NodeId id : runningOrder(diagnosis.model, graph).nodes) {
            if (rewriter.model().contains(id)
                && isSelfContained(rewriter.model(), rewriter.model().node(id)))
                (earlier.*merge)(id);
        }
    }
}

} // namespace

const ChangeKind &EarlierResults::mergingNodes()
{
    static const ChangeKind kind{Phrase::tr("Merge equal nodes"), "merge-equal-nodes"};
    return kind;
}

const ChangeKind &EarlierResults::sharingDimensions()
{
    static const ChangeKind kind{Phrase::tr("Compute equal dimensions once"), "share-dimensions"};
    return kind;
}

Attempt EarlierResults::mergeEqualNode(NodeId id)
{
    return replace(id, sameNode(id), mergingNodes());
}

Attempt EarlierResults::shareDimensions(NodeId id)
{
    return replace(id, sameDimensions(id), sharingDimensions());
}

Attempt EarlierResults::replace(NodeId id, const Values &earlier, const ChangeKind &kind)
{
    if (earlier.empty())
        return {Attempt::Status::NoMatch};
    return m_rewriter.apply(id, [&](Builder &, const Node &) { return earlier; }, kind);
}

Values EarlierResults::sameNode(NodeId id)
{
    const Model &model = m_rewriter.model();
    const Node &node = model.node(id);
    // Toolchains expect each quantized operator to have a DequantizeLinear of its own.
    if (isRandom(node) || node.op.ends_with("uantizeLinear") || !node.subgraphs().empty()
        || !operatorInfo(node.op, node.domain, INT32_MAX))
        return {};
    Values inputs = node.inputs;
    if (node.is("Add") || node.is("Mul"))
        std::ranges::sort(inputs);
    std::string key = std::to_string(node.graph.index) + node.qualifiedOp();
    for (const ValueId input : inputs)
        key += ',' + std::to_string(input.index);
    for (const ValueId output : node.outputs)
        key += output ? '+' : '-';
    for (const Attribute &attribute : node.attributes) {
        const wire::Rope encoded = encodeShallowAttribute(attribute);
        if (!encoded.splices.empty())
            return {};
        key += encoded.bytes;
    }
    NodeId &earlier = m_nodes[key];
    if (model.contains(earlier) && earlier != id)
        return model.node(earlier).outputs;
    earlier = id;
    return {};
}

Values EarlierResults::sameDimensions(NodeId id)
{
    const Model &model = m_rewriter.model();
    const Node &node = model.node(id);
    const Fact &fact = m_rewriter.fact(node.output(0));
    if (node.outputs.size() != 1 || !fact.values || !isInteger(fact.type.element)
        || !isFullyKnown(*fact.dims()))
        return {};
    ValueId &earlier = m_dimensions[{node.graph, &fact}];
    if (earlier && model.value(earlier).producer && earlier != node.output(0))
        return {earlier};
    earlier = node.output(0);
    return {};
}

void mergeEqualInitializers(Rewriter &rewriter, int64_t mostBytes)
{
    const Model &model = rewriter.model();
    for (const GraphId graph : model.allGraphs()) {
        // The first elements tell almost all weights apart without reading them.
        std::unordered_map<std::string, Values> lookalikes;
        for (const ValueId id : Values(model.graph(graph).initializers)) {
            const TensorPtr tensor = model.value(id).initializer && !model.value(id).isInput
                                         ? model.value(id).initializer
                                         : nullptr;
            if (!tensor || !tensor->byteCount() || tensor->byteCount() > mostBytes
                || tensor->isSparse() || !model.value(id).outputOf.empty())
                continue;
            const Result<Elements> head = readElements(*tensor, 64);
            if (!head)
                continue;
            Values &earlier = lookalikes[tensor->type().text() + head->bytes];
            const auto equal = std::ranges::find_if(earlier, [&](ValueId other) {
                const auto bytesOf = [](const Tensor &each) {
                    return readElements(each).map(
                        [](Elements &&all) { return std::move(all.bytes); });
                };
                const auto own = tensor->count() <= 64 ? Result<std::string>() : bytesOf(*tensor);
                return tensor->count() <= 64
                       || (own && own == bytesOf(*model.value(other).initializer));
            });
            if (equal == earlier.end()) {
                earlier.resize(std::min<size_t>(earlier.size(), 16));
                earlier.push_back(id);
                continue;
            }
            rewriter.edit().replaceUses(id, *equal);
            rewriter.edit().setInitializer(id, nullptr);
            rewriter.count(constantMerging());
        }
    }
}

const ChangeKind &constantMerging()
{
    static const ChangeKind kind{Phrase::tr("Merge equal constants"), "merge-equal-constants"};
    return kind;
}

Rewrites duplicatePasses()
{
    const ChangeKind &nodes = EarlierResults::mergingNodes();
    const ChangeKind &dimensions = EarlierResults::sharingDimensions();
    const auto mergeConstants = [](Rewriter &rewriter, const Diagnosis &) {
        mergeEqualInitializers(rewriter, INT64_MAX);
    };
    return {
        Pass{.id = nodes.id,
             .title = nodes.title,
             .run = Pass::editing(mergeEverywhere<&EarlierResults::mergeEqualNode>)},
        Pass{.id = dimensions.id,
             .title = dimensions.title,
             .run = Pass::editing(mergeEverywhere<&EarlierResults::shareDimensions>)},
        Pass{.id = constantMerging().id,
             .title = constantMerging().title,
             .run = Pass::editing(mergeConstants)},
    };
}

} // namespace opmend
