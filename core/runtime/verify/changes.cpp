#include "changes.h"

#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "core/runtime/process/tensors.h"

#include <unordered_map>

namespace opmend {
namespace {

/// Large weights in two places are not read: a node that is taken for changed is only proved too.
bool areKnownEqual(const TensorPtr &a, const TensorPtr &b)
{
    constexpr int64_t mostElementsRead = 1 << 16;
    return a && b && (a == b || (a->count() <= mostElementsRead && holdSameElements(*a, *b)));
}

/// PyTorch shares equal weights through an Identity.
TensorPtr weightBehind(const Model &model, ValueId id)
{
    const NodeId producer = model.value(id).producer;
    return heldTensor(model, producer && model.node(producer).is("Identity")
                                 ? model.node(producer).input(0)
                                 : id);
}

class ChangeFinder
{
public:
    ChangeFinder(const Model &original, const Model &edited, bool sharesHistory)
        : m_original(original)
        , m_edited(edited)
        , m_sharesHistory(sharesHistory)
        , m_changes{.originalValues = edited.valueMap<ValueId>(),
                    .originalNodes = edited.nodeMap<NodeId>()}
        , m_twinValues(edited.valueMap<ValueId>())
        , m_isKept(original.nodeMap<uint8_t>())
    {}

    Changes find() &&
    {
        differs(m_edited.mainGraph(), m_original.mainGraph());
        m_changes.graphs.erase(m_edited.mainGraph());
        for (const GraphId function : m_edited.header().functions)
            functionDiffers(function);
        for (const NodeId id : m_original.allNodes()) {
            if (!m_isKept.at(id) && !m_original.node(id).is("Constant"))
                m_changes.formerNodes.push_back(id);
        }
        return std::move(m_changes);
    }

private:
    bool differs(GraphId graph, GraphId former)
    {
        m_changes.originalGraphs[graph] = former;
        if (former)
            pairValues(graph, former);
        bool hasChange = !former;
        for (const NodeId id : runningOrder(m_edited, graph).nodes) {
            const Node &node = m_edited.node(id);
            // Its readers answer for it.
            if (constantTensor(node))
                continue;
            const NodeId twin = twinOf(id);
            const NodeId counterpart = m_changes.originalNodes[id] =
                twin ? twin : counterpartOf(id);
            const bool hasInnerChange = innerGraphsDiffer(node, counterpart);
            if (twin && !hasInnerChange)
                noteTwins(node, m_original.node(twin));
            if (!hasInnerChange && counterpart && isSame(node, m_original.node(counterpart))
                && hasSameOutputs(node, m_original.node(counterpart))) {
                m_isKept[counterpart] = true;
            } else {
                m_changes.nodes.push_back(id);
                hasChange = true;
            }
        }
        hasChange =
            hasChange
            || !std::ranges::equal(m_edited.graph(graph).outputs, m_original.graph(former).outputs,
                                   std::bind_front(&ChangeFinder::isSameValue, this),
                                   &Declaration::value, &Declaration::value);
        if (hasChange)
            m_changes.graphs.insert(graph);
        return hasChange;
    }

    void pairValues(GraphId graph, GraphId former)
    {
        std::unordered_map<std::string_view, ValueId> byName;
        if (!m_sharesHistory) {
            for (const ValueId id : valuesOf(m_original, former))
                byName[m_original.value(id).name] = id;
        }
        for (const ValueId id : valuesOf(m_edited, graph)) {
            const std::string &name = m_edited.value(id).name;
            if (!m_sharesHistory)
                m_changes.originalValues[id] = byName[name];
            else if (m_original.contains(id) && m_original.value(id).name == name
                     && m_original.value(id).graph == former)
                m_changes.originalValues[id] = id;
        }
    }

    static std::vector<ValueId> valuesOf(const Model &model, GraphId graph)
    {
        std::vector<ValueId> values = model.initializers(graph);
        for (const Declaration &input : model.graph(graph).inputs)
            values.push_back(input.value);
        for (const NodeId id : model.nodes(graph))
            std::ranges::copy_if(model.node(id).outputs, std::back_inserter(values),
                                 [](ValueId output) { return bool(output); });
        return values;
    }

    NodeId counterpartOf(NodeId id) const
    {
        if (m_sharesHistory && m_original.contains(id))
            return id;
        for (const ValueId output : m_edited.node(id).outputs) {
            if (const ValueId former = m_changes.originalValues.at(output))
                return m_original.value(former).producer;
        }
        return {};
    }

    /// For a node that has no counterpart of its kind: the one node of the original that does the
    /// same to the same values. Inlining a branch makes such copies under new names.
    NodeId twinOf(NodeId id) const
    {
        constexpr size_t mostReaders = 64;
        const Node &node = m_edited.node(id);
        if (const NodeId counterpart = counterpartOf(id);
            isRandom(node) || (counterpart && isSame(node, m_original.node(counterpart))))
            return {};
        const auto computed = std::ranges::find_if(
            node.inputs, [&](ValueId input) { return input && !weightBehind(m_edited, input); });
        if (computed == node.inputs.end())
            return {};
        std::set<NodeId> twins;
        for (const ValueId former :
             {m_changes.originalValues.at(*computed), m_twinValues.at(*computed)}) {
            if (!former || m_original.value(former).uses.size() > mostReaders)
                continue;
            for (const Use &use : m_original.value(former).uses) {
                const bool isGone =
                    !m_isKept.at(use.node) && !(m_sharesHistory && m_edited.contains(use.node));
                if (isGone && isSame(node, m_original.node(use.node)))
                    twins.insert(use.node);
            }
        }
        const bool isClear = twins.size() == 1 || (!twins.empty() && node.subgraphs().empty());
        return isClear ? *twins.begin() : NodeId();
    }

