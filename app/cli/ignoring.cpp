#include "ignoring.h"

#include "core/base/spelling.h"
#include "subcommand.h"

namespace opmend::cli {
namespace {

/// A profile may have codes of its own.
QStringList codesIn(const Profile &profile)
{
    QStringList ids;
    const auto add = [&](const auto &rulings) {
        for (const Ruling &ruling : rulings)
            ids += ruling.code.id();
    };
    const auto addOperator = [&](const OperatorEntry &entry) {
        ids += entry.code.id();
        add(entry.rules);
    };
    addOperator(profile.unlisted);
    addOperator(profile.custom);
    for (const auto &[op, entry] : profile.operators)
        addOperator(entry);
    for (const auto *rules : {&profile.modelRules, &profile.inputRules, &profile.outputRules,
                              &profile.initializerRules, &profile.nodeRules})
        add(*rules);
    add(profile.patterns);
    add(profile.messages);
    ids.removeAll(QString());
    return ids;
}

Acceptance acceptanceOfWord(const QString &word)
{
    const QString name = word.section(':', 1);
    // An empty variable in a script must not widen this to every node.
    if (name.isEmpty() && word.contains(':'))
        throw Stop{Tr::tr("“%1” lacks a node's name after the colon.").arg(word)};
    return {.code = word.section(':', 0, 0), .node = name};
}

} // namespace

IgnoredFindings::IgnoredFindings(const QCommandLineParser &parser,
                                 const std::vector<ProfilePtr> &profiles)
{
    QStringList known = FindingCode::knownIds();
    QStringList targets;
    for (const ProfilePtr &profile : profiles) {
        known += profile ? codesIn(*profile) : QStringList();
        targets += profile ? profile->id : QString();
    }
    known.removeDuplicates();
    const auto add = [&](const Acceptance &acceptance, const QString &label, const QString &place) {
        const bool isOfKnownTarget =
            acceptance.target.isEmpty() || targets.contains(acceptance.target);
        if (isOfKnownTarget && !known.contains(acceptance.code))
            throw Stop{place
                       + Tr::tr("No finding has the code “%1”. The nearest is “%2”.")
                             .arg(acceptance.code, nearestWord(acceptance.code, known))};
        // A misspelt target is reported as matching nothing.
        m_entries.push_back({label, acceptance, !isOfKnownTarget});
    };
    for (const QString &word : parser.values("ignore"))
        add(acceptanceOfWord(word), "“--ignore " + word + "”", {});
    for (const QString &path : parser.values("accepted")) {
        for (const Acceptance &acceptance : require(loadAcceptances(path))) {
            const QString place = Tr::tr("Line %1 of %2").arg(acceptance.line).arg(path);
            add(acceptance, place, place + ": ");
        }
    }
}

Findings IgnoredFindings::takeFrom(Diagnosis &diagnosis)
{
    if (m_entries.empty())
        return {};
    const AcceptanceMatcher matcher(diagnosis);
    std::vector<bool> isIgnored(diagnosis.findings.size());
    for (Entry &entry : m_entries) {
        const std::vector<size_t> matched = matcher.matches(entry.acceptance);
        entry.hasApplied = entry.hasApplied || entry.acceptance.isFor(diagnosis.criteria.target);
        entry.mostMatched = std::max(entry.mostMatched, matched.size());
        // Nothing tells which of them is the new one.
        if (matched.size() > entry.acceptance.most)
            continue;
        for (const size_t index : matched) {
            if (entry.acceptance.isFromFile() && isRefusalOfARun(diagnosis.findings[index]))
                m_hasKeptRefusal = true;
            else
                isIgnored[index] = true;
        }
    }
    Findings ignored;
    Findings kept;
    for (size_t i = 0; i < isIgnored.size(); ++i)
        (isIgnored[i] ? ignored : kept).push_back(std::move(diagnosis.findings[i]));
    diagnosis.findings = std::move(kept);
    return ignored;
}

QStringList IgnoredFindings::notices() const
{
    QStringList texts;
    for (const Entry &entry : m_entries) {
        if (entry.hasApplied && entry.mostMatched == 0)
            texts += Tr::tr("%1 matches no finding.").arg(entry.label);
        else if (entry.mostMatched > entry.acceptance.most)
            texts += Tr::tr("%1 accepts at most %2 findings, but there are %3.")
                         .arg(entry.label, QString::number(entry.acceptance.most),
                              QString::number(entry.mostMatched));
    }
    if (m_hasKeptRefusal)
        texts += refusalNotice();
    return texts;
}

QString refusalNotice()
{
    return Tr::tr("A file cannot accept what a toolchain has refused, since its run tells nothing "
                  "of what comes after the first error.");
}

QString summaryWithIgnored(const Diagnosis &diagnosis, size_t ignored)
{
    if (ignored == 0)
        return diagnosis.summary();
    const QString count = Tr::tr("%1 ignored").arg(ignored);
    if (diagnosis.errorCount() > 0)
        return diagnosis.summary() + ", " + count;
    QStringList parts{count, Tr::tr("no other errors")};
    if (const int unconfirmed = diagnosis.unconfirmedCount(); unconfirmed > 0)
        parts += Tr::tr("%1 unconfirmed").arg(unconfirmed);
    const ProfilePtr &target = diagnosis.criteria.target;
    return (target ? target->name : "ONNX") + ": " + parts.join(", ");
}

} // namespace opmend::cli
