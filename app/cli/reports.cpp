#include "reports.h"

#include "core/analysis/metrics/statistics.h"
#include "core/commands/proof.h"
#include "core/io/files/save.h"
#include "core/model/queries.h"
#include "options.h"

namespace opmend::cli {
namespace {

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

/// A change of batch needs a proof of its own; other edits share one, since the model need not
/// run between them.
Verification verifyAll(const std::vector<Edit> &edits, const InputOptions &inputs)
{
    std::vector<Edit> segments;
    for (const Edit &edit : edits) {
        if (segments.empty() || edit.changesBatch || segments.back().changesBatch)
            segments.push_back(edit);
        else
            segments.back().append(edit);
    }
    std::optional<Verification> worst;
    for (const Edit &segment : segments) {
        const Verification result = verifyEdit(segment, {inputs});
        if (!worst || result.status > worst->status
            || (result.status == worst->status && segment.changesBatch))
            worst = result;
    }
    return *worst;
}

} // namespace

QJsonValue nodeName(const Model &model, NodeId id)
{
    if (!id)
        return {};
    const Node &node = model.node(id);
    return textOrNull(display(node.name.empty() && node.output(0) ? model.value(node.output(0)).name
                                                                  : node.name));
}

QJsonObject tensorJson(const std::string &name, const ValueType &type)
{
    QJsonArray shape;
    for (const Dim &dim : type.shape.value_or(Shape()))
        shape += dim.number()    ? QJsonValue(qint64(*dim.number()))
                 : dim.isKnown() ? display(dim.name())
                                 : QJsonValue();
    return {{"name", display(name)},
            {"type", display(type.isTensor() ? elementName(type.element) : type.text())},
            {"shape", type.shape ? shape : QJsonValue()}};
}

QJsonArray findingsJson(const Model &model, const Findings &findings)
{
    QJsonArray list;
    for (const Finding &finding : findings) {
        list += QJsonObject{
            {"source", sourceId(finding.source)},
            {"target", textOrNull(finding.target)},
            {"severity", severityId(finding.severity())},
            {"verdict", verdictId(finding.verdict)},
            {"code", finding.code.id()},
            {"node", nodeName(model, finding.node)},
            {"op", finding.node ? display(model.node(finding.node).op) : QJsonValue()},
            {"value", finding.value ? display(model.value(finding.value).name) : QJsonValue()},
            {"origin", nodeName(model, finding.origin)},
            {"message", finding.fullMessage()},
            {"citation", textOrNull(finding.citation)},
            {"line", finding.line > 0 ? finding.line : QJsonValue()},
            {"corrected_line", textOrNull(finding.correctedLine)},
            {"fixes", QJsonArray::fromStringList(finding.fixes)}};
    }
    return list;
}

QString findingsText(const Model &model, const Findings &findings)
{
    const std::array severities{Tr::tr("note"), Tr::tr("warning"), Tr::tr("error")};
    QString text;
    for (const auto &group : groupFindings(model, findings)) {
        const Finding &first = *group.front();
        const QString source =
            first.source == Finding::Source::Target ? first.target : sourceId(first.source);
        text +=
            QString("%1 [%2 %3] %4\n")
                .arg(severities[size_t(first.severity())], source, first.code.id(), first.message);
        const size_t shown =
            std::min<size_t>(group.size(), first.severity() == Severity::Error ? 12 : 3);
        QStringList fixes;
        for (const Finding *finding : std::span(group).first(shown)) {
            const QString op =
                finding->node ? " (" + display(model.node(finding->node).op) + ')' : QString();
            text += "    " + placeLabel(model, *finding) + op
                    + (finding->evidence.isEmpty() ? "" : ": " + finding->evidence) + '\n';
            if (!finding->correctedLine.isEmpty())
                text +=
                    "    " + Tr::tr("corrected: %1").arg(finding->correctedLine.trimmed()) + '\n';
            fixes += finding->fixes;
        }
        fixes.removeDuplicates();
        if (group.size() > shown)
            text += "    " + Tr::tr("and %1 more").arg(group.size() - shown) + '\n';
        if (!fixes.isEmpty())
            text += "    " + Tr::tr("fixes: %1").arg(fixes.join(", ")) + '\n';
    }
    return text;
}

QJsonObject summaryJson(const TensorSummary &summary)
{
    QJsonArray histogram;
    for (const int64_t count : summary.histogram)
        histogram += qint64(count);
    return {{"count", qint64(summary.count)}, {"minimum", summary.minimum},
            {"maximum", summary.maximum},     {"mean", summary.mean},
            {"deviation", summary.deviation}, {"zeros", qint64(summary.zeros)},
            {"nan", qint64(summary.nans)},    {"inf", qint64(summary.infinities)},
            {"histogram", histogram}};
}

QJsonObject verificationJson(const Verification &verification)
{
    return {{"status", verification.statusId()}, {"reason", verification.reason}};
}

Outcome verified(const QCommandLineParser &parser,
                 const std::function<Verification()> &verification)
{
    const Verification result = parser.isSet("no-verify")
                                    ? Verification{.reason = Tr::tr("--no-verify was given.")}
                                    : verification();
    Outcome outcome{.json = {{"verification", verificationJson(result)}},
                    .status = result.status == Verification::Status::Failed ? OutputsDiffer : Done};
    if (result.status == Verification::Status::Passed)
        outcome.text = result.text() + '\n';
    else
        printNotice(outcome.status == Done ? result.text()
                                           : result.text() + ' ' + Tr::tr("Nothing was written."));
    return outcome;
}

Outcome verifyAndSave(const QCommandLineParser &parser, const std::vector<Edit> &edits)
{
    Edit total = Edit::none(edits.front().patch.before);
    for (const Edit &edit : edits)
        total.append(edit);
    const Model &before = total.patch.before;
    const Model &after = total.patch.after;
    const InputOptions inputs = chosenInputs(parser, {before, after});
    Outcome outcome = verified(parser, [&] { return verifyAll(edits, inputs); });
    const QString proof = std::exchange(outcome.text, {});
    QJsonObject counts;
    for (const auto &[kind, times] : total.counts) {
        counts[kind.title.english()] = counts[kind.title.english()].toInt() + times;
        outcome.text += QString("%1  %2\n").arg(times, 6).arg(kind.title.text());
    }
    const qint64 operatorsBefore = statisticsOf(before).operators;
    const qint64 operatorsAfter = statisticsOf(after).operators;
    outcome.json = {
        {"verification", outcome.json["verification"]},
        {"rewrites", counts},
        {"notes", QJsonArray::fromStringList(total.notes)},
        {"operators", QJsonObject{{"before", operatorsBefore}, {"after", operatorsAfter}}},
        {"output", QJsonValue()}};
    for (const QString &note : std::as_const(total.notes))
        outcome.text += note + '\n';
    if (outcome.status == OutputsDiffer)
        return outcome;
    const QString path = parser.value("o");
    for (const QString &warning : require(saveModel(after, path)))
        printNotice(warning);
    outcome.text += proof
                    + Tr::tr("Wrote %3. Operators: %L2 before, %L1 now.")
                          .arg(operatorsAfter)
                          .arg(operatorsBefore)
                          .arg(path)
                    + '\n';
    outcome.json["output"] = path;
    return outcome;
}

} // namespace opmend::cli
