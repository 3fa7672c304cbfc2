#include "textheader.h"

#include "core/analysis/names.h"
#include "core/ops/textsyntax.h"
#include "interfaceedits.h"
#include "textedits.h"

namespace opmend {
namespace {

bool saysOtherwise(const ValueType &written, const ValueType &actual)
{
    return written.isComplete() && TextPrinter::type(written) != TextPrinter::type(actual);
}

[[noreturn]] void refuseType(const QString &name, const ValueType &written, const ValueType &actual)
{
    refuse(Error{.message = Tr::tr("The header says that “%1” is %2, but the nodes give %3.")
                                .arg(name, display(written.text()), display(actual.text())),
                 .subject = name});
}

void expectType(HandEdit &after, GraphId graph, const QString &name, const ValueType &written)
{
    const ValueId id = after.visible(graph, name);
    if (id && saysOtherwise(written, after.analysis().type(id)))
        refuseType(name, written, after.analysis().type(id));
}

/// A whole graph's header is stored as written, and then follows the nodes like any declaration.
void expectChangedTypesToLast(const Model &model, const Command &command, const Model &text)
{
    const GraphId graph =
        command.nodes.empty() ? model.mainGraph() : model.node(command.nodes.front()).graph;
    const Model edited = orRefuse(applyHandEdit(model, command, replaceWholeGraph)).patch.after;
    const Command none;
    HandEdit before(model, none);
    HandEdit after(edited, none);
    const Graph &header = text.graph(text.mainGraph());
    for (size_t i = 0; i < header.outputs.size(); ++i) {
        const Declaration &written = header.outputs[i];
        const QString name = display(text.value(written.value).name);
        const auto isAsWritten = [&](const Declaration &former) {
            return before.nameOf(former.value) == name
                   && TextPrinter::type(former.type) == TextPrinter::type(written.type);
        };
        const ValueType &stored = edited.graph(graph).outputs.at(i).type;
        if (std::ranges::none_of(model.graph(graph).outputs, isAsWritten)
            && saysOtherwise(written.type, stored))
            refuseType(name, written.type, stored);
    }
    for (const Declaration &written : header.valueInfo)
        expectType(after, graph, display(text.value(written.value).name), written.type);
}

class HeaderReader
{
public:
    HeaderReader(const Model &model, const Command &command, const Model &text)
        : m_command(command)
        , m_before(model, command)
        , m_graph(model.node(command.nodes.front()).graph)
        , m_boundary(boundaryOf(model, inFileOrder(model, command.nodes)))
        , m_text(withModelsNames(m_before, m_graph, text, m_boundary))
        , m_model(model)
    {}

    Commands read() &&
    {
        const Graph &header = m_text.graph(m_text.mainGraph());
        for (const Declaration &input : header.inputs)
            readInput(input);
        add(m_command, replaceSelection);
        HandEdit after(m_model, m_command);
        for (const Declaration &output : header.outputs)
            readOutput(output, after);
        for (const Declaration &inner : header.valueInfo)
            expectType(after, m_graph, nameOf(inner), inner.type);
        for (const ValueId id : m_boundary.outputs)
            readAbsence(id, header);
        if (m_commands.size() > 1 && m_command.hasFlag("everywhere"))
            refuse(Tr::tr("A changed header can be applied in one place only."));
        return std::move(m_commands);
    }

private:
    QString nameOf(const Declaration &written) const
    {
        return display(m_text.value(written.value).name);
    }
    bool isModelOutput(ValueId id) const
    {
        return std::ranges::count(m_model.value(id).outputOf, m_model.mainGraph()) > 0;
    }

    void add(const Command &command, Phrase (*change)(HandEdit &))
    {
        m_model = orRefuse(applyHandEdit(m_model, command, change)).patch.after;
        m_commands.push_back(command);
    }

    void declare(ValueId id, const ValueType &type)
    {
        add({"retype", display(type.text()), {}, {id}}, retype);
    }

