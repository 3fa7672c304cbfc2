#include "nodeedits.h"

#include "core/model/queries.h"
#include "literals.h"
#include "nodedraft.h"

namespace opmend {
namespace {

/// The type for a literal at an input: that of another input that must agree with it, or else one
/// that the operator allows.
TensorPtr literalInput(HandEdit &e, const Node &node, const OperatorInfo *info, size_t index,
                       const QString &text)
{
    TensorPtr plain = orRefuse(parseTensor(text));
    if (plain->element == ElementType::String && !text.contains('"'))
        refuse(Tr::tr("There is no tensor “%1” here.").arg(text));
    if (!info || info->inputs.empty())
        return plain;
    const auto formalAt = [&](size_t i) {
        return info->inputs[std::min(i, info->inputs.size() - 1)];
    };
    const std::vector<ElementType> allowed = formalAt(index).elements;
    const auto allows = [&](ElementType type) { return std::ranges::count(allowed, type) > 0; };
    const ElementType data = e.analysis().type(node.input(0)).element;
    ElementType element = plain->element;
    if (isFloatingPoint(data) && allows(data))
        element = data;
    else if (!allowed.empty() && !allows(element))
        element = allowed.front();
    for (size_t i = 0; i < node.inputs.size(); ++i) {
        const ElementType other = e.analysis().type(node.inputs[i]).element;
        if (isDefined(other) && formalAt(i).typeName == formalAt(index).typeName)
            element = other;
    }
    return orRefuse(parseTensor(text, element));
}

void wireInputs(HandEdit &e, Node &node, const QStringList &inputs, const OperatorInfo *info)
{
    const Values former = std::exchange(node.inputs, Values(inputs.size()));
    for (size_t i = 0; i < node.inputs.size(); ++i) {
        const QString &name = inputs[qsizetype(i)];
        const auto same =
            std::ranges::find_if(former, [&](ValueId id) { return id && e.nameOf(id) == name; });
        node.inputs[i] = same != former.end() ? *same : e.visible(node.graph, name);
    }
    for (size_t i = 0; i < node.inputs.size(); ++i) {
        const QString &text = inputs[qsizetype(i)];
        if (node.inputs[i] || text.isEmpty())
            continue;
        const TensorPtr tensor = literalInput(e, node, info, i, text.mid(text.startsWith('=')));
        const std::string formal = info ? info->inputName(i) : "";
        node.inputs[i] = e.addValue(node.graph, (node.name.empty() ? node.op : node.name) + "_"
                                                    + (formal.empty() ? "constant" : formal));
        e.defineConstant(node.inputs[i], tensor);
    }
    while (!node.inputs.empty() && !node.inputs.back())
        node.inputs.pop_back();
}

void setAttributes(Node &node, QMap<QString, QString> texts, const OperatorInfo *info)
{
    const auto parsed = [&](const QString &name, const QString &text, AttributeType type) {
        if (info) {
            const auto formal = std::ranges::find(info->attributes, name.toStdString(),
                                                  &OperatorInfo::Parameter::name);
            if (formal != info->attributes.end())
                type = formal->attributeType;
        }
        return orRefuse(parseAttribute(name, text, type));
    };
    for (const Attribute &former : std::exchange(node.attributes, {})) {
        if (const QString text = texts.take(display(former.name)); !text.isEmpty())
            node.attributes.push_back(text == attributeLiteral(former)
                                          ? former
                                          : parsed(display(former.name), text, former.type));
    }
    for (const auto &[name, text] : texts.asKeyValueRange())
        node.attributes.push_back(parsed(name, text, AttributeType::Undefined));
}

/// `node` with all that the draft says, and with new constants and outputs where it needs them.
Node realised(HandEdit &e, Node node, const NodeDraft &draft)
{
    const Node kind = nodeOfOperator(draft.op);
    if (kind.op.empty() || draft.op.contains(' '))
        refuse(Tr::tr("“%1” is not the name of an operator.").arg(draft.op));
    if (display(node.qualifiedOp()) != draft.op)
        std::tie(node.op, node.domain, node.overload) =
            std::tie(kind.op, kind.domain, kind.overload);
    if (display(node.name) != draft.name)
        node.name = draft.name.toStdString();
    e.importDomainOf(node, node.graph);
    const OperatorInfo *info = operatorIn(e.model(), node.graph, draft.op);
    wireInputs(e, node, draft.inputs, info);
    setAttributes(node, draft.attributes, info);

    for (; std::ssize(node.outputs) > draft.outputs; node.outputs.pop_back()) {
        if (node.outputs.back() && e.model().value(node.outputs.back()).isUsed())
            refuse(Tr::tr("The output “%1” is in use, and would be lost.")
                       .arg(e.nameOf(node.outputs.back())));
    }
    while (std::ssize(node.outputs) < draft.outputs)
        node.outputs.push_back(e.addValue(node.graph, (node.name.empty() ? node.op : node.name)
                                                          + "_output_"
                                                          + std::to_string(node.outputs.size())));
    return node;
}

/// After the command's node, or else after the producer of its tensor, and named in that scope.
NodeId newNode(HandEdit &e)
{
    const Command &command = e.command();
    const bool hasTensor = !command.values.empty();
    NodeId anchor;
    GraphId graph = e.model().mainGraph();
    if (hasTensor) {
        anchor = e.model().value(e.value()).producer;
        graph = e.model().value(e.value()).graph;
    }
    if (!command.nodes.empty()) {
        graph = e.model().node(e.node()).graph;
        if (!hasTensor)
            anchor = e.node();
    }
    NodeDraft draft;
    for (const ValueId input : command.values)
        draft.inputs += e.nameOf(input);
    draft = draft.withOperator(command.argument, e.model(), graph);
    draft.adopt(command.options);
    const std::string neighbour = anchor ? e.model().node(anchor).name : "";
    if (draft.name.isEmpty())
        draft.name = display(e->uniqueName(neighbour.substr(0, neighbour.rfind('/') + 1)
                                           + nodeOfOperator(draft.op).op));

    const Node node = realised(e, {.inputs = command.values, .graph = graph}, draft);
    if (anchor && e.model().node(anchor).graph == graph)
        return e->insertNode(graph, node, e.model().node(anchor).next);
    return e->insertNode(graph, node, hasTensor ? e.model().graph(graph).first : NodeId());
}

} // namespace

Phrase addNode(HandEdit &e)
{
    return Phrase::tr("Add %1").arg(nodeLabel(e.model(), newNode(e)));
}

Phrase insertNode(HandEdit &e)
{
    const ValueId edge = e.value();
    const NodeId id = newNode(e);
    const ValueId result = e.model().node(id).output(0);
    if (!result)
        refuse(Tr::tr("A node on an edge needs an output."));
    if (e.command().nodes.empty())
        e.substitute(edge, result);
    for (const Use &use : e.before().value(edge).uses) {
        if (std::ranges::count(e.command().nodes, use.node) > 0)
            e->setInput(use.node, use.input, result);
    }
    return Phrase::tr("Insert %1").arg(nodeLabel(e.model(), id));
}

Phrase editNode(HandEdit &e)
{
    const Command &command = e.command();
    const Phrase label = e.nodesLabel();
    bool isReplaced = false;
    for (const NodeId id : command.nodes) {
        const Node node = e.model().node(id);
        const NodeDraft former = NodeDraft::of(e.model(), id);
        NodeDraft draft = former.withOperator(
            command.argument.isEmpty() ? former.op : command.argument, e.before(), node.graph);
        draft.adopt(command.options);
        if (draft.op == former.op && draft.changesFrom(former).isEmpty()
            && command.nodes.size() == 1)
            refuse(Tr::tr("There is nothing to change."));
        isReplaced = isReplaced || draft.op != former.op;
        e->updateNode(id, realised(e, node, draft));
    }
    return isReplaced
               ? Phrase::tr("Replace %1 with %2").arg(label, command.argument)
               : Phrase::tr("Edit %1: %2")
                     .arg(label,
                          command.options.keys().replaceInStrings("attribute ", "").join(", "));
}

Phrase renameNode(HandEdit &e)
{
    const Phrase label = e.nodesLabel();
    if (!NameIndex(e.model()).nodes(e.command().argument).empty())
        refuse(Tr::tr("Another node is named “%1”.").arg(e.command().argument));
    e->renameNode(e.node(), e.command().argument.toStdString());
    return Phrase::tr("Rename %1 to %2").arg(label, e.command().argument);
}

Phrase deleteNodes(HandEdit &e)
{
    const Phrase label = e.nodesLabel();
    for (const NodeId id : e.command().nodes) {
        if (e.model().contains(id))
            e->removeNode(id);
    }
    return Phrase::tr("Delete %1").arg(label);
}

Phrase bypassNodes(HandEdit &e)
{
    const Phrase label = e.nodesLabel();
    for (const NodeId id : e.command().nodes) {
        if (!e.model().contains(id))
            continue;
        const Node node = e.model().node(id);
        const auto data = std::ranges::find_if(
            node.inputs, [&](ValueId input) { return input && !heldTensor(e.model(), input); });
        const ValueId source = data == node.inputs.end() ? node.input(0) : *data;
        const auto isUsed = [&](ValueId output) {
            return output && e.model().value(output).isUsed();
        };
        if (!source || !node.output(0)
            || std::any_of(node.outputs.begin() + 1, node.outputs.end(), isUsed))
            refuse(Tr::tr("%1 cannot be bypassed: that takes an input, and one output in use.")
                       .arg(nodeLabel(e.model(), id)));
        e->removeNode(id);
        e.substitute(node.output(0), source);
    }
    return Phrase::tr("Bypass %1").arg(label);
}

Phrase connectInput(HandEdit &e)
{
    const size_t index = e.command().argument.toUInt();
    const Node &node = e.model().node(e.node());
    if (index > node.inputs.size() + 16)
        refuse(Tr::tr("%1 has no input %2.").arg(e.nodesLabel().text()).arg(index));
    e.expectVisible(e.value(), node.graph);
    e->setInput(e.node(), index, e.value());
    return Phrase::tr("Connect %1 to %2").arg(e.nameOf(e.value()), e.nodesLabel());
}

Phrase substituteTensor(HandEdit &e)
{
    const Phrase label =
        Phrase::tr("Use %2 in place of %1").arg(e.nameOf(e.value(0)), e.nameOf(e.value(1)));
    const NodeId producer = e.model().value(e.value(0)).producer;
    e.substitute(e.value(0), e.value(1));
    const auto isUsed = [&](ValueId id) { return id && e.model().value(id).isUsed(); };
    if (producer && std::ranges::none_of(e.model().node(producer).outputs, isUsed))
        e->removeNode(producer);
    return label;
}

} // namespace opmend
