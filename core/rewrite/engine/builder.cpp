#include "builder.h"

#include "core/model/queries.h"
#include "core/rewrite/opset/nodeconversion.h"

#include <ranges>

namespace opmend {

Builder::Builder(Rewriter &rewriter, NodeId site)
    : m_rewriter(rewriter)
    , m_site(site)
    , m_graph(rewriter.model().node(site).graph)
{
    sourceOpset = opset();
}

QString Builder::quoted(ValueId id) const
{
    if (!id)
        refuse(Tr::tr("An input is missing."));
    return "“" + display(model().value(id).name) + "”";
}

ElementType Builder::element(ValueId id) const
{
    if (!isDefined(fact(id).type.element))
        refuse(Tr::tr("The type of %1 is unknown.").arg(quoted(id)));
    return fact(id).type.element;
}

Shape Builder::shape(ValueId id) const
{
    if (!fact(id).type.shape)
        refuse(Tr::tr("The rank of %1 is unknown.").arg(quoted(id)));
    return *fact(id).type.shape;
}

int64_t Builder::axis(ValueId id, int64_t axis) const
{
    const auto index = axisIndex(axis, rank(id));
    if (!index)
        refuse(Tr::tr("%2 has no axis %1.").arg(axis).arg(quoted(id)));
    return int64_t(*index);
}

int64_t Builder::size(ValueId id, int64_t axis) const
{
    const Dim dim = shape(id)[this->axis(id, axis)];
    if (!dim.number())
        refuse(Tr::tr("Axis %1 of %2 must have a fixed size, but is %3.")
                   .arg(axis)
                   .arg(quoted(id), display(dim.text())));
    return *dim.number();
}

Ints Builder::integers(ValueId id) const
{
    if (auto known = fact(id).integers())
        return std::move(*known);
    const Elements stored = elements(id);
    Ints all(stored.count);
    for (size_t i = 0; i < all.size(); ++i)
        all[i] = isFloatingPoint(stored.type) ? int64_t(stored.real(i)) : stored.integer(i);
    return all;
}

int64_t Builder::firstInteger(ValueId id) const
{
    const Ints all = integers(id);
    if (all.empty())
        refuse(Tr::tr("%1 is empty.").arg(quoted(id)));
    return all.front();
}

void Builder::lookInto(ValueId constant) const
{
    if (!fact(constant).isNumeric() && isStored(constant))
        lookAround();
}

Elements Builder::elements(ValueId id) const
{
    lookInto(id);
    return weights(id);
}

Elements Builder::weights(ValueId id) const
{
    const TensorPtr tensor = isStored(id) ? storedTensor(model(), id) : fact(id).tensor();
    if (!tensor)
        refuse(Tr::tr("%1 is not a constant.").arg(quoted(id)));
    return orRefuse(readElements(*tensor));
}

bool Builder::isStored(ValueId id) const
{
    return storedTensor(model(), id) != nullptr;
}

std::optional<double> Builder::uniformValue(ValueId id) const
{
    lookInto(id);
    const TensorPtr tensor = isStored(id) ? storedTensor(model(), id) : fact(id).tensor();
    // Two elements tell most weights from a uniform tensor.
    for (const size_t limit : {size_t(2), SIZE_MAX}) {
        const auto values = tensor ? readElements(*tensor, limit).value_or(Elements()).reals()
                                   : std::vector<double>();
        if (values.empty() || std::ranges::count(values, values[0]) != std::ssize(values))
            break;
        if (std::ssize(values) == tensor->count())
            return values[0];
    }
    return std::nullopt;
}

const Node *Builder::producer(ValueId id, std::string_view op) const
{
    lookAround();
    const NodeId node = id ? model().value(id).producer : NodeId();
    return node && model().node(node).is(op) && !m_rewriter.isPinned(node) ? &model().node(node)
                                                                           : nullptr;
}

const Node *Builder::soleProducer(ValueId id, std::string_view op) const
{
    const Node *node = producer(id, op);
    return node && node->graph == m_graph && model().value(id).uses.size() == 1
                   && model().value(id).outputOf.empty()
               ? node
               : nullptr;
}

ValueId Builder::op(const std::string &type, Values inputs, Attributes attributes)
{
    return ops(type, std::move(inputs), 1, std::move(attributes)).at(0);
}

Values Builder::ops(const std::string &type, Values inputs, size_t outputs, Attributes attributes)
{
    return placeConverted(*this,
                          {.op = type,
                           .inputs = std::move(inputs),
                           .outputs = Values(outputs, ValueId{0}),
                           .attributes = std::move(attributes)},
                          rulesOpset);
}

Values Builder::place(Node node, size_t outputs)
{
    if (outputs > 0)
        node.outputs.assign(outputs, ValueId{0});
    while (!node.inputs.empty() && !node.inputs.back())
        node.inputs.pop_back();
    node.graph = m_graph;
    NodeOutcome outcome;
    if (node.subgraphs().empty() && !model().calledFunction(node))
        outcome = m_rewriter.m_inference.infer(m_rewriter.nodeFacts(node), model().opsets(m_graph));
    if (!outcome.findings.empty())
        refuse(outcome.findings.front().fullMessage());
    outcome.outputs.resize(node.outputs.size(), m_rewriter.m_unknown);

    node.name = newName(node.op);
    for (size_t i = 0; i < node.outputs.size(); ++i) {
        if (node.outputs[i])
            node.outputs[i] =
                newValue(m_rewriter.edit().uniqueName(node.name + "_output_" + std::to_string(i)),
                         outcome.outputs[i]);
    }
    Values results = node.outputs;
    m_addedNodes.push_back(m_rewriter.edit().insertNode(m_graph, std::move(node), m_site));
    return results;
}

Values Builder::foresee(Node node, int64_t writtenFor)
{
    node.graph = m_graph;
    NodeFacts facts = m_rewriter.nodeFacts(node);
    facts.opset = writtenFor;
    NodeOutcome outcome = m_rewriter.m_inference.infer(facts, {{node.domain, writtenFor}});
    outcome.outputs.resize(node.outputs.size(), m_rewriter.m_unknown);
    Values outputs;
    for (size_t i = 0; i < node.outputs.size(); ++i)
        outputs.push_back(node.outputs[i] ? newValue(node.op, outcome.outputs[i]) : ValueId());
    // What a removed node leaves unused is gone after the commit.
    Transaction &edit = m_rewriter.edit();
    edit.removeNode(edit.insertNode(m_graph, {.outputs = outputs}, m_site));
    return outputs;
}

ValueId Builder::constant(const TensorPtr &tensor)
{
    // A function has no initializers, and before IR 4 each has to be an input as well. That is the
    // only way where Constant holds nothing but floats.
    const bool isOld = model().header().irVersion < 4;
    const bool isListed =
        isOld && opset() < 9 && !isFloatingPoint(tensor->element) && m_graph == model().mainGraph();
    if (model().graph(model().root(m_graph)).function || (isOld && !isListed))
        return place({.op = "Constant", .attributes = {{"value", tensor}}}, 1)[0];

    const auto *held = std::get_if<InlineData>(&tensor->data);
    ValueId unshared;
    ValueId &id = held && held->bytes.size() <= 64
                      ? m_rewriter.m_smallConstants[{m_graph, tensor->type().text() + held->bytes}]
                      : unshared;
    if (!id || !model().value(id).initializer) {
        id = newValue(newName("constant"), m_rewriter.m_inference.intern(Fact::of(*tensor)));
        m_rewriter.edit().setInitializer(id, tensor);
        if (isListed)
            m_rewriter.edit().addInput(m_graph, {id, tensor->type()});
    }
    return id;
}

ValueId Builder::constant(ElementType type, Ints dims, const std::vector<double> &values)
{
    const TensorPtr tensor = numericTensor(type, std::move(dims), values);
    if (!tensor)
        refuse(Tr::tr("Constants of type %1 cannot be written.").arg(display(elementName(type))));
    return constant(tensor);
}

std::string Builder::newName(const std::string &suffix)
{
    return m_rewriter.edit().uniqueName(nameOrOutput(model(), m_site) + "/" + suffix);
}

ValueId Builder::newValue(const std::string &name, FactPtr fact)
{
    const ValueId id = m_addedValues.emplace_back(m_rewriter.edit().addValue(m_graph, name));
    m_rewriter.setFact(id, std::move(fact));
    return id;
}

void Builder::discard()
{
    for (const NodeId id : std::views::reverse(m_addedNodes))
        m_rewriter.edit().removeNode(id);
    for (const ValueId id : m_addedValues) {
        if (model().value(id).isInput)
            m_rewriter.edit().removeInput(id);
        m_rewriter.edit().setInitializer(id, nullptr);
    }
    m_addedNodes.clear();
    m_addedValues.clear();
}

} // namespace opmend