    void readInput(const Declaration &written)
    {
        const ValueId id = m_before.visible(m_graph, nameOf(written));
        if (!id && !m_text.value(written.value).initializer)
            refuseAbout(nameOf(written), Tr::tr("There is no tensor “%1” here."));
        if (!id || !saysOtherwise(written.type, m_before.analysis().shownType(id)))
            return;
        const Value &value = m_model.value(id);
        if (!value.isInput || value.initializer || value.graph != m_model.mainGraph())
            refuseAbout(nameOf(written),
                        Tr::tr("The type of “%1” is decided outside the selection, so the header "
                               "cannot change it. Add a Cast or a Reshape."));
        declare(id, written.type);
    }

    void readOutput(const Declaration &written, HandEdit &after)
    {
        const ValueId id = after.visible(m_graph, nameOf(written));
        if (!id)
            refuseAbout(nameOf(written), Tr::tr("There is no tensor “%1” here."));
        const bool isNew = std::ranges::count(m_boundary.outputs, id) == 0;
        if (isNew && m_graph != m_model.mainGraph())
            refuseAbout(
                nameOf(written),
                Tr::tr("To add the output “%1” to a subgraph, edit the text of the whole graph."));
        if (isNew && !isModelOutput(id))
            add({"add-output", {}, {}, {id}}, addOutput);
        // A header that was left as it was follows the nodes.
        if (isNew || saysOtherwise(written.type, m_before.analysis().shownType(id))) {
            const ValueType &inferred = after.analysis().type(id);
            const bool isOpen = !inferred.shape || !isStatic(*inferred.shape);
            const bool agrees =
                !isDefined(inferred.element) || inferred.element == written.type.element;
            if (isModelOutput(id) && isOpen && agrees && saysOtherwise(written.type, inferred))
                declare(id, written.type);
            else
                expectType(after, m_graph, nameOf(written), written.type);
        }
    }

    void readAbsence(ValueId id, const Graph &header)
    {
        const QString name = m_before.nameOf(id);
        const auto isIt = [&](const Declaration &each) { return nameOf(each) == name; };
        if (std::ranges::any_of(header.outputs, isIt) || !m_model.contains(id))
            return;
        const auto isOutside = [&](const Use &use) {
            return m_before.before().contains(use.node)
                   && std::ranges::count(m_command.nodes, use.node) == 0;
        };
        if (isModelOutput(id))
            add({"remove-output", {}, {}, {id}}, removeOutput);
        else if (!m_model.value(id).outputOf.empty()
                 || std::ranges::any_of(m_model.value(id).uses, isOutside))
            refuseAbout(name,
                        Tr::tr("The rest of the model reads “%1”, so it must stay in the header."));
    }

    const Command &m_command;
    HandEdit m_before;
    GraphId m_graph;
    Boundary m_boundary;
    Model m_text;
    Model m_model; ///< After the commands so far.
    Commands m_commands;
};

} // namespace

Model withModelsNames(HandEdit &e, GraphId graph, const Model &text, const Boundary &boundary)
{
    const Graph &written = text.graph(text.mainGraph());
    const NameIndex names(text);
    Transaction renaming(text);
    for (const bool isOutput : {false, true}) {
        const std::vector<Declaration> &side = isOutput ? written.outputs : written.inputs;
        const Values &own = isOutput ? boundary.outputs : boundary.inputs;
        if (side.size() != own.size())
            continue;
        for (size_t i = 0; i < side.size(); ++i) {
            const bool meansAnother =
                !isOutput && e.visible(graph, display(text.value(side[i].value).name));
            if (!meansAnother && names.values(e.nameOf(own[i])).empty()
                && !(isOutput && text.value(side[i].value).isInput))
                renaming.renameValue(side[i].value, e.nameOf(own[i]).toStdString());
        }
    }
    return renaming.model();
}

Result<Commands> withHeaderChanges(const Model &model, const Command &command)
{
    const auto text = parseGraphText(command.options["text"]);
    const auto isPresent = [&](NodeId id) { return model.contains(id); };
    // The command itself reports what it cannot read.
    if (!text || !std::ranges::all_of(command.nodes, isPresent))
        return Commands{command};
    try {
        if (command.name != "replace-graph")
            return HeaderReader(model, command, *text).read();
        expectChangedTypesToLast(model, command, *text);
        return Commands{command};
    } catch (const Refusal &refusal) {
        return failure(refusal.error);
    }
}

} // namespace opmend
