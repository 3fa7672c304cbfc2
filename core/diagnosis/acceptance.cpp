#include "acceptance.h"

#include "core/base/textfile.h"
#include "core/base/yamltext.h"
#include "core/model/queries.h"
#include "fingerprint.h"

#include <yaml-cpp/emitter.h>

namespace opmend {
namespace {

constexpr int acceptanceFormat = 1;

/// An empty variable in a template must not widen an entry to every node.
QString narrowingText(const YamlNode &item, const QString &key)
{
    for (const auto &[name, value] : item.entries()) {
        if (name == key && value.exactText().isEmpty())
            value.fail(Tr::tr("“%1” is empty. Leave it out to match everything.").arg(key));
    }
    return item[key].exactText();
}

Acceptance readAcceptance(const YamlNode &item)
{
    item.allowKeys({"code", "target", "node", "tensor", "op", "form", "most", "note"});
    Acceptance acceptance{.line = item.line()};
    acceptance.code = item.required("code").text();
    acceptance.target = narrowingText(item, "target").trimmed();
    acceptance.node = narrowingText(item, "node");
    acceptance.tensor = narrowingText(item, "tensor");
    acceptance.op = narrowingText(item, "op").trimmed();
    acceptance.form = narrowingText(item, "form").trimmed();
    acceptance.note = item["note"].text();
    if (const QString most = narrowingText(item, "most"); !most.isEmpty()) {
        acceptance.most = most.toULongLong();
        if (acceptance.most == 0)
            item["most"].fail(Tr::tr("“most” must be a whole number above 0, not “%1”.").arg(most));
    }
    return acceptance;
}

Acceptance acceptanceOf(const Diagnosis &diagnosis, const Finding &finding)
{
    const Model &model = diagnosis.model;
    const ProfilePtr &target = diagnosis.criteria.target;
    Acceptance acceptance{.code = finding.code.id(),
                          .target = target ? target->id : QString(),
                          .form = fingerprintOf(diagnosis, finding),
                          .note = finding.fullMessage()};
    if (finding.node) {
        acceptance.node = display(nameOrOutput(model, finding.node));
        acceptance.op = display(model.node(finding.node).op);
    } else if (finding.value) {
        acceptance.tensor = display(model.value(finding.value).name);
    }
    return acceptance;
}

} // namespace

AcceptanceMatcher::AcceptanceMatcher(const Diagnosis &diagnosis)
    : m_diagnosis(diagnosis)
    , m_names(diagnosis.model)
{}

std::vector<size_t> AcceptanceMatcher::matches(const Acceptance &acceptance) const
{
    if (!acceptance.isFor(m_diagnosis.criteria.target))
        return {};
    const Model &model = m_diagnosis.model;
    const FindingCode code = FindingCode::fromId(acceptance.code);
    const std::set<Place> places = placesNamed(acceptance.node);
    const auto fits = [&](const Finding &finding) {
        return finding.code == code
               && (acceptance.node.isEmpty() || places.contains({.node = finding.node})
                   || places.contains({.value = finding.value}))
               && (acceptance.tensor.isEmpty()
                   || (finding.value
                       && display(model.value(finding.value).name) == acceptance.tensor))
               && (acceptance.op.isEmpty()
                   || (finding.node && display(model.node(finding.node).op) == acceptance.op))
               && (acceptance.form.isEmpty()
                   || fingerprintOf(m_diagnosis, finding) == acceptance.form);
    };
    std::vector<size_t> indices;
    for (size_t i = 0; i < m_diagnosis.findings.size(); ++i) {
        if (fits(m_diagnosis.findings[i]))
            indices.push_back(i);
    }
    return indices;
}

std::set<Place> AcceptanceMatcher::placesNamed(const QString &name) const
{
    std::set<Place> places;
    for (const NodeId node : m_names.nodes(name))
        places.insert({.node = node});
    if (!places.empty())
        return places;
    for (const ValueId value : m_names.values(name)) {
        places.insert({.value = value});
        if (const NodeId producer = m_diagnosis.model.value(value).producer)
            places.insert({.node = producer});
    }
    return places;
}

bool isRefusalOfARun(const Finding &finding)
{
    return finding.isMeasured() && finding.severity() == Severity::Error;
}

Acceptances acceptancesOf(const Diagnosis &diagnosis, const FindingList &findings,
                          const Acceptances &former)
{
    const AcceptanceMatcher matcher(diagnosis);
    Acceptances acceptances;
    std::set<const Finding *> covered;
    for (const Acceptance &acceptance : former) {
        const std::vector<size_t> matched = matcher.matches(acceptance);
        if (matched.empty() || matched.size() > acceptance.most)
            continue;
        acceptances.push_back(acceptance);
        for (const size_t index : matched)
            covered.insert(&diagnosis.findings[index]);
    }
    for (const Finding *finding : findings) {
        if (covered.contains(finding) || isRefusalOfARun(*finding))
            continue;
        Acceptance acceptance = acceptanceOf(diagnosis, *finding);
        std::vector<size_t> matched = matcher.matches(acceptance);
        const auto isItself = [&](size_t index) { return &diagnosis.findings[index] == finding; };
        // Its name leads to another node, or is not text.
        if (std::ranges::none_of(matched, isItself)) {
            acceptance.node.clear();
            matched = matcher.matches(acceptance);
        }
        for (const size_t index : matched)
            covered.insert(&diagnosis.findings[index]);
        acceptance.most = matched.size();
        acceptances.push_back(acceptance);
    }
    return acceptances;
}

Result<Acceptances> parseAcceptances(const QString &text)
{
    try {
        const YamlNode root = YamlNode::parse(text);
        if (root.required("format").text() != QString::number(acceptanceFormat))
            root["format"].fail(
                Tr::tr("This Opmend reads accepted findings of format %1, not “%2”.")
                    .arg(acceptanceFormat)
                    .arg(root["format"].text()));
        root.allowKeys({"format", "accepted"});
        Acceptances acceptances;
        std::ranges::transform(root["accepted"].list(), std::back_inserter(acceptances),
                               readAcceptance);
        return acceptances;
    } catch (const YamlError &error) {
        return failure(Tr::tr("Line %1: %2").arg(error.line).arg(error.message));
    }
}

Result<Acceptances> loadAcceptances(const QString &path)
{
    return readTextFile(path).and_then([&](const QByteArray &text) {
        return parseAcceptances(QString::fromUtf8(text)).map_error([&](const Error &error) {
            return error.reworded(path + ": " + error.message);
        });
    });
}

QByteArray acceptancesYaml(const Acceptances &acceptances)
{
    YAML::Emitter out;
    out << YAML::Comment("Findings that “opmend check --accepted” lets pass") << YAML::BeginMap
        << "format" << acceptanceFormat << "accepted" << YAML::BeginSeq;
    for (const Acceptance &acceptance : acceptances) {
        out << YAML::BeginMap;
        writeText(out, "code", acceptance.code);
        writeText(out, "target", acceptance.target);
        writeText(out, "node", acceptance.node);
        writeText(out, "tensor", acceptance.tensor);
        writeText(out, "op", acceptance.op);
        writeText(out, "form", acceptance.form);
        if (acceptance.most != Acceptance().most)
            out << "most" << acceptance.most;
        writeText(out, "note", acceptance.note);
        out << YAML::EndMap;
    }
    out << YAML::EndSeq << YAML::EndMap;
    return QByteArray(out.c_str()) + '\n';
}

} // namespace opmend
