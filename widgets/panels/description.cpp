#include "description.h"

#include "core/analysis/declaredshapes.h"
#include "core/analysis/metrics/costs.h"
#include "core/analysis/metrics/statistics.h"
#include "core/editing/literals.h"
#include "core/model/queries.h"
#include "core/ops/portnames.h"
#include "core/view/texts.h"
#include "widgets/drawing/theme.h"

namespace opmend {
namespace {

constexpr size_t mostRows = 60;

QString escaped(std::string_view text)
{
    return display(text.substr(0, 4000)).toHtmlEscaped();
}

QString faint(const QString &html)
{
    return "<span class='faint'>" + html + "</span>";
}

QString link(const char *scheme, uint32_t index, const QString &html)
{
    return QString("<a href='%1:%2'>%3</a>").arg(scheme, QString::number(index), html);
}

QString row(const QString &label, const QString &html)
{
    return html.isEmpty()
               ? QString()
               : "<tr><td width='32%' class='faint'>" + label + "</td><td>" + html + "</td></tr>";
}

QString section(const QString &title, const QString &rows)
{
    return rows.isEmpty()
               ? QString()
               : "<h4>" + title + "</h4><table width='100%' cellspacing='0'>" + rows + "</table>";
}

template<typename Items, typename RowOf>
QString rowsOf(const Items &items, const RowOf &rowOf, size_t most = mostRows)
{
    QString rows;
    for (size_t i = 0; i < std::min(items.size(), most); ++i)
        rows += rowOf(items[i], i);
    if (items.size() > most)
        rows += "<tr><td colspan='2' class='faint'>"
                + Description::tr("and %1 more").arg(items.size() - most) + "</td></tr>";
    return rows;
}

QString badge(const Swatch &swatch)
{
    return QString("<span style='background: %1; color: %2'>&nbsp;%3&nbsp;%4&nbsp;</span>")
        .arg(swatch.fill.name(), swatch.ink.name(), swatch.glyph, swatch.title);
}

QString operatorRows(const std::map<std::string, int64_t> &counts)
{
    std::vector<std::pair<std::string, int64_t>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(),
                             [](const auto &entry) { return entry.second; });
    return rowsOf(sorted, [](const auto &entry, size_t) {
        return row(QString("%L1").arg(entry.second), escaped(entry.first));
    });
}

QString sourceTitle(const Finding &finding, const ProfilePtr &target)
{
    switch (finding.source) {
    case Finding::Source::Onnx:
        return "ONNX";
    case Finding::Source::Runtime:
        return "ONNX Runtime";
    case Finding::Source::Log:
        return Description::tr("log, line %1").arg(finding.line);
    case Finding::Source::Config:
        return Description::tr("config, line %1").arg(finding.line);
    default:
        return target ? target->name.toHtmlEscaped() : QString();
    }
}

/// The name of the only one, or their number.
QString dataFilesText(const std::set<std::string> &files)
{
    if (files.empty())
        return {};
    return files.size() == 1 ? escaped(*files.begin()) : QString::number(files.size());
}

const OperatorInfo *infoOf(const Model &model, const Node &node)
{
    return operatorInfo(node.op, node.domain,
                        importedVersion(model.opsets(node.graph), node.domain).value_or(INT32_MAX));
}

} // namespace

Description::Description(const Diagnosis &diagnosis, Place place)
    : m_diagnosis(diagnosis)
    , m_model(diagnosis.model)
    , m_analysis(*diagnosis.analysis)
    , m_place(place)
{}

QString Description::selection(const std::vector<NodeId> &nodes) const
{
    const MacCounter counter(m_model, m_analysis);
    std::map<std::string, int64_t> operators;
    VerdictCounts verdicts{};
    double parameters = 0;
    double macs = 0;
    for (const NodeId id : nodes) {
        ++operators[m_model.node(id).op];
        ++verdicts[size_t(m_diagnosis.shownVerdicts.at(id))];
        parameters += double(parametersOf(m_model, id));
        macs += double(counter.of(id));
    }
    return "<h2>" + tr("%n node(s)", nullptr, int(nodes.size())) + "</h2><p>"
           + Theme::current().countsText(verdicts) + "</p>"
           + section(tr("Selection"), row(tr("Parameters"), countText(parameters))
                                          + row(tr("MACs"), countText(macs)))
           + section(tr("Operators"), operatorRows(operators));
}

