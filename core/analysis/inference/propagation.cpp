#include "core/analysis/analysis.h"
#include "core/model/queries.h"
#include "core/ops/nodeform.h"
#include "dependence.h"
#include "nodeinference.h"
#include "smallestsizes.h"

namespace opmend {
namespace {

using Facts = std::vector<FactPtr>;

bool hasReferences(const Node &node)
{
    return std::ranges::any_of(node.attributes,
                               [](const Attribute &each) { return !each.reference.empty(); });
}

ValueType withSmallestSizes(ValueType type, const DimSizes &sizes)
{
    if (!type.shape)
        return type;
    for (Dim &dim : *type.shape) {
        std::map<std::string, Dim> symbols;
        for (const auto &[name, former] : symbolsOf(dim))
            symbols[name] = Dim::symbol(name, sizes.contains(name) ? sizes.at(name) : 0);
        dim = substituted(dim, symbols);
    }
    return type;
}

/// Walks the graphs in running order. A loop's body or a function is walked for each set of inputs
/// that it meets, and keeps what was true every time.
class Propagation
{
public:
    Propagation(const Model &model, const Cancellation &cancellation)
        : m_model(model)
        , m_cancellation(cancellation)
        , m_unknown(m_inference.unknown())
        , m_current{model.valueMap(m_unknown), model.valueMap<Dependence>(),
                    model.valueMap<ValueType>()}
        , m_common(model.valueMap<FactPtr>())
    {}

    Analysis run(const std::vector<ValueType> &inputTypes, const DimSizes &smallestSizes) &&
    {
        m_current.smallestSizes = smallestSizes;
        for (const GraphId id : m_model.allGraphs()) {
            const Graph &graph = m_model.graph(id);
            for (const auto *list : {&graph.valueInfo, &graph.outputs, &graph.inputs}) {
                for (const Declaration &each : *list)
                    m_current.declared[each.value] = each.type;
            }
        }
        Facts inputs;
        for (const ValueType &type : inputTypes)
            inputs.push_back(m_inference.intern({withSmallestSizes(type, smallestSizes)}));
        walk(m_model.mainGraph(), inputs);
        for (const GraphId body : m_model.header().functions) {
            if (!m_walked.contains(body))
                walk(body, {});
        }
        for (const ValueId id : m_model.allValues())
            m_current.facts[id] = m_common.at(id) ? m_common.at(id) : m_unknown;
        std::erase_if(m_current.untakenBranches, [&](GraphId id) { return m_taken.contains(id); });
        return std::move(m_current);
    }

private:
    enum class Reach { Always, Maybe, Never };

    struct Call
    {
        GraphId body;
        Node node; ///< With its own references resolved.
    };

    Facts walk(GraphId id, const Facts &inputs)
    {
        const Graph &graph = m_model.graph(id);
        m_walked.insert(id);
        for (size_t i = 0; i < graph.inputs.size(); ++i) {
            const bool isGiven = i < inputs.size() && inputs[i] != m_unknown;
            set(graph.inputs[i].value, isGiven ? inputs[i] : claimed(graph.inputs[i].value), {});
        }
        for (const ValueId value : graph.initializers) {
            if (const TensorPtr tensor = storedTensor(m_model, value)) {
                m_common[value] = nullptr;
                set(value, m_inference.intern(Fact::of(*tensor)), {Constness::Constant});
            }
        }
        for (const NodeId node : runningOrder(m_model, id).nodes) {
            if (!m_cancellation.isRequested())
                visit(node);
        }
        Facts outputs;
        for (const Declaration &output : graph.outputs)
            outputs.push_back(m_current.facts.at(output.value) ? m_current.facts.at(output.value)
                                                               : m_unknown);
        return outputs;
    }

    void visit(NodeId id)
    {
        const NodeFacts stored = m_current.nodeFacts(m_model, id);
        const Node &node = stored.node;
        const std::optional<Node> resolved = inThisCall(stored);
        const NodeFacts facts{resolved ? *resolved : node, stored.opset, stored.inputs};

        NodeOutcome outcome = outcomeOf(facts);
        for (const GraphId subgraph : node.subgraphs()) {
            if (!m_walked.contains(subgraph))
                walk(subgraph, {});
        }
        report(id, std::move(outcome.findings));
        outcome.outputs.resize(node.outputs.size(), m_unknown);
        const std::optional<Dependence> dependence = nodeDependence(m_model, m_current, id);
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            if (!node.outputs[i])
                continue;
            const FactPtr &inferred = outcome.outputs[i];
            const FactPtr fact = inferred == m_unknown ? claimed(node.outputs[i]) : inferred;
            set(node.outputs[i], fact, outputDependence(dependence, *fact));
        }
    }

