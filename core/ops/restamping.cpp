#include "restamping.h"

#include "core/io/codec/newerfields.h"
#include "core/model/queries.h"
#include "inference.h"
#include "irversions.h"
#include "nodeform.h"
#include "operators.h"
#include "revisions.h"

namespace opmend {
namespace {

/// Follows the types through a model, and holds each node against its operator's older version.
class Restamping
{
public:
    Restamping(const Model &model, int64_t opset, int64_t irVersion)
        : m_model(model)
        , m_opset(opset)
        , m_irVersion(irVersion)
        , m_edit(model)
        , m_types(model.valueMap<ValueType>())
    {}

    std::optional<Model> run() &&
    {
        std::vector<GraphId> roots = m_model.header().functions;
        roots.push_back(m_model.mainGraph());
        for (const GraphId root : roots) {
            walk(root, {});
            Opsets imports = m_model.opsets(root);
            for (OpsetImport &each : imports) {
                if (isStandardDomain(each.domain))
                    each.version = std::min(each.version, m_opset);
            }
            m_edit.setImports(root, imports);
        }
        const auto typeOf = [&](ValueId id) { return m_types[id]; };
        if (!m_isAlike)
            return std::nullopt;
        if (m_model.header().irVersion > m_irVersion) {
            if (irVersionForContent(m_model, typeOf) > m_irVersion)
                return std::nullopt;
            dropFieldsNewerThan(m_edit, m_irVersion);
            m_edit.header().irVersion = m_irVersion;
        }
        return std::move(m_edit).commit({}).after;
    }

private:
    std::vector<ValueType> walk(GraphId id, const std::vector<ValueType> &inputs)
    {
        const Graph &graph = m_model.graph(id);
        m_walked.insert(id);
        for (const auto *list : {&graph.valueInfo, &graph.outputs, &graph.inputs}) {
            for (const Declaration &each : *list)
                learn(each.value, each.type);
        }
        for (size_t i = 0; i < std::min(inputs.size(), graph.inputs.size()); ++i)
            learn(graph.inputs[i].value, inputs[i]);
        for (const ValueId value : graph.initializers)
            learn(value, m_model.value(value).initializer->type());
        for (const NodeId node : runningOrder(m_model, id).nodes)
            visit(node);
        std::vector<ValueType> outputs;
        outputs.reserve(graph.outputs.size());
        for (const Declaration &output : graph.outputs)
            outputs.push_back(m_types[output.value]);
        return outputs;
    }

    void learn(ValueId id, const ValueType &type)
    {
        if (id && type.isComplete())
            m_types[id] = type;
    }

    void visit(NodeId id)
    {
        const Node &node = m_model.node(id);
        const int64_t opset = importedVersion(m_model.opsets(node.graph), node.domain).value_or(0);
        std::vector<Operand> operands;
        operands.reserve(node.inputs.size());
        for (const ValueId input : node.inputs)
            operands.push_back({input ? m_types[input] : ValueType()});

        std::vector<ValueType> types;
        if (const TensorPtr tensor = constantTensor(node)) {
            types = {tensor->type()};
        } else if (isSelfContained(m_model, node) && fitsSchema(node, opset)) {
            const auto inside = [&](GraphId body, const auto &inputs) {
                return walk(body, inputs);
            };
            types = inferTypes(node, opset, operands, inside).value_or(types);
        }
        for (size_t i = 0; i < std::min(types.size(), node.outputs.size()); ++i)
            learn(node.outputs[i], types[i]);
        for (const GraphId body : node.subgraphs()) {
            if (!m_walked.contains(body))
                walk(body, {});
        }
        if (isStandardDomain(node.domain) && opset > m_opset && !m_model.calledFunction(node))
            m_isAlike = m_isAlike && lower(id, opset, operands);
    }

    bool lower(NodeId id, int64_t from, const std::vector<Operand> &operands)
    {
        Node node = m_model.node(id);
        const OperatorInfo *older = operatorInfo(node.op, "", m_opset);
        if (!isKnownOpset("", from) || (older && older->since > m_opset))
            return false;
        if (older == operatorInfo(node.op, "", from))
            return true;
        if (!meansTheSame(node, operands.empty() ? ElementType() : operands[0].type.element, from,
                          m_opset))
            return false;
        dropIdleAttributes(node, from, m_opset);
        if (!fitsSchema(node, m_opset) || !givesAllowedTypes(node, *older))
            return false;
        if (node.attributes.size() != m_model.node(id).attributes.size())
            m_edit.updateNode(id, node);
        // A stored shape can be stale, which is no fault of the older version.
        return !node.subgraphs().empty() || !isSelfContained(m_model, node)
               || inferTypes(node, m_opset, operands) || !inferTypes(node, from, operands);
    }

    bool givesAllowedTypes(const Node &node, const OperatorInfo &info)
    {
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            if (node.outputs[i] && !info.output(i).allows(m_types[node.outputs[i]]))
                return false;
        }
        return true;
    }

    const Model &m_model;
    int64_t m_opset;
    int64_t m_irVersion;
    Transaction m_edit;
    IdMap<ValueId, ValueType> m_types;
    std::set<GraphId> m_walked;
    bool m_isAlike = true;
};

} // namespace

std::optional<Model> restamped(const Model &model, int64_t newestOpset, int64_t newestIr)
{
    const auto isNewer = [&](GraphId root) { return model.standardOpset(root) > newestOpset; };
    if (model.header().irVersion <= newestIr && !isNewer(model.mainGraph())
        && std::ranges::none_of(model.header().functions, isNewer))
        return model;
    if (model.header().irVersion > newestIrVersion())
        return std::nullopt;
    return Restamping(model, newestOpset, newestIr).run();
}

} // namespace opmend