QString Description::heading() const
{
    if (!m_place)
        return "<h2>" + tr("Model") + "</h2>";
    if (!m_place.node)
        return "<h2>" + tr("Tensor") + "</h2><p>" + escaped(m_model.value(m_place.value).name)
               + "</p>";
    const Node &node = m_model.node(m_place.node);
    const Verdict verdict = m_diagnosis.verdicts.at(m_place.node);
    QString html = "<h2>" + escaped(node.op) + "</h2><p>"
                   + (node.name.empty() ? faint(tr("no name")) : escaped(node.name)) + "</p>";
    if (m_diagnosis.criteria.target && verdict <= Verdict::Supported)
        html += "<p>" + badge(Theme::current().swatch(verdict)) + ' '
                + faint(m_diagnosis.criteria.target->name.toHtmlEscaped() + ", "
                        + basisTitle(m_diagnosis.isMeasured(m_place.node)))
                + "</p>";
    if (m_diagnosis.shownVerdicts.at(m_place.node) > std::max(verdict, Verdict::Supported)
        && m_diagnosis.findingsAt(m_place).empty())
        html += "<p>" + badge(Theme::current().swatch(m_diagnosis.shownVerdicts.at(m_place.node)))
                + ' ' + tr("inside; double-click to enter.") + "</p>";
    return html;
}

QString Description::finding(const Finding &finding) const
{
    QString origin = sourceTitle(finding, m_diagnosis.criteria.target);
    if (finding.isMeasured() || finding.isPredicted())
        origin += ", " + basisTitle(finding.isMeasured());
    QString html = "<p>" + badge(Theme::current().swatch(finding)) + ' ' + faint(origin) + "</p><p>"
                   + finding.fullMessage().toHtmlEscaped() + "</p>";
    if (finding.value && finding.value != m_place.value) {
        html += "<p>" + faint(tr("Tensor")) + ' ' + valueLink(finding.value);
        if (finding.code == Code::InputNotConstant)
            html += " · " + link("cause", finding.value.index, tr("Why is this not constant?"));
        html += "</p>";
    }
    if (finding.origin)
        html += "<p>" + faint(tr("Caused by")) + ' ' + nodeLink(finding.origin) + "</p>";
    if (!finding.citation.isEmpty())
        html += "<p><small>" + faint(tr("Source: %1").arg(finding.citation.toHtmlEscaped()))
                + "</small></p>";
    return html;
}

QString Description::details(bool hasForm) const
{
    if (!m_place)
        return modelDetails();
    return m_place.node ? nodeDetails(hasForm) : QString();
}

QString Description::documentation() const
{
    const OperatorInfo *info = m_place.node ? infoOf(m_model, m_model.node(m_place.node)) : nullptr;
    if (!info)
        return {};
    QString text = "**" + tr("Documentation, since opset %1").arg(info->since) + "**\n\n"
                   + display(info->documentation).trimmed() + "\n\n";
    for (const auto *parameters : {&info->attributes, &info->inputs, &info->outputs}) {
        for (const OperatorInfo::Parameter &parameter : *parameters)
            text += "**" + display(parameter.name)
                    + "**: " + display(parameter.description).simplified() + "\n\n";
    }
    return text;
}

QString Description::nodeLink(NodeId id) const
{
    return link("node", id.index, nodeLabel(m_model, id).toHtmlEscaped());
}

QString Description::valueLink(ValueId id) const
{
    return link("value", id.index, escaped(m_model.value(id).name));
}

QString Description::valueSummary(ValueId id) const
{
    if (!id)
        return faint(tr("left out"));
    const TensorPtr tensor = heldTensor(m_model, id);
    const Fact &fact = m_analysis.fact(id);
    QString html = valueLink(id) + "<br>";
    constexpr int mostInFull = 16;
    if (tensor && tensor->count() <= mostInFull && tensor->count() > 0)
        return html + escaped(elementName(tensor->element)) + " <b>"
               + tensorText(*tensor, mostInFull).toHtmlEscaped() + "</b>";
    html += escaped(m_analysis.shownType(id).text());
    if (tensor)
        return html + "<br>" + faint(tensorText(*tensor, 4).toHtmlEscaped()) + ' '
               + link("tensor", id.index, tr("Show…"));
    if (!fact.values || fact.values->empty() || std::ssize(*fact.values) > mostInFull)
        return html;
    QStringList values;
    for (const Scalar &value : *fact.values)
        values += escaped(value.text());
    return html + " = <b>[" + values.join(", ") + "]</b>";
}