    NodeOutcome outcomeOf(const NodeFacts &facts)
    {
        const Node &node = facts.node;
        const Opsets &imports = m_model.opsets(node.graph);
        if (const GraphId body = m_model.calledFunction(node))
            return call(body, facts);
        if (hasReferences(node))
            return {};
        if (node.subgraphs().empty())
            return m_inference.infer(facts, imports);
        if (node.is("If") && fitsSchema(node, facts.opset))
            return branch(facts);
        Facts carried;
        NodeOutcome outcome = m_inference.infer(
            facts, imports, [&](GraphId body, const std::vector<ValueType> &types) {
                Facts inputs;
                for (const ValueType &type : types)
                    inputs.push_back(m_inference.intern({type}));
                const Facts results =
                    node.is("Loop") ? iterate(body, facts, carried) : walk(body, inputs);
                std::vector<ValueType> outputs;
                for (const FactPtr &output : results)
                    outputs.push_back(output->type);
                return outputs;
            });
        // ONNX drops the shapes of what a loop carries, since they may change with each turn.
        for (size_t i = 0; i < std::min(carried.size(), outcome.outputs.size()); ++i) {
            if (outcome.findings.empty() && carried[i]->type.shape)
                outcome.outputs[i] = carried[i];
        }
        return outcome;
    }

    NodeOutcome branch(const NodeFacts &facts)
    {
        const auto condition = facts.inputs[0]->integers();
        const bool isDecided = condition && condition->size() == 1;
        NodeOutcome outcome;
        for (const bool isThen : {true, false}) {
            const GraphId body =
                facts.node.attributeOr(isThen ? "then_branch" : "else_branch", GraphId());
            const bool isTaken = !isDecided || (condition->front() != 0) == isThen;
            const Reach outer = m_reach;
            if (isTaken) {
                m_taken.insert(body);
                m_reach = std::max(outer, isDecided ? Reach::Always : Reach::Maybe);
            } else {
                m_current.untakenBranches.insert(body);
                m_reach = Reach::Never;
            }
            const Facts outputs = walk(body, {});
            m_reach = outer;
            if (outputs.size() != facts.node.outputs.size()) {
                return {.findings = {{.code = Code::OutputCount,
                                      .message = Tr::tr("If has %1 outputs, but a branch gives %2.")
                                                     .arg(facts.node.outputs.size())
                                                     .arg(outputs.size())}}};
            }
            if (isTaken && outcome.outputs.empty())
                outcome.outputs = outputs;
            else if (isTaken)
                joinBranches(outcome, outputs);
        }
        return outcome;
    }

    void joinBranches(NodeOutcome &outcome, const Facts &others)
    {
        for (size_t i = 0; i < others.size(); ++i) {
            const ValueType &a = outcome.outputs[i]->type;
            const ValueType &b = others[i]->type;
            if (a.isTensor() && b.isTensor() && a.isComplete() && b.isComplete()
                && a.element != b.element) {
                outcome.findings.push_back(
                    {.code = Code::InputType,
                     .message = Tr::tr("The branches of If give %1 and %2 for one output.")
                                    .arg(display(a.text()), display(b.text()))});
            }
            outcome.outputs[i] = common(outcome.outputs[i], others[i]);
        }
    }

    /// Widens the types that a loop carries until another turn would not change them. `carried`
    /// gets those types, which hold after any number of turns.
    Facts iterate(GraphId body, const NodeFacts &loop, Facts &carried)
    {
        Facts inputs{m_inference.intern({ValueType::tensor(ElementType::Int64, Shape())}),
                     m_inference.intern({ValueType::tensor(ElementType::Bool)})};
        // Each level of nesting multiplies the walks.
        constexpr int deepestWithShapes = 3;
        const bool keepsShapes = ++m_loopDepth <= deepestWithShapes;
        for (size_t i = 2; i < loop.inputs.size(); ++i) {
            ValueType type = loop.has(i) ? loop.inputs[i]->type : ValueType();
            if (!keepsShapes)
                type = type.isTensor() ? ValueType::tensor(type.element) : ValueType();
            inputs.push_back(m_inference.intern({type}));
        }
        Facts outputs;
        Facts previous;
        do {
            previous = inputs;
            outputs = walk(body, inputs);
            for (size_t i = 2; i < std::min(inputs.size(), outputs.size() + 1); ++i)
                inputs[i] = common(inputs[i], outputs[i - 1]);
        } while (keepsShapes && previous != inputs);
        --m_loopDepth;
        carried.assign(inputs.begin() + 2, inputs.end());
        return outputs;
    }

