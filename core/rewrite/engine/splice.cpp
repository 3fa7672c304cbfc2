#include "splice.h"

#include "core/model/queries.h"
#include "core/rewrite/opset/nodeconversion.h"

namespace opmend {
namespace {

/// The source may be the very model that is being edited, since a snapshot for each call would cost
/// as much as the model is large. What must outlast a change is copied out of it.
class Splicer
{
public:
    Splicer(Builder &builder, const Model &source, GraphId body, const Node *call)
        : m_builder(builder)
        , m_edit(builder.rewriter().edit())
        , m_source(source)
        , m_body(body)
        , m_call(call)
    {}

    Values splice(const Values &inputs)
    {
        const Graph graph = m_source.graph(m_body);
        for (size_t i = 0; i < graph.inputs.size(); ++i)
            m_copies[graph.inputs[i].value] = i < inputs.size() ? inputs[i] : ValueId();
        for (const ValueId id : m_source.initializers(m_body)) {
            const TensorPtr tensor = m_source.value(id).initializer;
            m_copies.try_emplace(id, m_builder.constant(tensor));
        }
        for (const NodeId id : runningOrder(m_source, m_body).nodes) {
            const Node node = copyOf(id);
            importDomainOf(node);
            const TensorPtr tensor = constantTensor(node);
            const Values results = tensor && !tensor->isSparse()
                                       ? Values{m_builder.constant(tensor)}
                                       : placed(node, bodyOpset());
            for (size_t i = 0; i < std::min(results.size(), node.outputs.size()); ++i)
                m_copies[node.outputs[i]] = results[i];
        }
        Values outputs;
        for (const Declaration &output : graph.outputs) {
            // ONNX's bodies do not define the outputs that a call leaves out.
            const bool isLeftOut = m_call && !m_call->output(outputs.size());
            outputs.push_back(isLeftOut ? ValueId() : mapped(output.value));
        }
        return outputs;
    }

private:
    int64_t bodyOpset() const
    {
        return importedVersion(m_source.opsets(m_body), "").value_or(m_builder.opset());
    }

    /// Few toolchains know CastLike, which ONNX's function bodies put after every constant.
    Values placed(const Node &node, int64_t opset)
    {
        const ElementType like = node.is("CastLike") ? m_builder.fact(node.input(1)).type.element
                                                     : ElementType::Undefined;
        if (!isDefined(like) || !node.attributes.empty())
            return placeConverted(m_builder, node, opset);
        const Fact &fact = m_builder.fact(node.input(0));
        if (fact.isNumeric() && isFloatingPoint(like))
            return {m_builder.constant(like, numbersOf(*fact.type.shape),
                                       m_builder.elements(node.input(0)).reals())};
        return {m_builder.cast(node.input(0), like)};
    }

    ValueId mapped(ValueId id) const
    {
        const auto found = m_copies.find(id);
        if (id && found == m_copies.end() && m_call)
            refuse(Tr::tr("The function reads “%1”, which it does not define.")
                       .arg(display(m_source.value(id).name)));
        return found == m_copies.end() || !id ? id : found->second;
    }

    Node copyOf(NodeId id)
    {
        Node node = m_source.node(id);
        if (m_call)
            node.attributes =
                resolvedAttributes(node, *m_call, m_source.graph(m_body).function->defaults);
        for (ValueId &input : node.inputs)
            input = mapped(input);
        for (Attribute &attribute : node.attributes) {
            for (GraphId &subgraph : attribute.items<GraphId>())
                subgraph = copyOf(subgraph);
        }
        return node;
    }

    GraphId copyOf(GraphId id)
    {
        const Graph graph = m_source.graph(id);
        const GraphId copy = m_edit.addGraph({.name = graph.name, .remainder = graph.remainder});
        const auto define = [&](ValueId value) {
            return m_copies[value] =
                       m_edit.addValue(copy, m_edit.uniqueName(m_source.value(value).name));
        };
        for (Declaration input : graph.inputs) {
            input.value = define(input.value);
            m_edit.addInput(copy, input);
        }
        for (const ValueId value : m_source.initializers(id)) {
            const ValueId holder = m_source.value(value).isInput ? mapped(value) : define(value);
            m_edit.setInitializer(holder, m_source.value(value).initializer);
        }
        for (const NodeId inner : runningOrder(m_source, id).nodes) {
            Node node = copyOf(inner);
            if (!keepsMeaning(m_builder.rewriter(), node, bodyOpset(), m_builder.opset()))
                refuse(Tr::tr("A subgraph holds %1 in the form of opset %2.")
                           .arg(display(node.op), QString::number(bodyOpset())));
            node.name = node.name.empty() ? "" : m_edit.uniqueName(node.name);
            for (ValueId &output : node.outputs)
                output = output ? define(output) : output;
            m_edit.insertNode(copy, std::move(node));
        }
        for (Declaration output : graph.outputs) {
            output.value = mapped(output.value);
            m_edit.addOutput(copy, output);
        }
        return copy;
    }

    void importDomainOf(const Node &node)
    {
        const GraphId root = m_builder.model().root(m_builder.graph());
        const auto version = importedVersion(m_source.opsets(m_body), node.domain);
        if (version && !importedVersion(m_builder.model().opsets(root), node.domain)) {
            Opsets imports = m_builder.model().opsets(root);
            imports.push_back({node.domain, *version});
            m_edit.setImports(root, std::move(imports));
        }
    }

    Builder &m_builder;
    Transaction &m_edit;
    const Model &m_source;
    GraphId m_body;
    const Node *m_call;
    std::unordered_map<ValueId, ValueId> m_copies;
};

} // namespace

Values spliceFunction(Builder &b, const Model &source, GraphId body, const Node &call)
{
    if (!call.subgraphs().empty())
        refuse(Tr::tr("A call that passes a graph cannot be inlined."));
    if (&source == &b.model() && source.root(b.graph()) == body)
        refuse(Tr::tr("The function %1 calls itself, or calls nest too deeply.")
                   .arg(display(call.op)));
    return Splicer(b, source, body, &call).splice(call.inputs);
}

Values spliceSubgraph(Builder &b, GraphId subgraph, const Values &inputs)
{
    b.lookAround();
    return Splicer(b, b.model(), subgraph, nullptr).splice(inputs);
}

} // namespace opmend
