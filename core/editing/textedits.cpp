#include "textedits.h"

#include "core/io/elements.h"
#include "core/io/files/load.h"
#include "core/io/openfile.h"
#include "core/model/queries.h"
#include "core/ops/textsyntax.h"
#include "graft.h"
#include "textheader.h"

#include <QRegularExpression>

namespace opmend {
namespace {

Model parsedText(const HandEdit &e)
{
    const auto parsed = parseGraphText(e.command().options["text"]);
    if (!parsed)
        refuse(Tr::tr("Line %1: %2").arg(parsed.error().line).arg(parsed.error().message));
    return *parsed;
}

/// A whole graph is named by one of its nodes, and the main graph by none.
GraphId graphOfCommand(const HandEdit &e)
{
    return e.command().nodes.empty() ? e.model().mainGraph() : e.model().node(e.node()).graph;
}

/// Where the text has stopped reading a tensor, it may rely on that tensor's values.
bool ignoresOnlyEqualValues(HandEdit &e, const Model &text, const Match &match)
{
    const NameIndex written(text);
    return std::ranges::all_of(match.values, [&](const auto &pair) {
        const auto [own, other] = pair;
        const Values named = written.values(e.nameOf(own));
        const bool isRead = std::ranges::any_of(named, [&](ValueId id) {
            return text.value(id).isUsed() && !text.value(id).initializer;
        });
        return isRead || own == other || match.nodes.contains(e.before().value(own).producer)
               || (e.analysis().fact(own).isNumeric()
                   && e.analysis().facts.at(own) == e.analysis().facts.at(other));
    });
}

/// The line that defines a tensor, else the first that mentions it, else the first.
int lineOfName(const QString &text, const QString &name)
{
    const QString word = "(?<![\\w\"])(\"" + QRegularExpression::escape(name) + "\"|"
                         + QRegularExpression::escape(name) + ")(?![\\w\"])";
    qsizetype position = text.indexOf(QRegularExpression(word + "[^()<>=\\n]*=(?!>)"));
    position = position < 0 ? text.indexOf(QRegularExpression(word)) : position;
    return int(QStringView(text).left(std::max<qsizetype>(position, 0)).count('\n')) + 1;
}

bool hasSameData(const Tensor &a, const Tensor &b)
{
    if (a.type().text() != b.type().text())
        return false;
    if (a.range() && a.range()->file && b.range() && b.range()->file
        && a.range()->offset == b.range()->offset && a.range()->file->isAt(b.range()->file->path()))
        return true;
    const Result<Elements> first = readElements(a);
    const Result<Elements> second = readElements(b);
    return first && second && first->bytes == second->bytes && first->strings == second->strings;
}

} // namespace

QString textOf(const Diagnosis &diagnosis, GraphId graph, const std::vector<NodeId> &nodes)
{
    const TextPrinter printer(diagnosis.model);
    return (nodes.empty() ? printer.graph(graph) : printer.selection(nodes, *diagnosis.analysis))
           + '\n';
}

Command textCommand(const Model &model, GraphId graph, const std::vector<NodeId> &nodes,
                    const QString &text, bool everywhere)
{
    Command command{
        nodes.empty() ? "replace-graph" : "replace-with-text", {}, nodes, {}, {{"text", text}}};
    if (nodes.empty() && graph != model.mainGraph())
        command.nodes = {model.graph(graph).first};
    if (everywhere && !nodes.empty())
        command.options["everywhere"] = "true";
    return command;
}

Findings checkText(const Model &model, const Command &command)
{
    const QString text = command.options["text"];
    const auto parsed = parseGraphText(text);
    if (!parsed)
        return {
            {.code = Code::Syntax, .message = parsed.error().message, .line = parsed.error().line}};
    if (!std::ranges::all_of(command.nodes, [&](NodeId id) { return model.contains(id); }))
        return {{.code = Code::Refused,
                 .message = Tr::tr("What was selected is no longer in the model."),
                 .line = 1}};
    const Result<Edit> edit = applyHandEdit(
        model, command, command.name == "replace-graph" ? replaceWholeGraph : replaceSelection);
    if (const Result<Commands> whole =
            edit.and_then([&](const Edit &) { return withHeaderChanges(model, command); });
        !whole) {
        return {{.code = Code::Refused,
                 .message = whole.error().message,
                 .line = lineOfName(text, whole.error().subject)}};
    }

    const Patch &patch = edit->patch;
    Findings findings;
    for (Finding finding : analyse(patch.after).findings) {
        const bool isNewNode = finding.node && !model.contains(finding.node);
        const bool isLost = finding.code.isAmong({Code::InputDangling, Code::OutputDangling})
                            && model.contains(finding.value)
                            && model.value(finding.value).isDefined();
        if (finding.verdict != Verdict::Invalid || (!isNewNode && !isLost))
            continue;
        const ValueId place = isLost ? finding.value : patch.after.node(finding.node).output(0);
        finding.line = lineOfName(text, place ? display(patch.after.value(place).name) : QString());
        finding.message = finding.fullMessage();
        findings.push_back(finding);
    }
    return findings;
}

Result<QString> clipboardText(const Diagnosis &diagnosis, const std::vector<NodeId> &nodes,
                              const QString &path)
{
    constexpr int64_t mostPreferred = 4096;
    constexpr int64_t mostWritten = 1 << 22;
    std::optional<std::map<std::string, TensorPtr>> saved;
    const auto referrer = [&](const TensorPtr &tensor) {
        const int64_t count = tensor->count().value_or(INT64_MAX);
        if (count <= mostPreferred && TextPrinter::isWritable(*tensor))
            return QString();
        if (!saved)
            saved =
                loadModel(path).map(referableTensors).value_or(std::map<std::string, TensorPtr>());
        auto same = saved->find(tensor->name);
        if (same == saved->end() || !hasSameData(*tensor, *same->second))
            same = std::ranges::find_if(
                *saved, [&](const auto &entry) { return hasSameData(*tensor, *entry.second); });
        if (same != saved->end())
            return "\"model\": " + TextPrinter::quoted(path.toStdString())
                   + ", \"tensor\": " + TextPrinter::quoted(same->first);
        if (count > mostWritten || !TextPrinter::isWritable(*tensor))
            refuse(Tr::tr(
                "These nodes have weights that are not in the file yet. Save the model first."));
        return QString();
    };
    try {
        return TextPrinter(diagnosis.model, referrer).selection(nodes, *diagnosis.analysis, true)
               + '\n';
    } catch (const Refusal &refusal) {
        return failure(refusal.error);
    }
}

Phrase replaceSelection(HandEdit &e)
{
    const Phrase label = e.nodesLabel();
    const std::vector<NodeId> pattern = inFileOrder(e.before(), e.command().nodes);
    const Model text =
        withModelsNames(e, graphOfCommand(e), parsedText(e), boundaryOf(e.before(), pattern));
    std::vector<Match> matches{identicalMatch(e.before(), pattern)};
    if (e.command().hasFlag("everywhere")) {
        for (const Match &match : otherMatches(e.before(), e.analysis(), pattern)) {
            if (ignoresOnlyEqualValues(e, text, match))
                matches.push_back(match);
            else
                e.note(Tr::tr("%1 was left alone: it has other values in an input that the text "
                              "does not read.")
                           .arg(nodeLabel(e.before(), match.nodes.at(pattern.back()))));
        }
    }
    for (const Match &match : matches)
        Graft(e, text, e.before().node(match.nodes.begin()->second).graph).replace(pattern, match);
    return matches.size() == 1
               ? Phrase::tr("Rewrite %1 as text").arg(label)
               : Phrase::tr("Rewrite %1 as text, in %2 places").arg(label).arg(matches.size());
}

Phrase replaceWholeGraph(HandEdit &e)
{
    const GraphId graph = graphOfCommand(e);
    Graft(e, parsedText(e), graph).replaceGraph();
    return Phrase::tr("Rewrite %1 as text").arg(graphLabel(e.before(), graph));
}

Phrase pasteNodes(HandEdit &e)
{
    const auto text = parseGraphText(e.command().options["text"]);
    if (!text || text->allNodes().empty())
        refuse(Tr::tr("The clipboard holds no nodes in ONNX's text syntax."));
    const ValueId fallback = e.command().values.empty() ? ValueId() : e.value();
    Graft(e, *text, fallback ? e.model().value(fallback).graph : graphOfCommand(e)).paste(fallback);
    return Phrase::tr("Paste %n node(s)", nullptr, int(text->graph(text->mainGraph()).nodeCount));
}

} // namespace opmend