    NodeOutcome call(GraphId body, const NodeFacts &facts)
    {
        const auto invalid = [&](Code code, const QString &message) {
            return NodeOutcome{
                .findings = {{.code = code, .message = message.arg(display(facts.node.op))}}};
        };
        const Graph &function = m_model.graph(body);
        constexpr size_t deepestCall = 100;
        if (std::ranges::count(m_calls, body, &Call::body) > 0 || m_calls.size() > deepestCall)
            return invalid(Code::FunctionRecursive,
                           Tr::tr("The function %1 calls itself, or calls nest too deeply."));
        if (facts.inputs.size() > function.inputs.size()
            || facts.node.outputs.size() > function.outputs.size())
            return invalid(Code::InputCount,
                           Tr::tr("The call has more inputs or outputs than the function %1."));
        if (facts.opset < 0)
            return {.findings = checkNodeForm(facts.node, m_model.opsets(facts.node.graph))};

        const std::string signature = NodeInference::signature(facts);
        if (!m_callResults.contains(signature)) {
            Facts inputs = facts.inputs;
            inputs.resize(function.inputs.size());
            m_calls.push_back({body, facts.node});
            m_callResults[signature] = walk(body, inputs);
            m_calls.pop_back();
        }
        return {m_callResults[signature]};
    }

    /// A node of a function body with the caller's attributes, and without the inputs it left out.
    std::optional<Node> inThisCall(const NodeFacts &facts) const
    {
        if (m_calls.empty())
            return std::nullopt;
        const Call &current = m_calls.back();
        Node node = facts.node;
        node.attributes =
            resolvedAttributes(node, current.node, m_model.graph(current.body).function->defaults);
        for (size_t i = 0; i < node.inputs.size(); ++i) {
            if (!facts.has(i))
                node.inputs[i] = {};
        }
        return node;
    }

    /// Of what the file claims, only the element type is believed.
    FactPtr claimed(ValueId id)
    {
        const ValueType &claim = m_current.declared.at(id);
        return claim.isTensor() ? m_inference.intern({ValueType::tensor(claim.element)})
                                : m_unknown;
    }

    FactPtr common(const FactPtr &a, const FactPtr &b)
    {
        return a == b ? a : m_inference.intern({commonType(a->type, b->type)});
    }

    /// A null fact is a function's input that this call leaves out.
    void set(ValueId id, const FactPtr &fact, Dependence dependence)
    {
        m_current.facts[id] = fact;
        if (!fact)
            return;
        if (!m_common.at(id) || dependence.constness > m_current.constness(id))
            m_current.dependences[id] = dependence;
        m_common[id] = m_common.at(id) ? common(m_common.at(id), fact) : fact;
    }

    void report(NodeId id, Findings findings)
    {
        for (Finding &finding : findings) {
            // Exporters guard with If the very shapes on which a branch would fail.
            if (finding.code == Code::ShapeMismatch && m_reach != Reach::Always) {
                if (m_reach == Reach::Never)
                    continue;
                finding.verdict = Verdict::Doubtful;
                finding.message += ' ' + Tr::tr("This matters only if its branch is taken.");
            }
            finding.node = id;
            if (m_reported.emplace(id, finding.message).second)
                m_current.findings.push_back(std::move(finding));
        }
    }

    const Model &m_model;
    const Cancellation &m_cancellation;
    NodeInference m_inference;
    FactPtr m_unknown;
    Analysis m_current;
    IdMap<ValueId, FactPtr> m_common;
    std::set<GraphId> m_walked;
    std::set<GraphId> m_taken;
    std::set<std::pair<NodeId, QString>> m_reported;
    std::vector<Call> m_calls;
    std::unordered_map<std::string, Facts> m_callResults;
    Reach m_reach = Reach::Always;
    int m_loopDepth = 0;
};

} // namespace

Analysis inferFacts(const Model &model, const Cancellation &cancellation)
{
    const std::vector<ValueType> inputs = inputTypes(model);
    const bool isDynamic = std::ranges::any_of(
        inputs, [](const ValueType &type) { return type.shape && !isStatic(*type.shape); });
    Analysis analysis = Propagation(model, cancellation).run(inputs, {});
    // Sizes that cannot be 0 make shapes plainer, and those may show more such sizes.
    constexpr int mostRepeats = 2;
    for (int repeat = 0; isDynamic && repeat < mostRepeats; ++repeat) {
        const DimSizes sizes = smallestSizesOf(model, analysis);
        if (sizes == analysis.smallestSizes || cancellation.isRequested())
            break;
        analysis = Propagation(model, cancellation).run(inputs, sizes);
    }
    return analysis;
}

} // namespace opmend
