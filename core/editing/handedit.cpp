#include "handedit.h"

#include "core/analysis/declaredshapes.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"

namespace opmend {
namespace {

/// A graph that the file had out of order stays so; that is a finding with a repair of its own.
void restoreOrder(Transaction &edit, const Patch &patch)
{
    std::set<GraphId> graphs;
    for (const auto *nodes : {&patch.added, &patch.changed}) {
        for (const NodeId id : *nodes) {
            for (GraphId graph = patch.after.node(id).graph; graph;
                 graph = patch.after.parent(graph))
                graphs.insert(graph);
        }
    }
    for (const GraphId graph : graphs) {
        const RunningOrder order = runningOrder(patch.after, graph);
        if (order.early.empty() || !order.cycles.empty())
            continue;
        const RunningOrder former =
            patch.before.contains(graph) ? runningOrder(patch.before, graph) : RunningOrder();
        const bool wasOutOfOrder = !former.early.empty() && former.cycles.empty();
        if (wasOutOfOrder)
            continue;
        for (const NodeId id : order.nodes)
            edit.moveToEnd(id);
    }
}

std::string declarationsText(const Model &model)
{
    std::string text;
    for (const GraphId id : model.allGraphs()) {
        for (const auto *list :
             {&model.graph(id).inputs, &model.graph(id).outputs, &model.graph(id).valueInfo}) {
            for (const Declaration &each : *list)
                text += each.type.text() + ';';
        }
    }
    return text;
}

/// Returns the analysis that this has taken, if it holds for the result too.
std::shared_ptr<const Analysis> refreshDownstream(Transaction &edit, const Patch &patch,
                                                  Values changed)
{
    const Model &model = patch.after;
    for (const auto *nodes : {&patch.added, &patch.changed}) {
        for (const NodeId id : *nodes) {
            const bool isOnlyRenamed = patch.before.contains(id)
                                       && patch.before.node(id).name != model.node(id).name
                                       && isSameComputation(patch.before.node(id), model.node(id));
            if (!isOnlyRenamed)
                std::ranges::copy(model.node(id).outputs, std::back_inserter(changed));
        }
    }
    std::erase_if(changed, [&](ValueId id) { return !model.contains(id); });
    if (changed.empty())
        return nullptr;

    const std::set<NodeId> readers = descendantsOf(model, changed);
    const std::set<ValueId> sources(changed.begin(), changed.end());
    const auto isAffected = [&](ValueId id) {
        const Value &value = model.value(id);
        return sources.contains(id) || readers.contains(value.producer)
               || (value.isInput && readers.contains(model.graph(value.graph).owner));
    };
    const auto analysis = std::make_shared<const Analysis>(analyse(edit.model()));
    refreshDeclarations(edit, *analysis, true, isAffected);
    for (const GraphId graph : model.allGraphs()) {
        edit.removeValueInfo(graph, [&](const Declaration &info) {
            const ValueType &type = analysis->type(info.value);
            return isAffected(info.value) && !(type.shape && isFullyKnown(*type.shape));
        });
    }
    return declarationsText(edit.model()) == declarationsText(model) ? analysis : nullptr;
}

} // namespace

HandEdit::HandEdit(const Model &model, const Command &command)
    : m_command(command)
    , m_before(model)
    , m_edit(model)
{}

const Analysis &HandEdit::analysis()
{
    return m_analysis ? *m_analysis : m_analysis.emplace(inferFacts(m_before));
}

const NameIndex &HandEdit::names()
{
    return m_names ? *m_names : m_names.emplace(m_before);
}

NodeId HandEdit::node() const
{
    if (m_command.nodes.empty())
        refuse(Tr::tr("Select a node first."));
    return m_command.nodes.front();
}

ValueId HandEdit::value(size_t index) const
{
    if (index >= m_command.values.size())
        refuse(Tr::tr("Select a tensor first."));
    return m_command.values[index];
}

Phrase HandEdit::nodesLabel() const
{
    return m_command.nodes.size() > 1
               ? Phrase::tr("%n node(s)", nullptr, int(m_command.nodes.size()))
               : Phrase::verbatim(nodeLabel(m_before, node()));
}

ValueId HandEdit::visible(GraphId graph, const QString &name)
{
    const Values candidates = names().values(name);
    for (; graph; graph = model().parent(graph)) {
        for (const ValueId id : candidates) {
            if (m_before.value(id).graph == graph)
                return id;
        }
    }
    return {};
}

void HandEdit::expectVisible(ValueId id, GraphId graph) const
{
    while (graph && graph != model().value(id).graph)
        graph = model().parent(graph);
    if (!graph)
        refuseAbout(nameOf(id),
                    Tr::tr("“%1” lies inside another graph, and cannot be read from here."));
}

void HandEdit::expectFreeName(const QString &name)
{
    if (name.isEmpty())
        refuse(Tr::tr("A tensor needs a name."));
    if (!names().values(name).empty())
        refuseAbout(name, Tr::tr("Another tensor is named “%1”."));
}

ValueId HandEdit::addValue(GraphId graph, const std::string &wanted)
{
    return m_edit.addValue(graph, m_edit.uniqueName(wanted));
}

void HandEdit::defineConstant(ValueId id, const TensorPtr &tensor)
{
    const GraphId graph = model().value(id).graph;
    if (model().header().irVersion >= 4 && !model().graph(model().root(graph)).function)
        m_edit.setInitializer(id, tensor);
    else
        m_edit.insertNode(graph,
                          {.op = "Constant", .outputs = {id}, .attributes = {{"value", tensor}}},
                          model().graph(graph).first);
    markChanged(id);
}

void HandEdit::undefine(ValueId id)
{
    const Value value = model().value(id);
    if (value.isInput && value.graph != model().mainGraph())
        refuseAbout(
            nameOf(id),
            Tr::tr("“%1” is an input of a subgraph or function, which its caller supplies."));
    if (value.isInput)
        m_edit.removeInput(id);
    m_edit.setInitializer(id, nullptr);
    if (!value.producer)
        return;
    const Values outputs = model().node(value.producer).outputs;
    const auto isStillUsed = [&](ValueId other) {
        return other && other != id && model().value(other).isUsed();
    };
    if (std::ranges::none_of(outputs, isStillUsed))
        m_edit.removeNode(value.producer);
    else
        m_edit.setOutput(value.producer, std::ranges::find(outputs, id) - outputs.begin(),
                         addValue(value.graph, value.name + "_unused"));
}

void HandEdit::importDomainOf(const Node &node, GraphId graph)
{
    Opsets imports = model().opsets(graph);
    if (isStandardDomain(node.domain) || importedVersion(imports, node.domain))
        return;
    const OperatorInfo *info = operatorInfo(node.op, node.domain, 1);
    imports.push_back({node.domain, info ? info->since : 1});
    m_edit.setImports(model().root(graph), imports);
    note(Tr::tr("The domain %1 is now imported.").arg(display(node.domain)));
}

void HandEdit::substitute(ValueId former, ValueId heir)
{
    if (former == heir)
        refuseAbout(nameOf(heir), Tr::tr("“%1” cannot replace itself."));
    const Value old = model().value(former);
    const std::set<NodeId> upstream = ancestorsOf(model(), {heir});
    const auto isUpstream = [&](const Use &use) {
        return upstream.contains(enclosingNode(model(), use.node, old.graph));
    };
    if (old.outputOf.empty()) {
        for (const Use &use : old.uses) {
            if (!isUpstream(use)) {
                expectVisible(heir, model().node(use.node).graph);
                m_edit.setInput(use.node, use.input, heir);
            }
        }
        return;
    }

    // A graph output keeps its name, so it is the producers that change places.
    expectVisible(heir, old.graph);
    if (old.isDefined() && !old.producer)
        refuseAbout(nameOf(former), Tr::tr("“%1” is both a source and an output of the graph."));
    const auto produce = [&](NodeId producer, ValueId from, ValueId to) {
        const Values &outputs = model().node(producer).outputs;
        m_edit.setOutput(producer, std::ranges::find(outputs, from) - outputs.begin(), to);
    };
    if (old.producer) {
        const ValueId inner = addValue(old.graph, old.name + "_inner");
        produce(old.producer, former, inner);
        for (const Use &use : old.uses) {
            if (isUpstream(use))
                m_edit.setInput(use.node, use.input, inner);
        }
    }
    if (const Value source = model().value(heir);
        source.producer && source.graph == old.graph && source.outputOf.empty()) {
        produce(source.producer, heir, former);
        m_edit.replaceUses(heir, former);
    } else {
        m_edit.insertNode(old.graph, {.op = "Identity", .inputs = {heir}, .outputs = {former}});
    }
}

Edit HandEdit::finish(const Phrase &label) &&
{
    Patch patch = std::move(m_edit).commit({});
    Transaction tidying(patch.after);
    restoreOrder(tidying, patch);
    const auto known = refreshDownstream(tidying, patch, m_changed);
    patch.after = std::move(tidying).commit({}).after;
    Edit edit = Edit::single(std::move(patch), label, Exactness::ChangesMeaning);
    edit.notes = m_notes;
    edit.analysis = known;
    return edit;
}

Result<Edit> applyHandEdit(const Model &model, const Command &command, Phrase (*change)(HandEdit &))
{
    try {
        HandEdit edit(model, command);
        const Phrase label = change(edit);
        return std::move(edit).finish(label);
    } catch (const Refusal &refusal) {
        return failure(refusal.error);
    }
}

} // namespace opmend
