#include "editcontroller.h"

#include "commandcontroller.h"
#include "core/editing/textedits.h"
#include "core/model/queries.h"
#include "widgets/canvas/graphview.h"
#include "widgets/dialogs/formdialog.h"
#include "widgets/dialogs/nodedialog.h"

#include <QApplication>
#include <QClipboard>

namespace opmend {
namespace {

QString removalOf(const Value &value)
{
    if (!value.outputOf.empty())
        return "remove-output";
    return value.isInput ? "remove-input" : "remove-constant";
}

} // namespace

EditController::EditController(Session *session, CommandController *commands, GraphView *view,
                               QWidget *window)
    : QObject(window)
    , m_session(session)
    , m_commands(commands)
    , m_view(view)
    , m_window(window)
{
    connect(session->document(), &Document::edited, view, [view](const Edit &edit) {
        std::vector<NodeId> added =
            edit.exactness == Exactness::ChangesMeaning ? edit.patch.added : std::vector<NodeId>();
        std::erase_if(added, [&](NodeId id) {
            return edit.patch.after.node(id).graph != view->graph()
                   || edit.patch.after.node(id).is("Constant");
        });
        view->expect(edit.patch.after, edit.analysis, added);
    });
}

const Model &EditController::model() const
{
    return m_view->diagnosis()->model;
}

std::vector<NodeId> EditController::nodes() const
{
    return m_view->selection()->nodes();
}

std::vector<NodeId> EditController::nodesLike(NodeId id) const
{
    return NameIndex(model()).nodesOfOperator(display(model().node(id).qualifiedOp()));
}

ValueId EditController::tensor()
{
    if (!m_view->selection()->value())
        m_session->messages()->post(Tone::Warning,
                                    tr("Select a tensor, or the node that gives it."));
    return m_view->selection()->value();
}

void EditController::run(const Command &command)
{
    m_commands->run({command});
}

void EditController::runOnSomeNodes(const QString &name, const QString &hint)
{
    if (nodes().empty())
        m_session->messages()->post(Tone::Warning, hint);
    else
        runOnNodes(name);
}

void EditController::runOnTensor(const QString &name)
{
    if (const ValueId id = tensor())
        run({name, {}, {}, {id}});
}

void EditController::decompose(bool allOfType)
{
    if (nodes().empty())
        m_session->messages()->post(Tone::Warning, tr("Select a node to decompose."));
    else
        run({"rewrite", "decompose", allOfType ? nodesLike(nodes().front()) : nodes()});
}

void EditController::editSelection()
{
    const std::vector<NodeId> chosen = nodes();
    const auto isLikeFirst = [&](NodeId id) {
        return model().node(id).op == model().node(chosen.front()).op;
    };
    if (!chosen.empty() && std::ranges::all_of(chosen, isLikeFirst)) {
        (new NodeDialog(m_session, model().node(chosen.front()).graph, {"edit-node", {}, chosen},
                        m_window))
            ->open();
    } else if (!chosen.empty()) {
        m_session->messages()->post(
            Tone::Warning,
            tr("Nodes of different operators are edited together in the Text panel."));
    } else if (const ValueId id = tensor()) {
        const QStringList former{display(model().value(id).name),
                                 display(m_view->diagnosis()->analysis->declared.at(id).text())};
        const bool isDeclared = model().value(id).isInput || !model().value(id).outputOf.empty();
        QList<std::pair<QString, QString>> fields{{tr("Name"), former[0]}, {tr("Type"), former[1]}};
        const auto lines =
            askForLines(m_window, tr("Edit Tensor"), {}, fields.first(isDeclared ? 2 : 1));
        if (!lines)
            return;
        Commands commands;
        for (qsizetype i = 0; i < lines->size(); ++i) {
            if (lines->at(i) != former[i])
                commands.push_back({i == 0 ? "rename-tensor" : "retype", lines->at(i), {}, {id}});
        }
        if (!commands.empty())
            m_session->edits()->run(commands);
    }
}

void EditController::addNode(const QString &name, ValueId source, NodeId reader)
{
    const bool isInserted = name == "insert-node";
    if (!source)
        source = isInserted ? tensor() : m_view->selection()->value();
    if (!source && isInserted)
        return;
    // A node that stays in the graph on show says which graph that is.
    const NodeId anchor = reader || isInserted || m_view->graph() == model().mainGraph()
                              ? reader
                              : model().graph(m_view->graph()).first;
    const Command command{name,
                          {},
                          anchor ? std::vector{anchor} : std::vector<NodeId>(),
                          source ? std::vector{source} : std::vector<ValueId>()};
    (new NodeDialog(m_session, m_view->graph(), command, m_window))->open();
}

void EditController::rename()
{
    const Place place = m_view->selection()->place();
    if (!place.node || place.value) {
        const ValueId id = tensor();
        if (const auto lines = id ? askForLines(m_window, tr("Rename"), {},
                                                {{tr("Tensor"), display(model().value(id).name)}})
                                  : std::nullopt)
            run({"rename-tensor", lines->first(), {}, {id}});
        return;
    }
    const Node node = model().node(place.node);
    QList<std::pair<QString, QString>> fields{{tr("Node"), display(node.name)}};
    Commands renames{{"rename-node", {}, {place.node}}};
    for (const ValueId output : node.outputs) {
        if (output && fields.size() < 10) {
            fields.emplace_back(tr("Output"), display(model().value(output).name));
            renames.push_back({"rename-tensor", {}, {}, {output}});
        }
    }
    const auto lines = askForLines(m_window, tr("Rename"), {}, fields);
    if (!lines)
        return;
    Commands commands;
    for (qsizetype i = 0; i < fields.size(); ++i) {
        if (lines->at(i) != fields[i].second)
            commands.emplace_back(renames[i]).argument = lines->at(i);
    }
    if (!commands.empty())
        m_session->edits()->run(commands);
}

void EditController::deleteSelection()
{
    const ValueId id = m_view->selection()->place().value;
    if (!id || !nodes().empty())
        runOnNodes("delete");
    else
        runOnTensor(removalOf(model().value(id)));
}

void EditController::makeConstant()
{
    const ValueId id = tensor();
    const auto lines =
        !id ? std::nullopt
            : askForLines(m_window, tr("Replace with a Constant"),
                          tr("Give a number to fill %1 with, a list like [1, 2], or the path of a "
                             ".npy file. Empty takes the values that are known.")
                              .arg(display(model().value(id).name)),
                          {{tr("Values"), {}}});
    if (lines && lines->first().endsWith(".npy"))
        run({"set-constant", {}, {}, {id}, {{"file", lines->first()}}});
    else if (lines)
        run({"set-constant", lines->first(), {}, {id}});
}

std::optional<ValueId> EditController::askForTensor(const QString &title,
                                                    const QString &explanation)
{
    const Model current = model();
    Result<ValueId> chosen;
    const auto resolve = [&](const QStringList &lines) {
        chosen = NameIndex(current).resolve(lines[0]).map([&](const Place &place) {
            return place.value ? place.value : current.node(place.node).output(0);
        });
        return chosen.map([](ValueId) {});
    };
    const bool isAnswered = askForLines(m_window, title, explanation, {{tr("Tensor"), {}}}, resolve,
                                        readableNames(current, m_view->graph()))
                                .has_value();
    return isAnswered ? std::optional(*chosen) : std::nullopt;
}

void EditController::substituteTensor()
{
    const ValueId id = tensor();
    if (const auto heir = id ? askForTensor(tr("Use Another Tensor"),
                                            tr("All that reads %1 will read this instead.")
                                                .arg(display(model().value(id).name)))
                             : std::nullopt)
        run({"substitute", {}, {}, {id, *heir}});
}

void EditController::addToInterface(const QString &name)
{
    if (name != "add-output")
        m_commands->ask({name});
    else if (const auto id = askForTensor(tr("Add Output"), {}))
        run({name, {}, {}, {*id}});
}

bool EditController::copy()
{
    const Result<QString> text = nodes().empty() ? failure(tr("Select the nodes to copy."))
                                                 : clipboardText(*m_view->diagnosis(), nodes(),
                                                                 m_session->document()->path());
    if (text)
        QApplication::clipboard()->setText(*text);
    m_session->messages()->post(text ? Tone::Plain : Tone::Warning,
                                text ? tr("Copied %n node(s).", nullptr, int(nodes().size()))
                                     : text.error().message);
    return text.has_value();
}

void EditController::cut()
{
    if (copy())
        runOnNodes("delete");
}

void EditController::paste()
{
    Command command{"paste", {}, {}, {}, {{"text", QApplication::clipboard()->text()}}};
    if (m_view->selection()->value())
        command.values = {m_view->selection()->value()};
    else if (m_view->graph() != model().mainGraph())
        command.nodes = {model().graph(m_view->graph()).first};
    run(command);
}

void EditController::copyName()
{
    if (const Place place = m_view->selection()->place())
        QApplication::clipboard()->setText(place.value ? display(model().value(place.value).name)
                                                       : nodeLabel(model(), place.node));
}

} // namespace opmend
