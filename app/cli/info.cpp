#include "core/analysis/metrics/statistics.h"
#include "core/model/queries.h"
#include "core/view/texts.h"
#include "json.h"
#include "options.h"

namespace opmend::cli {
namespace {

QString sparkline(const std::vector<int64_t> &counts)
{
    QString line;
    for (const int64_t count : counts)
        line += QString(" ▁▂▃▄▅▆▇█")[qsizetype(
            std::ceil(8.0 * double(count) / double(std::ranges::max(counts))))];
    return line;
}

QString knownValuesText(const Fact &fact)
{
    if (!fact.values || fact.values->empty())
        return {};
    QStringList elements;
    for (const Scalar &element : *fact.values)
        elements += display(element.text());
    return '[' + elements.join(", ") + ']';
}

Outcome describeTensor(const Model &model, const QString &name)
{
    const Place place = require(NameIndex(model).resolve(name));
    const ValueId id = place.value ? place.value : model.node(place.node).output(0);
    if (!id)
        throw Stop{Tr::tr("The node “%1” has no output.").arg(name)};
    const Value &value = model.value(id);
    const Analysis analysis = inferFacts(model);
    const TensorPtr tensor = heldTensor(model, id);
    QStringList readers;
    for (const Use &use : value.uses)
        readers += nodeLabel(model, use.node);
    const QString values = tensor ? tensorText(*tensor, 256) : knownValuesText(analysis.fact(id));

    constexpr std::array classes{"constant", "static-shape", "dynamic-dims", "data"};
    QJsonObject json = tensorJson(value.name, analysis.type(id));
    json["constness"] = classes[size_t(analysis.constness(id))];
    json["producer"] = value.producer ? nodeLabel(model, value.producer) : QJsonValue();
    json["users"] = QJsonArray::fromStringList(readers);
    json["values"] = values.isEmpty() ? QJsonValue() : values;
    QList<QStringList> rows{{Tr::tr("Name"), display(value.name)},
                            {Tr::tr("Type"), display(analysis.type(id).text())},
                            {Tr::tr("Known"), constnessTitle(analysis.constness(id))},
                            {Tr::tr("Made by"), json["producer"].toString()},
                            {Tr::tr("Read by"), readers.join(", ")},
                            {Tr::tr("Stored"), tensor ? byteText(tensor->byteCount().value_or(0))
                                                            + ' ' + storageText(*tensor)
                                                      : QString()},
                            {Tr::tr("Values"), values}};
    rows.removeIf([](const QStringList &row) { return row[1].isEmpty(); });
    json["statistics"] = QJsonValue();
    if (!tensor || tensor->element == ElementType::String)
        return {table(rows), json};
    if (const Result<TensorSummary> summary = summarise(tensor)) {
        json["statistics"] = summaryJson(*summary);
        rows += summaryRows(*summary);
        if (!summary->histogram.empty())
            rows += QStringList{Tr::tr("Histogram"), sparkline(summary->histogram)};
    }
    return {table(rows), json};
}

Outcome listShapes(const Model &model)
{
    const Analysis analysis = inferFacts(model);
    QList<QStringList> rows;
    QJsonArray list;
    for (const ValueId id : model.allValues()) {
        const Value &value = model.value(id);
        rows += QStringList{display(value.name), display(analysis.type(id).text())};
        QJsonObject json = tensorJson(value.name, analysis.type(id));
        json["in_main_graph"] = value.graph == model.mainGraph();
        list += json;
    }
    return {table(rows), {{"tensors", list}}};
}

Outcome describeModel(const Model &model)
{
    const ModelHeader &header = model.header();
    const Analysis analysis = inferFacts(model);
    const Statistics statistics = statisticsOf(model, &analysis);
    const QString producer = display(header.producerName + " " + header.producerVersion).trimmed();
    QJsonObject json{{"ir_version", qint64(header.irVersion)},
                     {"producer", producer},
                     {"nodes", qint64(statistics.nodes)},
                     {"operators", qint64(statistics.operators)},
                     {"initializers", qint64(statistics.initializers)},
                     {"parameters", qint64(statistics.parameters)},
                     {"macs", qint64(statistics.macs)},
                     {"weight_bytes", qint64(statistics.weightBytes)},
                     {"functions", qint64(header.functions.size())}};
    QList<QStringList> rows{{Tr::tr("Producer"), producer},
                            {Tr::tr("IR version"), QString::number(header.irVersion)}};
    QJsonObject opsets;
    for (const OpsetImport &opset : header.opsets) {
        const QString domain = opset.domain.empty() ? "ai.onnx" : display(opset.domain);
        opsets[domain] = qint64(opset.version);
        rows += QStringList{Tr::tr("Opset"), domain + ' ' + QString::number(opset.version)};
    }
    const auto addSide = [&](const char *key, const QString &label,
                             const std::vector<Declaration> &side) {
        QJsonArray list;
        for (const Declaration &each : side) {
            list += tensorJson(model.value(each.value).name, each.type);
            rows +=
                QStringList{label, display(model.value(each.value).name + "  " + each.type.text())};
        }
        json[key] = list;
    };
    addSide("inputs", Tr::tr("Input"), requiredInputs(model));
    addSide("outputs", Tr::tr("Output"), model.graph(model.mainGraph()).outputs);
    rows += QStringList{
        Tr::tr("Nodes"),
        Tr::tr("%L1, or %L2 without Constant").arg(statistics.nodes).arg(statistics.operators)};
    rows += QStringList{
        Tr::tr("Parameters"),
        QString("%L1 (%2)").arg(statistics.parameters).arg(byteText(statistics.weightBytes))};
    if (statistics.macs > 0)
        rows += QStringList{
            Tr::tr("MACs"),
            Tr::tr("%1, with dynamic dimensions at 1").arg(countText(double(statistics.macs)))};
    QJsonArray files;
    for (const std::string &file : statistics.dataFiles)
        files += display(file);
    if (!files.isEmpty())
        rows +=
            QStringList{Tr::tr("Data files"),
                        files.size() == 1 ? files[0].toString() : QString::number(files.size())};
    QJsonObject counts;
    for (const auto &[op, count] : statistics.nodesByOperator) {
        rows += QStringList{counts.isEmpty() ? Tr::tr("Operators") : QString(),
                            QString("%1 %2").arg(count, 6).arg(display(op))};
        counts[display(op)] = qint64(count);
    }
    json["opsets"] = opsets;
    json["data_files"] = files;
    json["operator_counts"] = counts;
    return {table(rows), json};
}

Outcome info(const QCommandLineParser &parser)
{
    const Model model = loadOperand(parser);
    if (parser.isSet("tensor"))
        return describeTensor(model, parser.value("tensor"));
    return parser.isSet("shapes") ? listShapes(model) : describeModel(model);
}

} // namespace

Subcommand infoSubcommand()
{
    return {Tr::tr("Describe a model, or one of its tensors."),
            {"MODEL"},
            {{"tensor", Tr::tr("Describe this tensor."), "NAME"},
             {"shapes", Tr::tr("List the inferred type and shape of every tensor.")}},
            info};
}

} // namespace opmend::cli
