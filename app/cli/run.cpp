#include "core/runtime/trace/run.h"
#include "core/base/inputfiles.h"
#include "core/io/files/npy.h"
#include "core/model/queries.h"
#include "core/view/texts.h"
#include "findingstext.h"
#include "json.h"
#include "options.h"
#include "progress.h"

#include <QDir>
#include <QRegularExpression>

namespace opmend::cli {
namespace {

/// A tensor's name may hold anything, and must not choose where a file goes.
std::map<std::string, QString> saveOutputs(const QDir &folder, const Tensors &outputs)
{
    static const QRegularExpression unsafe(R"([^\w-]+)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    std::map<std::string, QString> paths;
    QSet<QString> taken;
    for (const auto &[name, tensor] : outputs) {
        if (tensor->element == ElementType::String)
            continue;
        QString base = display(name).replace(unsafe, "_").right(60);
        while (taken.contains(base))
            base += '_';
        taken += base;
        require(InputGuard::checkWriting(paths[name] = folder.filePath(base + ".npy")));
    }
    if (!paths.empty() && !folder.mkpath("."))
        throw Stop{Tr::tr("The folder %1 cannot be created.").arg(folder.path())};
    for (const auto &[name, path] : paths)
        require(saveNpy(outputs.at(name), path));
    return paths;
}

void addTimes(Outcome &outcome, const Model &model, const Observation &observation)
{
    QList<QStringList> rows;
    QJsonArray list;
    for (const NodeId id : slowestNodes(model, observation, SIZE_MAX)) {
        list += QJsonObject{{"node", nodeName(model, id)},
                            {"microseconds", observation.microseconds.at(id)}};
        rows += QStringList{durationText(observation.microseconds.at(id)), nodeLabel(model, id)};
    }
    outcome.text += table(rows.mid(0, 20));
    outcome.json["times"] = list;
}

Outcome run(const QCommandLineParser &parser)
{
    const Model model = loadOperand(parser);
    Progress::begin(Tr::tr("Running"));
    const RunReport report =
        require(runModel(model, {chosenInputs(parser, {model}), parser.isSet("trace"),
                                 parser.isSet("time"), Progress::meter()}));
    const Findings &findings = report.observation.findings;

    QList<QStringList> rows;
    QJsonArray outputs;
    const auto files =
        saveOutputs(parser.value("o"), parser.isSet("o") ? report.outputs : Tensors());
    for (const auto &[name, tensor] : report.outputs) {
        const bool isNumeric = tensor->element != ElementType::String;
        const TensorSummary &summary = report.summaries.at(name);
        QJsonObject json = tensorJson(name, tensor->type());
        json["statistics"] = isNumeric ? summaryJson(summary) : QJsonValue();
        json["file"] = files.contains(name) ? files.at(name) : QJsonValue();
        outputs += json;
        rows += QStringList{display(name), display(tensor->type().text()), rangeText(summary)};
    }
    QJsonObject sizes;
    for (const auto &[name, size] : report.sizes)
        sizes[display(name)] = qint64(size);

    Outcome outcome{findingsText(model, listOf(findings)) + table(rows),
                    {{"status", report.hasFailed() ? "failed" : "passed"},
                     {"reason", report.text()},
                     {"runtime", report.runtime},
                     {"sizes", sizes},
                     {"outputs", outputs},
                     {"findings", findingsJson(model, findings)}},
                    report.hasFailed() ? ErrorsRemain : Done};
    if (const ValueId first = report.firstNonFinite; parser.isSet("trace"))
        outcome.json["first_non_finite"] =
            first ? QJsonObject{{"node", nodeName(model, model.value(first).producer)},
                                {"value", display(model.value(first).name)}}
                  : QJsonValue();
    if (parser.isSet("time"))
        addTimes(outcome, model, report.observation);
    if (!report.hasFailed())
        outcome.text += report.text();
    return outcome;
}

} // namespace

Subcommand runSubcommand()
{
    const QList<QCommandLineOption> options{
        {"trace", Tr::tr("Look at every tensor for NaN, Inf and ranges that quantize badly.")},
        {"time", Tr::tr("List the time that each node takes.")},
        {{"o", "output"}, Tr::tr("Save the outputs as .npy files in this folder."), "DIR"}};
    return {Tr::tr("Run a model in ONNX Runtime."), {"MODEL"}, options + inputOptions(), run};
}

} // namespace opmend::cli
