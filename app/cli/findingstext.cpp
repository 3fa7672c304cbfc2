#include "findingstext.h"

#include "core/diagnosis/diagnosis.h"

namespace opmend::cli {

QString findingsText(const Model &model, const Findings &findings)
{
    const std::array severities{Tr::tr("note"), Tr::tr("warning"), Tr::tr("error")};
    constexpr int mostFixes = 4; // The most promising come first.
    QString text;
    for (const auto &group : groupFindings(model, findings)) {
        const Finding &first = *group.front();
        const QString source =
            first.source == Finding::Source::Target ? first.target : sourceId(first.source);
        const QString basis = first.isMeasured() || first.isPredicted()
                                  ? " (" + basisTitle(first.isMeasured()) + ')'
                                  : QString();
        text += QString("%1 [%2 %3] %4%5\n")
                    .arg(severities[size_t(first.severity())], source, first.code.id(),
                         first.message, basis);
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
            text += "    " + Tr::tr("fixes: %1").arg(fixes.mid(0, mostFixes).join(", ")) + '\n';
    }
    return text;
}

} // namespace opmend::cli
