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

/// As everywhere, a name is a node's, or else a tensor's.
std::set<Place> placesNamed(const Model &model, const QString &name)
{
    const NameIndex names(model);
    std::set<Place> places;
    for (const NodeId node : names.nodes(name))
        places.insert({.node = node});
    if (!places.empty())
        return places;
    for (const ValueId value : names.values(name)) {
        places.insert({.value = value});
        if (const NodeId producer = model.value(value).producer)
            places.insert({.node = producer});
    }
    return places;
}

} // namespace

IgnoredFindings::IgnoredFindings(const QStringList &words, const std::vector<ProfilePtr> &profiles)
{
    QStringList known = FindingCode::knownIds();
    for (const ProfilePtr &profile : profiles)
        known += profile ? codesIn(*profile) : QStringList();
    known.removeDuplicates();
    for (const QString &word : words) {
        const QString id = word.section(':', 0, 0);
        const QString name = word.section(':', 1);
        if (!known.contains(id))
            throw Stop{Tr::tr("No finding has the code “%1”. The nearest is “%2”.")
                           .arg(id, nearestWord(id, known))};
        // An empty variable in a script must not widen this to every node.
        if (name.isEmpty() && word.contains(':'))
            throw Stop{Tr::tr("“%1” lacks a node's name after the colon.").arg(word)};
        m_entries.push_back({word, FindingCode::fromId(id), name});
    }
}

Findings IgnoredFindings::takeFrom(Diagnosis &diagnosis)
{
    std::vector<bool> isIgnored(diagnosis.findings.size());
    for (Entry &entry : m_entries) {
        const std::set<Place> places =
            entry.name.isEmpty() ? std::set<Place>() : placesNamed(diagnosis.model, entry.name);
        for (size_t i = 0; i < isIgnored.size(); ++i) {
            const Finding &finding = diagnosis.findings[i];
            if (finding.code == entry.code
                && (entry.name.isEmpty() || places.contains({.node = finding.node})
                    || places.contains({.value = finding.value}))) {
                isIgnored[i] = true;
                entry.hasMatched = true;
            }
        }
    }
    Findings ignored;
    Findings kept;
    for (size_t i = 0; i < isIgnored.size(); ++i)
        (isIgnored[i] ? ignored : kept).push_back(std::move(diagnosis.findings[i]));
    diagnosis.findings = std::move(kept);
    return ignored;
}

QStringList IgnoredFindings::idleWords() const
{
    QStringList words;
    for (const Entry &entry : m_entries) {
        if (!entry.hasMatched)
            words += entry.word;
    }
    return words;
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
