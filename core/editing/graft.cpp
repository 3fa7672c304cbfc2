#include "graft.h"

#include "core/io/elements.h"
#include "core/io/files/load.h"
#include "core/model/queries.h"
#include "nodedraft.h"

namespace opmend {
namespace {

QString referenceAsWritten(const TensorPtr &tensor)
{
    if (!tensor->external())
        return {};
    QStringList entries;
    for (const KeyValue &entry : tensor->external()->entries)
        entries += TextPrinter::quoted(entry.key) + ": " + TextPrinter::quoted(entry.value);
    return entries.join(", ");
}

/// The syntax takes 1 for an integer, also where the operator wants a float.
void fitToSchema(Attribute &attribute, const OperatorInfo &info)
{
    const auto formal =
        std::ranges::find(info.attributes, attribute.name, &OperatorInfo::Parameter::name);
    const std::span<const int64_t> integers = std::as_const(attribute).items<int64_t>();
    if (formal == info.attributes.end() || integers.empty())
        return;
    if (formal->attributeType == AttributeType::Floats)
        attribute = {attribute.name, Attribute::Floats(integers.begin(), integers.end())};
    else if (formal->attributeType == AttributeType::Float && attribute.as<int64_t>())
        attribute = {attribute.name, float(integers[0])};
}

} // namespace

Graft::Graft(HandEdit &edit, const Model &text, GraphId graph)
    : m_edit(edit)
    , m_text(text)
    , m_graph(graph)
    , m_modelPrinter(edit.before())
    , m_textPrinter(text, referenceAsWritten)
{}

void Graft::replace(const std::vector<NodeId> &pattern, const Match &match)
{
    const Model &before = m_edit.before();
    const NodeId last = match.nodes.at(pattern.back());
    m_keepsNames = last == pattern.back();
    m_scope = before.node(last).name.empty() ? "" : before.node(last).name + "/";
    for (const auto &[own, other] : match.values) {
        if (!m_reusable.emplace(m_edit.nameOf(own), other).second)
            refuseAbout(m_edit.nameOf(own),
                        Tr::tr("Several tensors are named “%1”. Make the names unique first."));
    }
    bindOuterValues(false);
    // What the selection only reads is not its to define: such a name makes a new tensor.
    std::erase_if(m_reusable, [&](const auto &entry) {
        const NodeId producer = before.value(entry.second).producer;
        return std::ranges::none_of(match.nodes,
                                    [&](const auto &pair) { return pair.second == producer; });
    });

    NodeId successor = m_edit.model().node(last).next;
    while (std::ranges::any_of(match.nodes,
                               [&](const auto &pair) { return pair.second == successor; }))
        successor = m_edit.model().node(successor).next;
    placeNodes(match, successor);
    addInitializers(m_text.mainGraph(), m_graph);

    for (const auto &[own, other] : match.values) {
        const Value &value = m_edit.model().value(other);
        if (!value.isUsed() && !value.isInput && before.value(other).isUsed()
            && heldTensor(before, other) && value.isDefined())
            m_edit.undefine(other);
    }
}

void Graft::replaceGraph()
{
    const Model &before = m_edit.before();
    const Graph &former = before.graph(m_graph);
    const Graph &written = m_text.graph(m_text.mainGraph());
    for (const ValueId id : before.allValues()) {
        if (before.value(id).graph == m_graph && !m_reusable.emplace(m_edit.nameOf(id), id).second)
            refuseAbout(m_edit.nameOf(id),
                        Tr::tr("Several tensors are named “%1”. Make the names unique first."));
    }
    if (!former.function && TextPrinter::title(written) != TextPrinter::title(former))
        m_edit->renameGraph(m_graph, written.name);
    m_edit->setInputs(m_graph, declarations(written.inputs, former.inputs, m_graph));
    bindOuterValues(false);
    placeNodes(identicalMatch(before, before.nodes(m_graph)), {});
    for (const ValueId id : former.initializers)
        m_edit->setInitializer(id, nullptr);
    addInitializers(m_text.mainGraph(), m_graph);
    m_edit->setOutputs(m_graph, declarations(written.outputs, former.outputs, m_graph));
}

void Graft::paste(ValueId fallback)
{
    bindOuterValues(true, fallback);
    addInitializers(m_text.mainGraph(), m_graph);
    placeNodes({}, {});
}

void Graft::bindOuterValues(bool mayDangle, ValueId fallback)
{
    for (const ValueId id : m_text.allValues()) {
        const Value &value = m_text.value(id);
        const bool isDeclared =
            value.isInput && value.graph == m_text.mainGraph() && !value.initializer;
        if ((value.isDefined() && !isDeclared) || !value.isUsed() || m_values.contains(id))
            continue;
        const QString name = display(value.name);
        const auto reused = m_reusable.find(name);
        ValueId outer = std::exchange(fallback, {});
        if (!outer)
            outer = reused != m_reusable.end() ? reused->second : m_edit.visible(m_graph, name);
        if (!outer && !mayDangle)
            refuseAbout(name, Tr::tr("There is no tensor “%1” here."));
        m_values[id] = outer ? outer : m_edit.addValue(m_graph, value.name);
    }
}

void Graft::addInitializers(GraphId from, GraphId to)
{
    const Model &before = m_edit.before();
    for (const ValueId written : m_text.initializers(from)) {
        const ValueId id = valueFor(written, to);
        const TensorPtr &tensor = m_text.value(written).initializer;
        const TensorPtr former = before.contains(id) ? before.value(id).initializer : nullptr;
        if (former && m_modelPrinter.tensor(former, "t") == m_textPrinter.tensor(tensor, "t"))
            m_edit->setInitializer(id, former);
        else if (to != m_graph || m_edit.model().value(id).isInput)
            m_edit->setInitializer(id, tensorFor(tensor));
        else
            m_edit.defineConstant(id, tensorFor(tensor));
    }
}

void Graft::placeNodes(const Match &match, NodeId successor)
{
    const Model &before = m_edit.before();
    std::multimap<QString, NodeId> unclaimed;
    std::map<std::string, NodeId> named;
    for (const auto &[own, other] : match.nodes) {
        unclaimed.emplace(m_modelPrinter.node(own), other);
        if (!before.node(own).name.empty())
            named.emplace(before.node(own).name, other);
    }
    std::map<NodeId, NodeId> kept;
    for (const NodeId id : m_text.nodes(m_text.mainGraph())) {
        const auto isIntact = [&](NodeId former) {
            Values reads = valuesRead(m_text, id);
            std::ranges::transform(reads, reads.begin(),
                                   [&](ValueId read) { return valueFor(read, m_graph); });
            return std::ranges::is_permutation(reads, valuesRead(before, former));
        };
        if (const auto same = unclaimed.find(m_textPrinter.node(id));
            same != unclaimed.end() && isIntact(same->second))
            kept[id] = unclaimed.extract(same).mapped();
    }
    for (const auto &[text, id] : unclaimed)
        m_edit->removeNode(id);

    for (const NodeId id : m_text.nodes(m_text.mainGraph())) {
        if (kept.contains(id)) {
            m_edit->move(kept[id], successor);
            continue;
        }
        const auto former = named.extract(m_text.node(id).name);
        const bool isHeir = former && !m_edit.model().contains(former.mapped());
        m_edit->insertNode(m_graph,
                           converted(id, m_graph, isHeir ? &before.node(former.mapped()) : nullptr),
                           successor);
    }
}

std::string Graft::wantedName(const Node &written) const
{
    if (written.name.empty())
        return m_scope + written.op;
    if (m_keepsNames)
        return written.name;
    return m_scope + written.name.substr(written.name.rfind('/') + 1);
}

Node Graft::converted(NodeId id, GraphId graph, const Node *former)
{
    Node node = m_text.node(id);
    node.remainder = former ? former->remainder : Remainder();
    if (former)
        node.name = former->name;
    else if (graph == m_graph)
        node.name = m_edit->uniqueName(wantedName(node));
    for (auto *side : {&node.inputs, &node.outputs}) {
        for (ValueId &value : *side)
            value = valueFor(value, graph);
    }
    for (const ValueId output : node.outputs) {
        if (output && m_edit.model().value(output).producer)
            refuseAbout(m_edit.nameOf(output),
                        Tr::tr("The tensor name “%1” is defined more than once."));
    }
    m_edit.importDomainOf(node, m_graph);

    const OperatorInfo *info = operatorIn(m_edit.model(), m_graph, display(node.qualifiedOp()));
    for (Attribute &attribute : node.attributes) {
        for (TensorPtr &tensor : attribute.items<TensorPtr>())
            tensor = tensorFor(tensor);
        for (GraphId &subgraph : attribute.items<GraphId>())
            subgraph = copiedGraph(subgraph);
        if (info)
            fitToSchema(attribute, *info);
        if (attribute.as<std::string>()
            && *attribute.as<std::string>() == TextPrinter::keptAttribute) {
            const Attribute *original = former ? former->attribute(attribute.name) : nullptr;
            if (!original || !original->items<GraphId>().empty())
                refuseAbout(
                    display(attribute.name),
                    Tr::tr(
                        "The attribute “%1” has no text, and needs its node's name to be found."));
            attribute = *original;
        }
    }
    return node;
}

GraphId Graft::copiedGraph(GraphId from)
{
    const Graph &written = m_text.graph(from);
    const GraphId graph = m_edit->addGraph({.name = written.name});
    m_edit->setInputs(graph, declarations(written.inputs, {}, graph));
    addInitializers(from, graph);
    for (const NodeId id : m_text.nodes(from))
        m_edit->insertNode(graph, converted(id, graph, nullptr));
    m_edit->setOutputs(graph, declarations(written.outputs, {}, graph));
    return graph;
}

std::vector<Declaration> Graft::declarations(const std::vector<Declaration> &written,
                                             const std::vector<Declaration> &former, GraphId graph)
{
    std::vector<Declaration> list;
    for (const Declaration &each : written) {
        const ValueId id = valueFor(each.value, graph);
        const auto same = std::ranges::find(former, id, &Declaration::value);
        const bool isSame =
            same != former.end() && TextPrinter::type(same->type) == TextPrinter::type(each.type);
        list.push_back(isSame ? *same : Declaration{id, each.type});
        if (!isSame)
            m_edit.markChanged(id);
    }
    return list;
}

ValueId Graft::valueFor(ValueId written, GraphId graph)
{
    if (!written)
        return {};
    const auto [entry, isNew] = m_values.try_emplace(written);
    if (!isNew)
        return entry->second;
    const Value &value = m_text.value(written);
    const bool isOutermost = value.graph == m_text.mainGraph();
    const auto reused = isOutermost ? m_reusable.find(display(value.name)) : m_reusable.end();
    if (reused != m_reusable.end())
        return entry->second = reused->second;
    // Names inside a subgraph need only differ from those around it.
    const bool isFree = !isOutermost && !m_edit.visible(m_graph, display(value.name));
    return entry->second = isFree ? m_edit->addValue(graph, value.name)
                                  : m_edit.addValue(isOutermost ? m_graph : graph, value.name);
}

TensorPtr Graft::tensorFor(const TensorPtr &written)
{
    if (!written->external()) {
        orRefuse(checkTensorSize(*written));
        return written;
    }
    std::map<std::string, std::string> entries;
    for (const KeyValue &entry : written->external()->entries)
        entries[entry.key] = entry.value;
    const QString path = display(entries["model"]);
    const auto [source, isNew] = m_sources.try_emplace(path);
    if (isNew)
        source->second =
            referableTensors(path.isEmpty() ? m_edit.before() : orRefuse(loadModel(path)));
    const auto found = source->second.find(entries["tensor"]);
    if (found == source->second.end() || found->second->type().text() != written->type().text())
        refuse(
            Error{.message = Tr::tr("There is no stored tensor “%1” of the type %2.")
                                 .arg(display(entries["tensor"]), display(written->type().text())),
                  .subject = display(entries["tensor"])});
    if (path.isEmpty() || !found->second->external())
        return found->second;
    // Another model's data file must not become this one's.
    orRefuse(checkTensorSize(*found->second));
    auto embedded = std::make_shared<Tensor>(*found->second);
    embedded->data = EmbeddedData{*found->second->range()};
    return embedded;
}

} // namespace opmend
