#include "profilewriter.h"

#include "core/asking/inquiry/control.h"
#include "operatorfacts.h"

#include <yaml-cpp/yaml.h>

namespace opmend {
namespace {

/// In English: a profile is shared, and its reader's Opmend translates what it knows.
QString whyOf(Verdict verdict, const FindingCode &code)
{
    const std::map<FindingCode, const char *> refusals{
        {Code::OperatorUnsupported,
         "The toolchain refused every form of this operator that was tried."},
        {Code::TypeUnsupported, "The toolchain refused this type."},
        {Code::RankUnsupported, "The toolchain refused this rank."},
        {Code::SizeUnsupported, "The toolchain refused these sizes."},
        {Code::AttributeUnsupported, "The toolchain refused this attribute."},
        {Code::InputNotConstant, "The toolchain refused this input unless it was a constant."},
        {Code::DynamicShape, "The toolchain refused a dynamic shape here."},
        {Code::OpsetUnsupported, "The toolchain refused this opset."},
        {Code::IrUnsupported, "The toolchain refused this IR version."},
        {Code::FusionFaulty, "The toolchain refused these nodes together."},
        {Code::WrongResult, "The toolchain took this form, and computed it wrongly."}};
    if (verdict == Verdict::Unknown)
        return "This form has not been measured.";
    if (verdict == Verdict::Fallback)
        return "The toolchain placed this form on the host.";
    if (verdict == Verdict::Doubtful && code != Code::WrongResult)
        return "The toolchain failed on this form in one place, and took it in another.";
    return refusals.contains(code) ? refusals.at(code) : "The toolchain refused this form.";
}

class ProfileWriter
{
public:
    ProfileWriter(const Lessons &lessons, const ProfileHeading &heading)
        : m_lessons(lessons)
        , m_heading(heading)
    {}

    QByteArray text() &&
    {
        m_out << YAML::Comment("Written by opmend probe, from the toolchain's own answers.")
              << YAML::Newline << YAML::BeginMap;
        writeIdentity();
        writeImport();
        writeModelRules();
        writeInputRules();
        writeOperators();
        writePatterns();
        m_out << YAML::EndMap;
        return QByteArray(m_out.c_str()) + '\n';
    }

private:
    using Rules = std::vector<OperatorFacts::Rule>;
    using Exemptions = std::set<std::pair<QString, FindingCode>>;

    void put(const char *key, const QString &value)
    {
        m_out << YAML::Key << key << YAML::Value << value.toStdString();
    }
    void beginList(const char *key) { m_out << YAML::Key << key << YAML::Value << YAML::BeginSeq; }

    void writeIdentity()
    {
        const ProfilePtr &parent = m_heading.parent;
        put("format", "1");
        put("id", m_heading.id);
        if (parent)
            put("inherits", parent->id);
        if (!parent || parent->id != m_heading.id)
            put("name", (parent ? parent->name : m_heading.toolchain) + " (" + m_heading.id + ')');
        m_out << YAML::Key << "version" << YAML::Value << YAML::DoubleQuoted
              << (m_heading.version.isEmpty() ? "unknown" : m_heading.version.toStdString());
        if (!parent || (m_heading.isSurvey && parent->confidence == "low"))
            put("confidence", "medium");
        if (!parent)
            put("host", m_lessons.hasSeenHost ? "true" : "false");
        m_out << YAML::Key << "sources" << YAML::Value << YAML::BeginMap;
        put("probe",
            ("opmend probe, on " + m_heading.toolchain + ' ' + m_heading.version).trimmed());
        m_out << YAML::EndMap;
    }

    void writeImport()
    {
        // Without a survey, constant nodes have not been judged apart from their readers.
        const Profile::Folds folds = m_lessons.folds.value_or(
            m_heading.parent ? Profile::Folds::Nothing : Profile::Folds::Shapes);
        if (folds == Profile::Folds::Nothing)
            return;
        m_out << YAML::Key << "import" << YAML::Value << YAML::Flow << YAML::BeginMap;
        put("folds", folds == Profile::Folds::Shapes ? "shapes" : "constants");
        put("folds_refused", m_lessons.foldsRefused ? "true" : "false");
        m_out << YAML::EndMap;
    }

    bool parentObjects(const Control &control, Code code) const
    {
        const Findings findings =
            diagnose(control.query().specimen.model(), {m_heading.parent}).findings;
        return std::ranges::any_of(findings, [&](const Finding &each) {
            return each.isPredicted() && each.code == code && each.severity() == Severity::Error;
        });
    }

