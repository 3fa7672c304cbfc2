#include "nodechange.h"

#include "core/model/queries.h"
#include "core/ops/operators.h"

namespace opmend {
namespace {

const OperatorInfo *schemaInForce(const Model &model, const Node &node)
{
    const auto opset = importedVersion(model.opsets(node.graph), node.domain);
    return operatorInfo(node.op, node.domain, opset.value_or(1));
}

std::vector<ValueId> computedInputs(const Model &model, const Node &node)
{
    std::vector<ValueId> inputs = node.inputs;
    std::erase_if(inputs, [&](ValueId id) { return !id || storedTensor(model, id); });
    return inputs;
}

int64_t rankOrMinusOne(const AnalysedModel &at, ValueId id)
{
    const std::optional<Shape> &shape = at.analysis.type(id).shape;
    return shape ? std::ssize(*shape) : -1;
}

/// A stored tensor's shape and, if it is small, its elements; nothing for any other.
std::string storedContent(const AnalysedModel &at, ValueId id)
{
    if (!storedTensor(at.model, id))
        return {};
    const Fact &fact = at.analysis.fact(id);
    std::string text = fact.type.text();
    for (const Scalar &value : fact.values.value_or(Scalars()))
        text += ' ' + value.text();
    return text;
}

} // namespace

Heirs::Heirs(const Model &then, const Model &now)
    : m_then(then)
    , m_now(now)
{}

std::vector<NodeId> Heirs::of(NodeId old)
{
    const Node &node = m_then.node(old);
    if (m_now.contains(old))
        return m_now.node(old).op == node.op ? std::vector{old} : std::vector<NodeId>();
    std::vector<ValueId> results = node.outputs;
    std::erase_if(results, [&](ValueId id) { return !id || !m_now.contains(id); });
    return results.empty() ? copiesOf(node) : behind(results, node);
}

/// A rewrite keeps a node's results, and computes them by new nodes from tensors that were there.
std::vector<NodeId> Heirs::behind(std::vector<ValueId> results, const Node &old) const
{
    std::vector<NodeId> heirs;
    std::set<NodeId> seen;
    while (!results.empty()) {
        const NodeId id = m_now.value(results.back()).producer;
        results.pop_back();
        if (!id || m_then.contains(id) || !seen.insert(id).second)
            continue;
        if (m_now.node(id).qualifiedOp() == old.qualifiedOp())
            heirs.push_back(id);
        std::ranges::copy_if(valuesRead(m_now, id), std::back_inserter(results),
                             [&](ValueId read) { return !m_then.contains(read); });
    }
    return heirs;
}

/// Where its tensors have gone too, only the name is left to go by. Inlining and unrolling drop
/// even that.
std::vector<NodeId> Heirs::copiesOf(const Node &old)
{
    if (!m_newNodes) {
        m_newNodes.emplace();
        for (const NodeId id : m_now.allNodes()) {
            if (!m_then.contains(id))
                (*m_newNodes)[m_now.node(id).qualifiedOp()].push_back(id);
        }
    }
    std::vector<NodeId> copies = (*m_newNodes)[old.qualifiedOp()];
    const bool wasInner = old.graph != m_then.mainGraph();
    std::erase_if(copies, [&](NodeId id) {
        const Node &copy = m_now.node(id);
        if (!old.name.empty() && copy.name == old.name)
            return false;
        const bool isAnothersHeir = copy.output(0) && m_then.contains(copy.output(0));
        return !wasInner || (isAnothersHeir && m_now.contains(old.graph));
    });
    return copies;
}

NodeChange::NodeChange(const AnalysedModel &then, NodeId old, const AnalysedModel &now, NodeId heir)
    : m_then(then)
    , m_now(now)
    , m_old(then.model.node(old))
    , m_heir(now.model.node(heir))
    , m_isRespelt(schemaInForce(then.model, m_old) != schemaInForce(now.model, m_heir))
{}

template<typename Describe>
bool NodeChange::changesTensors(const Describe &describe) const
{
    const auto differ = [&](const std::vector<ValueId> &before, const std::vector<ValueId> &after) {
        for (size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
            if (before[i] && after[i] && describe(m_then, before[i]) != describe(m_now, after[i]))
                return true;
        }
        return false;
    };
    if (differ(m_old.outputs, m_heir.outputs))
        return true;
    // Between versions of an operator, its constant operands come, go and move.
    return m_isRespelt
               ? differ(computedInputs(m_then.model, m_old), computedInputs(m_now.model, m_heir))
               : differ(m_old.inputs, m_heir.inputs);
}

bool NodeChange::changesTypes() const
{
    return changesTensors([](const AnalysedModel &at, ValueId id) {
        return std::pair(at.analysis.type(id).kind, at.analysis.type(id).element);
    });
}

bool NodeChange::changesRanks() const
{
    return changesTensors(rankOrMinusOne);
}

bool NodeChange::changesSizes() const
{
    return changesTensors(
        [](const AnalysedModel &at, ValueId id) { return at.analysis.type(id).text(); });
}

bool NodeChange::changesAttribute(const std::string &name) const
{
    const Attribute *before = m_old.attribute(name);
    const Attribute *after = m_heir.attribute(name);
    if (before && after)
        return before->items<GraphId>().empty() && before->content != after->content;
    if (before == after)
        return false;
    const OperatorInfo *lacking =
        before ? schemaInForce(m_now.model, m_heir) : schemaInForce(m_then.model, m_old);
    return !lacking || std::ranges::none_of(lacking->inputs, [&](const auto &input) {
        return display(input.name).toLower() == display(name);
    });
}

bool NodeChange::storesMoreInputs() const
{
    return computedInputs(m_now.model, m_heir).size() < computedInputs(m_then.model, m_old).size();
}

bool NodeChange::makesShapesStatic() const
{
    const auto isStaticAround = [](const Analysis &analysis, const Node &node) {
        const auto isFixed = [&](ValueId id) { return !id || hasStaticShape(analysis, id); };
        return std::ranges::all_of(node.inputs, isFixed)
               && std::ranges::all_of(node.outputs, isFixed);
    };
    return !isStaticAround(m_then.analysis, m_old) && isStaticAround(m_now.analysis, m_heir);
}

bool NodeChange::changesForm() const
{
    if (changesTypes() || changesRanks() || storesMoreInputs() || makesShapesStatic())
        return true;
    if (m_isRespelt)
        return false;
    const auto isChanged = [&](const Attribute &each) { return changesAttribute(each.name); };
    const auto connected = [](const Node &node) {
        return std::ranges::count_if(node.inputs, [](ValueId id) { return bool(id); });
    };
    return connected(m_old) != connected(m_heir) || changesTensors(storedContent)
           || std::ranges::any_of(m_old.attributes, isChanged)
           || std::ranges::any_of(m_heir.attributes, isChanged);
}

bool hasStaticShape(const Analysis &analysis, ValueId id)
{
    return analysis.type(id).shape && isStatic(*analysis.type(id).shape);
}

} // namespace opmend