QString Description::attributeRows(bool hasForm) const
{
    const Node &node = m_model.node(m_place.node);
    const OperatorInfo *info = infoOf(m_model, node);
    QString attributes = rowsOf(node.attributes, [&](const Attribute &attribute, size_t) {
        QStringList graphs;
        for (const GraphId graph : attribute.items<GraphId>()) {
            graphs += link("graph", graph.index,
                           tr("%n node(s)", nullptr, int(m_model.graph(graph).nodeCount)) + " ›")
                      + (m_analysis.untakenBranches.contains(graph) ? ' ' + faint(tr("never taken"))
                                                                    : QString());
        }
        if (hasForm && graphs.isEmpty() && !attributeLiteral(attribute).startsWith('('))
            return QString();
        return row(escaped(attribute.name),
                   graphs.isEmpty() ? attributeText(node, attribute, 64).toHtmlEscaped() + "&nbsp;"
                                    : graphs.join(", "));
    });
    if (info && !hasForm) {
        for (const OperatorInfo::Parameter &formal : info->attributes) {
            if (formal.defaultValue && !node.attribute(formal.name))
                attributes += row(
                    escaped(formal.name),
                    faint(tr("%1 (default)")
                              .arg(attributeText(node, *formal.defaultValue, 16).toHtmlEscaped())));
        }
    }
    if (const double time = m_diagnosis.microsecondsOf(m_place.node); time > 0)
        attributes += row(tr("time in the run"), durationText(time));
    if (const GraphId body = m_model.calledFunction(node))
        attributes += row(tr("function"), link("graph", body.index, escaped(node.op) + " ›"));
    return attributes;
}

QString Description::nodeDetails(bool hasForm) const
{
    const Node &node = m_model.node(m_place.node);
    const OperatorInfo *info = infoOf(m_model, node);
    const auto inputRow = [&](ValueId id, size_t i) {
        return row(inputLabel(node, info, i).toHtmlEscaped(), valueSummary(id));
    };
    const auto outputRow = [&](ValueId id, size_t i) {
        return row(outputLabel(node, info, i).toHtmlEscaped(), valueSummary(id));
    };
    return section(hasForm ? tr("Details") : tr("Attributes"), attributeRows(hasForm))
           + section(tr("Inputs"), hasForm ? QString() : rowsOf(node.inputs, inputRow))
           + section(tr("Outputs"), rowsOf(node.outputs, outputRow));
}

QString Description::valueDetails() const
{
    const ValueId id = m_place.value;
    const Value &value = m_model.value(id);
    const ValueType &claim = m_analysis.declared.at(id);
    QString rows = row(tr("Name"), m_place.node ? escaped(value.name) : QString());
    rows += row(tr("Type"), escaped(m_analysis.type(id).text()));
    if (claim.isComplete() && claim.text() != m_analysis.type(id).text())
        rows += row(tr("The file says"), escaped(claim.text()));
    rows += row(tr("Known"), badge(Theme::current().swatch(m_analysis.constness(id))));
    QString maker = tr("nothing");
    if (value.producer)
        maker = nodeLink(value.producer);
    else if (value.initializer)
        maker = tr("initializer");
    else if (value.isInput)
        maker = tr("graph input");
    rows += row(tr("Made by"), maker);
    rows += rowsOf(value.uses, [&](const Use &use, size_t i) {
        return row(i == 0 ? tr("Read by") : QString(), nodeLink(use.node));
    });
    if (const TensorPtr tensor = heldTensor(m_model, id)) {
        rows += row(tr("Stored"),
                    (byteText(tensor->byteCount().value_or(0)) + ' ' + storageText(*tensor))
                        .toHtmlEscaped());
        rows += row(tr("Values"), tensorText(*tensor, 6).toHtmlEscaped() + ' '
                                      + link("tensor", id.index, tr("Show…")));
    } else if (value.graph == m_model.mainGraph()) {
        rows += row(tr("Values"), link("tensor", id.index, tr("Run and show…")));
    }
    return section(tr("Tensor"), rows);
}