    void noteTwins(const Node &node, const Node &twin)
    {
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            if (node.outputs[i])
                m_twinValues[node.outputs[i]] = twin.output(i);
        }
    }

    /// A value that the original computes in another way has yet to be compared.
    bool hasSameOutputs(const Node &node, const Node &former) const
    {
        return std::ranges::equal(node.outputs, former.outputs, [&](ValueId output, ValueId other) {
            const ValueId paired = m_changes.originalValues.at(output);
            return (paired ? paired : m_twinValues.at(output)) == other;
        });
    }

    bool innerGraphsDiffer(const Node &node, NodeId counterpart)
    {
        const GraphId function = m_edited.calledFunction(node);
        bool hasChange = function && functionDiffers(function);
        for (const Attribute &attribute : node.attributes) {
            for (const GraphId graph : attribute.items<GraphId>())
                hasChange |= differs(graph, formerGraph(node, attribute, counterpart));
        }
        return hasChange;
    }

    /// A branch is the same branch only under the same condition.
    GraphId formerGraph(const Node &node, const Attribute &attribute, NodeId counterpart) const
    {
        if (!counterpart || !attribute.as<GraphId>())
            return {};
        const Node &former = m_original.node(counterpart);
        const GraphId graph = former.attributeOr(attribute.name, GraphId());
        const bool isSameChoice = !node.is("If") || isSameValue(node.input(0), former.input(0))
                                  || (m_sharesHistory && graph == *attribute.as<GraphId>());
        return former.op == node.op && isSameChoice ? graph : GraphId();
    }

    bool functionDiffers(GraphId function)
    {
        // One that calls itself is met again before it has an answer.
        if (!m_changes.originalGraphs.contains(function)) {
            const Graph &body = m_edited.graph(function);
            const GraphId former = m_original.calledFunction({.op = body.name,
                                                              .domain = body.function->domain,
                                                              .overload = body.function->overload});
            if (!differs(function, former) && !hasSameSignature(body, m_original.graph(former)))
                m_changes.graphs.insert(function);
        }
        return m_changes.graphs.contains(function);
    }

    bool hasSameSignature(const Graph &body, const Graph &former) const
    {
        return std::ranges::equal(body.function->defaults, former.function->defaults,
                                  isSameAttribute)
               && std::ranges::equal(body.inputs, former.inputs,
                                     std::bind_front(&ChangeFinder::isSameValue, this),
                                     &Declaration::value, &Declaration::value);
    }

    bool isSame(const Node &node, const Node &former) const
    {
        return node.op == former.op && node.domain == former.domain
               && node.overload == former.overload
               && std::ranges::equal(node.inputs, former.inputs,
                                     std::bind_front(&ChangeFinder::isSameValue, this))
               && node.outputs.size() == former.outputs.size()
               && std::ranges::equal(node.attributes, former.attributes, isSameAttribute)
               && hasSameVersion(node, former);
    }

    bool hasSameVersion(const Node &node, const Node &former) const
    {
        const int64_t now = importedVersion(m_edited.opsets(node.graph), node.domain).value_or(0);
        const int64_t then =
            importedVersion(m_original.opsets(former.graph), node.domain).value_or(0);
        if (now == then)
            return true;
        const OperatorInfo *info = operatorInfo(node.op, node.domain, now);
        const OperatorInfo *formerInfo = operatorInfo(node.op, node.domain, then);
        return info && formerInfo && info->since == formerInfo->since;
    }

    bool isSameValue(ValueId value, ValueId former) const
    {
        if (!value || !former)
            return !value && !former;
        const TensorPtr held = weightBehind(m_edited, value);
        const TensorPtr heldFormerly = weightBehind(m_original, former);
        if (held)
            return areKnownEqual(held, heldFormerly);
        return !heldFormerly
               && (m_changes.originalValues.at(value) == former
                   || m_twinValues.at(value) == former);
    }

    /// Graphs are compared apart.
    static bool isSameAttribute(const Attribute &a, const Attribute &b)
    {
        if (a.name != b.name || a.type != b.type || a.reference != b.reference)
            return false;
        if (!a.items<TensorPtr>().empty())
            return std::ranges::equal(a.items<TensorPtr>(), b.items<TensorPtr>(), areKnownEqual);
        return !a.items<GraphId>().empty() || a.content == b.content;
    }

    const Model &m_original;
    const Model &m_edited;
    bool m_sharesHistory;
    Changes m_changes;
    IdMap<ValueId, ValueId> m_twinValues;
    IdMap<NodeId, uint8_t> m_isKept;
};

} // namespace

Changes Changes::between(const Model &original, const Model &edited, bool sharesHistory)
{
    return ChangeFinder(original, edited, sharesHistory).find();
}

} // namespace opmend
