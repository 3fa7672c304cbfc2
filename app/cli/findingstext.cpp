#include "findingstext.h"

#include "core/analysis/declaredshapes.h"
#include "core/base/quoting.h"
#include "core/transforms/advice.h"

#include <QRegularExpression>

namespace opmend::cli {
namespace {

std::vector<FindingList> groupBySentence(const FindingList &findings)
{
    std::vector<FindingList> groups;
    std::map<std::tuple<Finding::Source, QString, Verdict, QString>, size_t> positions;
    for (const Finding *finding : findings) {
        const auto [entry, isNew] = positions.try_emplace(
            {finding->source, finding->target, finding->verdict, finding->message}, groups.size());
        if (isNew)
            groups.emplace_back();
        groups[entry->second].push_back(finding);
    }
    return groups;
}

QString remedyText(const Diagnosis &diagnosis, const Cause &cause)
{
    const ProfilePtr &target = diagnosis.criteria.target;
    const auto line = [&](const char *subcommand) {
        return QString("opmend ") + subcommand + " --target "
               + (target ? shellWord(target->id) : "ID");
    };
    QStringList words;
    if (cause.kind == Cause::Kind::Sizes) {
        return line("fix") + ' ' + sizeOptions(diagnosis.model, *diagnosis.analysis);
    }
    for (const Cause::Cure &cure : cause.cures) {
        const Command &first = cure.commands.front();
        if (first.name == "set-input")
            words += line("fix") + " --set-input " + shellWord(first.argument);
        else
            words += line(first.name == "split" ? "split" : "fix");
    }
    return words.join(", ");
}

QString indented(const QString &text)
{
    QString result;
    for (const QString &line : text.split('\n', Qt::SkipEmptyParts))
        result += "  " + line + '\n';
    return result;
}

} // namespace

QString causesText(const Diagnosis &diagnosis, const std::vector<Cause> &causes,
                   bool listsConsequences)
{
    const Model &model = diagnosis.model;
    QString text;
    for (const Cause &cause : causes) {
        if (cause.kind >= Cause::Kind::Fault) {
            text += findingsText(model, cause.findings) + findingsText(model, cause.consequences);
            continue;
        }
        const int errors = cause.errorCount();
        text += cause.title + ": "
                + (errors > 0 ? Tr::tr("%n error(s)", nullptr, errors)
                              : Tr::tr("%n finding(s)", nullptr, cause.findingCount()))
                + '\n' + indented(findingsText(model, cause.findings));
        if (!cause.consequences.empty())
            text += indented(Tr::tr("consequences: %1, at %2")
                                 .arg(cause.consequences.size())
                                 .arg(operatorCountsText(model, cause.consequences, 5)));
        if (listsConsequences)
            text += indented(indented(findingsText(model, cause.consequences)));
        if (const QString remedy = remedyText(diagnosis, cause); !remedy.isEmpty())
            text += indented(Tr::tr("remedy: %1").arg(remedy));
    }
    return text;
}

QString findingsText(const Model &model, const FindingList &findings)
{
    const std::array severities{Tr::tr("note"), Tr::tr("warning"), Tr::tr("error")};
    constexpr int mostFixes = 4; // The most promising come first.
    QString text;
    for (const auto &group : groupBySentence(findings)) {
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
