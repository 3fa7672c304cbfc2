#include "configreport.h"

#include "core/base/yamltext.h"
#include "core/model/queries.h"

namespace opmend {

ConfigReport::ConfigReport(const QString &text, const Model &model)
    : m_lines(withLineFeeds(text).split('\n'))
    , m_model(model)
    , m_inputs(requiredInputs(model))
{}

QString ConfigReport::nameOf(const Declaration &input) const
{
    return display(m_model.value(input.value).name);
}

Finding &ConfigReport::add(const ConfigEntry &at, Code code, const QString &message, size_t input,
                           const QStringList &corrected)
{
    m_findings.push_back(
        {.verdict = Verdict::Unsupported,
         .code = code,
         .message = message,
         .value = input < m_inputs.size() ? m_inputs[input].value : ValueId(),
         .source = Finding::Source::Config,
         .line = at.line ? at.line : at.sectionLine,
         .correctedLine = corrected.isEmpty() ? QString() : at.lineWith(corrected, m_lines)});
    return m_findings.back();
}

bool ConfigReport::checkCount(const ConfigEntry &at, const QStringList &corrected, size_t culprit)
{
    if (at.isYamlList) {
        add(at, Code::ConfigForm,
            Tr::tr("%1 is a YAML list; the manual asks for one string with “;” between inputs.")
                .arg(at.key))
            .verdict = Verdict::Doubtful;
    }
    if (at.items.size() == std::ssize(m_inputs))
        return true;
    QString message = Tr::tr("%1 needs one entry for each input, separated by “;”. It has %2, "
                             "and the model has %3.")
                          .arg(at.key)
                          .arg(at.items.size())
                          .arg(m_inputs.size());
    if (corrected.contains("None"))
        message += ' ' + Tr::tr("Write None for a featuremap input.");
    add(at, Code::ConfigEntryCount, message, std::min<size_t>(culprit, at.items.size()), corrected);
    return false;
}

Findings ConfigReport::findings() &&
{
    std::ranges::stable_sort(m_findings, {}, &Finding::line);
    return std::move(m_findings);
}

} // namespace opmend