QString Description::causeDetails() const
{
    const std::vector<ValueId> path = m_analysis.pathToCause(m_place.value);
    if (m_analysis.constness(m_place.value) == Constness::Constant || path.size() < 2)
        return {};
    const Value &root = m_model.value(path.back());
    const auto reader = std::ranges::find_if(path, [&](ValueId id) {
        const NodeId producer = m_model.value(id).producer;
        return producer
               && (m_model.node(producer).is("Shape") || m_model.node(producer).is("Size"));
    });
    QString reason = tr("It depends on the values of %1.")
                         .arg(root.producer ? nodeLink(root.producer) : valueLink(path.back()));
    if (m_analysis.constness(m_place.value) != Constness::Data && reader != path.end()
        && reader + 1 != path.end()) {
        reason = (m_analysis.constness(m_place.value) == Constness::StaticShape
                      ? tr("%1 reads the shape %2. The sizes that matter are fixed, so it can be "
                           "folded.")
                      : tr("%1 reads the shape %2. Pin the dimensions, and it can be folded."))
                     .arg(nodeLink(m_model.value(*reader).producer),
                          escaped(m_analysis.type(*(reader + 1)).text()));
    }
    return "<h4>" + tr("Why is this not constant?") + "</h4><p>" + reason + ' '
           + link("cause", m_place.value.index, tr("Show the path")) + "</p>";
}

QString Description::modelDetails() const
{
    const ModelHeader &header = m_model.header();
    const Statistics statistics =
        m_diagnosis.statistics ? *m_diagnosis.statistics : statisticsOf(m_model, &m_analysis);
    QStringList opsets;
    for (const OpsetImport &opset : header.opsets)
        opsets += (opset.domain.empty() ? "ai.onnx" : escaped(opset.domain)) + "&nbsp;"
                  + QString::number(opset.version);
    QString macs = countText(double(statistics.macs));
    if (!dynamicDimensions(m_model).empty())
        macs = tr("%1, with dynamic dimensions at 1").arg(macs);
    QString rows =
        row(tr("Producer"), escaped(header.producerName + " " + header.producerVersion).trimmed())
        + row(tr("IR version"), QString::number(header.irVersion))
        + row(tr("Opsets"), opsets.join(", "))
        + row(tr("Operators"), QString("%L1").arg(statistics.operators))
        + row(tr("Parameters"),
              QString("%L1 (%2)").arg(statistics.parameters).arg(byteText(statistics.weightBytes)))
        + row(tr("MACs"), statistics.macs > 0 ? macs : QString())
        + row(tr("Data files"), dataFilesText(statistics.dataFiles))
        + row(tr("Description"), escaped(header.description));
    rows += rowsOf(header.metadata, [](const KeyValue &entry, size_t) {
        return row(escaped(entry.key), escaped(entry.value.substr(0, 300)));
    });
    const auto declared = [&](const Declaration &each, size_t) {
        return "<tr><td>" + valueSummary(each.value) + "</td></tr>";
    };
    // A decoder's cache would push all else out of sight.
    constexpr size_t mostDeclared = 8;
    const auto function = [&](GraphId body, size_t) {
        return "<tr><td>" + link("graph", body.index, escaped(m_model.graph(body).name))
               + "</td></tr>";
    };
    return section(tr("Inputs"), rowsOf(requiredInputs(m_model), declared, mostDeclared))
           + section(tr("Outputs"),
                     rowsOf(m_model.graph(m_model.mainGraph()).outputs, declared, mostDeclared))
           + section(tr("File"), rows)
           + section(tr("Functions"), rowsOf(header.functions, function)) + targetDetails()
           + section(tr("Operators"), operatorRows(statistics.nodesByOperator));
}

QString Description::targetDetails() const
{
    const ProfilePtr &target = m_diagnosis.criteria.target;
    if (!target)
        return {};
    const QMap<QString, QString> levels{
        {"high", tr("high")}, {"medium", tr("medium")}, {"low", tr("low")}};
    QString html =
        section(tr("Target"), row(tr("Name"), target->name.toHtmlEscaped())
                                  + row(tr("Version"), target->version.toHtmlEscaped())
                                  + row(tr("Confidence"), levels.value(target->confidence)));
    html += "<p>" + target->about.toHtmlEscaped() + "</p>";
    for (const QString &citation : target->sources)
        html += "<p><small>" + faint(citation.toHtmlEscaped()) + "</small></p>";
    return html;
}

} // namespace opmend
