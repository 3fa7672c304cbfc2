#include "json.h"

#include "core/model/queries.h"

namespace opmend::cli {
namespace {

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue basisJson(const Finding &finding)
{
    if (finding.isPredicted())
        return "predicted";
    return finding.isMeasured() ? "measured" : QJsonValue();
}

QJsonValue dimJson(const Dim &dim)
{
    if (dim.number())
        return qint64(*dim.number());
    return dim.isKnown() ? display(dim.name()) : QJsonValue();
}

} // namespace

QJsonValue nodeName(const Model &model, NodeId id)
{
    return id ? textOrNull(display(nameOrOutput(model, id))) : QJsonValue();
}

QJsonObject tensorJson(const std::string &name, const ValueType &type)
{
    QJsonArray shape;
    for (const Dim &dim : type.shape.value_or(Shape()))
        shape += dimJson(dim);
    return {{"name", display(name)},
            {"type", display(type.isTensor() ? elementName(type.element) : type.text())},
            {"shape", type.shape ? shape : QJsonValue()}};
}

QJsonObject findingJson(const Model &model, const Finding &finding)
{
    return {{"source", sourceId(finding.source)},
            {"target", textOrNull(finding.target)},
            {"severity", severityId(finding.severity())},
            {"verdict", verdictId(finding.verdict)},
            {"basis", basisJson(finding)},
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

QJsonArray findingsJson(const Model &model, const Findings &findings)
{
    QJsonArray list;
    for (const Finding &finding : findings)
        list += findingJson(model, finding);
    return list;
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
    const auto numberOrNull = [](const std::optional<double> &number) {
        return number && std::isfinite(*number) ? QJsonValue(*number) : QJsonValue();
    };
    return {{"status", verification.statusId()},
            {"reason", verification.reason},
            {"difference", numberOrNull(verification.difference)},
            {"tolerance", numberOrNull(verification.tolerance)},
            {"not_run", QJsonArray::fromStringList(verification.notRun)},
            {"runtime", textOrNull(verification.runtime)}};
}

} // namespace opmend::cli