    /// A refusal beyond all that are accepted is taken for a limit.
    void judgeVersions(const QString &name, const std::map<int64_t, bool> &answers,
                       int64_t Control::*field, Code code, Rules &rules,
                       Exemptions &exemptions) const
    {
        std::vector<int64_t> accepted;
        for (const auto &[version, isAccepted] : answers) {
            if (isAccepted)
                accepted.push_back(version);
        }
        bool hasUpperLimit = false;
        for (const auto &[version, isAccepted] : answers) {
            Control control{11, 6};
            control.*field = version;
            const QString number = QString::number(version);
            const bool isForeseen = parentObjects(control, code);
            if (isAccepted && isForeseen)
                exemptions.emplace(name + " == " + number, code);
            if (isAccepted || accepted.empty() || hasUpperLimit)
                continue;
            hasUpperLimit = version > accepted.back();
            if (!isForeseen)
                rules.push_back(
                    {name + (hasUpperLimit ? " < " : " != ") + number, Verdict::Unsupported, code});
        }
    }

    void writeModelRules()
    {
        Rules rules;
        Exemptions exemptions;
        judgeVersions("opset", m_lessons.opsets, &Control::opset, Code::OpsetUnsupported, rules,
                      exemptions);
        judgeVersions("ir", m_lessons.irVersions, &Control::irVersion, Code::IrUnsupported, rules,
                      exemptions);
        writeRules("model", rules);
        writeExemptions(exemptions);
    }

    void writeInputRules()
    {
        Rules rules;
        if (m_lessons.takesDynamicInputs == false
            && !parentObjects({11, 6, true, true}, Code::DynamicShape))
            rules.push_back({"static(tensor)", Verdict::Unsupported, Code::DynamicShape});
        for (const auto &[type, isAccepted] : m_lessons.inputTypes) {
            if (!isAccepted)
                rules.push_back({"type(tensor) != " + display(elementShortName(type)),
                                 Verdict::Unsupported, Code::TypeUnsupported});
        }
        writeRules("inputs", rules);
    }

    void writeRules(const char *key, const Rules &rules)
    {
        if (rules.empty())
            return;
        beginList(key);
        for (const OperatorFacts::Rule &rule : rules) {
            m_out << YAML::Flow << YAML::BeginMap;
            put("require", rule.require);
            if (rule.verdict != Verdict::Unsupported)
                put("else", verdictId(rule.verdict));
            put("code", rule.code.id());
            put("why", whyOf(rule.verdict, rule.code));
            m_out << YAML::EndMap;
        }
        m_out << YAML::EndSeq;
    }

    void writeExemptions(const Exemptions &exemptions)
    {
        if (exemptions.empty())
            return;
        beginList("exempt");
        for (const auto &[when, code] : exemptions) {
            m_out << YAML::Flow << YAML::BeginMap;
            put("from", code.id());
            put("when", when);
            m_out << YAML::EndMap;
        }
        m_out << YAML::EndSeq;
    }

    void writeOperators()
    {
        std::vector<std::pair<OperatorFacts, std::vector<std::string>>> entries;
        for (const auto &[op, facts] : operatorFactsFrom(m_lessons, m_heading.parent.get())) {
            const auto same =
                std::ranges::find(entries, facts, [](const auto &entry) { return entry.first; });
            (same == entries.end() ? entries.emplace_back(facts, std::vector<std::string>())
                                   : *same)
                .second.push_back(op);
        }
        if (entries.empty())
            return;
        beginList("operators");
        for (const auto &[facts, ops] : entries) {
            m_out << YAML::BeginMap << YAML::Key << "ops" << YAML::Value << YAML::Flow << ops;
            if (facts.verdict)
                put("verdict", verdictId(*facts.verdict));
            if (facts.code.isKnown())
                put("code", facts.code.id());
            if (facts.verdict > Verdict::Supported)
                put("why", whyOf(*facts.verdict,
                                 facts.code.isKnown() ? facts.code : Code::OperatorUnsupported));
            if (facts.isNonstandard)
                put("nonstandard", "true");
            writeRules("rules", facts.rules);
            writeExemptions(facts.exemptions);
            m_out << YAML::EndMap;
        }
        m_out << YAML::EndSeq;
    }

    void writePatterns()
    {
        if (m_lessons.groups.empty())
            return;
        beginList("patterns");
        for (const FailingGroup &group : m_lessons.groups) {
            const FindingCode code =
                group.treatment == Treatment::Miscomputed ? Code::WrongResult : Code::FusionFaulty;
            m_out << YAML::BeginMap;
            beginList("match");
            for (const QString &line : group.pattern)
                m_out << line.toStdString();
            m_out << YAML::EndSeq;
            put("verdict", verdictId(Verdict::Unsupported));
            put("code", code.id());
            put("why", whyOf(Verdict::Unsupported, code));
            m_out << YAML::EndMap;
        }
        m_out << YAML::EndSeq;
    }

    const Lessons &m_lessons;
    const ProfileHeading &m_heading;
    YAML::Emitter m_out;
};

} // namespace

QByteArray profileText(const Lessons &lessons, const ProfileHeading &heading)
{
    return ProfileWriter(lessons, heading).text();
}

} // namespace opmend
