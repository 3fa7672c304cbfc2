#include "profilereader.h"

#include "core/base/spelling.h"
#include "core/ops/operators.h"
#include "profilesyntax.h"

namespace opmend {
namespace {

/// The catalogues hold the texts of the built-in profiles; any other text stays as it is.
QString translated(const QString &text)
{
    return QCoreApplication::translate("profiles", text.toUtf8().constData());
}

template<typename Entry>
void addOrReplace(std::vector<Entry> &list, Entry entry)
{
    const auto same = std::ranges::find(list, entry.id, &Ruling::id);
    (entry.id.isEmpty() || same == list.end() ? list.emplace_back() : *same) = std::move(entry);
}

class ProfileReader
{
public:
    ProfileReader(const YamlNode &root, const QString &file, Profile inherited)
        : m_root(root)
        , m_profile(std::move(inherited))
    {
        m_profile.file = file;
    }

    Profile read() &&
    {
        readIdentity();
        readImport(m_root["import"]);
        for (const YamlNode &id : m_root["drop"].list())
            drop(id);
        readDefault(m_root["unlisted"], m_profile.unlisted);
        readDefault(m_root["custom"], m_profile.custom);
        for (const YamlNode &entry : m_root["operators"].list())
            readOperators(entry);
        exemptModels(m_root["exempt"]);
        readRules(m_root["model"], m_profile.modelRules);
        readRules(m_root["inputs"], m_profile.inputRules);
        readRules(m_root["outputs"], m_profile.outputRules);
        readRules(m_root["initializers"], m_profile.initializerRules);
        readRules(m_root["nodes"], m_profile.nodeRules);
        for (const YamlNode &entry : m_root["patterns"].list())
            readPatternRuling(entry);
        readLogs(m_root["logs"]);
        return std::move(m_profile);
    }

private:
    void readIdentity()
    {
        m_profile.id = m_root.required("id").text();
        if (!m_profile.id.contains(QRegularExpression(R"(^\w[\w.-]*$)")))
            m_root["id"].fail(Tr::tr("An ID holds only letters, digits, dots and hyphens."));
        m_profile.lineage.prepend(m_profile.id);
        m_profile.name = m_root["name"].text(
            m_root["inherits"].text() == m_profile.id ? m_profile.name : m_profile.id);
        m_profile.version = m_root["version"].text(m_profile.version);
        m_profile.about = translated(m_root["about"].text(m_profile.about));
        m_profile.isAbstract = m_root["abstract"].flag(false);
        m_profile.hasHost = m_root["host"].flag(m_profile.hasHost);
        m_profile.quantizes = m_root["quantizes"].flag(m_profile.quantizes);
        m_root["handover"].choice(
            {"hailo", "hb_compile", "hb_mapper", "qnn", "rknn", "tensorrt_rtx", "trtexec"}, 0);
        m_profile.handoverFormat = m_root["handover"].text(m_profile.handoverFormat);
        m_profile.chip = m_root["chip"].text(m_profile.chip);
        m_root["confidence"].choice({"high", "medium", "low"}, 0);
        m_profile.confidence = m_root["confidence"].text(m_profile.confidence);
        m_root["config"].choice({"hb_mapper", "hb_compile"}, 0);
        m_profile.configDialect = m_root["config"].text(m_profile.configDialect);
        for (const auto &[tag, citation] : m_root["sources"].entries()) {
            m_profile.sources[tag] = translated(citation.text());
            if (m_defaultCitation.isEmpty())
                m_defaultCitation = m_profile.sources[tag];
        }
        m_defaultCitation = citationOf(m_root);
    }

    void readImport(const YamlNode &node)
    {
        node.allowKeys({"folds", "folds_refused", "never_folds", "functions", "domains"});
        m_profile.folds = Profile::Folds(
            node["folds"].choice({"nothing", "constants", "shapes"}, int(m_profile.folds)));
        m_profile.foldsRefused = node["folds_refused"].flag(m_profile.foldsRefused);
        if (node["never_folds"])
            m_profile.neverFolds = readCondition(node["never_folds"]);
        m_profile.inlinesFunctions =
            node["functions"].choice({"custom", "inlined"}, m_profile.inlinesFunctions) == 1;
        m_profile.ignoresDomains =
            node["domains"].choice({"checked", "ignored"}, m_profile.ignoresDomains) == 1;
    }

    void drop(const YamlNode &id)
    {
        const auto hasId = [wanted = id.text()](const Ruling &ruling) {
            return ruling.id == wanted;
        };
        size_t dropped =
            std::erase_if(m_profile.patterns, hasId) + std::erase_if(m_profile.messages, hasId);
        for (auto *rules : {&m_profile.modelRules, &m_profile.inputRules, &m_profile.outputRules,
                            &m_profile.initializerRules, &m_profile.nodeRules})
            dropped += std::erase_if(*rules, hasId);
        for (auto &[op, entry] : m_profile.operators)
            dropped += std::erase_if(entry.rules, hasId);
        if (dropped == 0)
            id.fail(Tr::tr("Nothing inherited has the ID “%1”.").arg(id.text()));
    }

    QString citationOf(const YamlNode &node) const
    {
        const QString tag = node["source"].text();
        if (!tag.isEmpty() && !m_profile.sources.contains(tag))
            node["source"].fail(Tr::tr("“%1” is not listed under sources.").arg(tag));
        return m_profile.sources.value(tag, m_defaultCitation);
    }

    QString placeOf(const YamlNode &node) const
    {
        return m_profile.file + ':' + QString::number(node.line());
    }

    /// A code of the author's own is allowed, but is more often a slip, and then costs every fix.
    FindingCode readCode(const YamlNode &node)
    {
        FindingCode code = FindingCode::fromId(node.text());
        if (!code.isKnown())
            m_profile.warnings +=
                placeOf(node) + ": "
                + Tr::tr("Opmend does not know the code “%1”, and offers no fix for it. The "
                         "nearest is “%2”.")
                      .arg(node.text(), nearestWord(node.text(), FindingCode::knownIds()));
        return code;
    }

    static Code operatorCode(Verdict verdict)
    {
        constexpr std::array codes{Code::OperatorFolded,   Code::OperatorSupported,
                                   Code::OperatorFallback, Code::OperatorUnknown,
                                   Code::OperatorDoubtful, Code::OperatorUnsupported};
        return codes.at(size_t(verdict));
    }

    /// Without `usualCode`, the code is the one that goes with an operator's verdict.
    Ruling readRuling(const YamlNode &node, const char *verdictKey,
                      const std::optional<FindingCode> &usualCode = {})
    {
        static const QStringList verdicts{"folded",  "supported", "fallback",
                                          "unknown", "doubtful",  "unsupported"};
        const auto verdict = Verdict(node[verdictKey].choice(verdicts, int(Verdict::Unsupported)));
        return {
            verdict,
            node["id"].text(),
            node["code"] ? readCode(node["code"]) : usualCode.value_or(operatorCode(verdict)),
            translated((verdict > Verdict::Supported ? node.required("why") : node["why"]).text()),
            citationOf(node),
            placeOf(node)};
    }

    void readDefault(const YamlNode &node, OperatorEntry &entry)
    {
        node.allowKeys({"verdict", "code", "why", "source"});
        if (node) {
            node.required("verdict");
            entry = {readRuling(node, "verdict")};
        }
    }

    void readRules(const YamlNode &list, std::vector<TargetRule> &rules)
    {
        for (const YamlNode &node : list.list()) {
            node.allowKeys({"require", "when", "else", "code", "why", "source", "id"});
            addOrReplace(rules,
                         {readRuling(node, "else", Code::FormUnsupported),
                          readCondition(node["when"]), readCondition(node.required("require"))});
        }
    }

    void readOperators(const YamlNode &node)
    {
        node.allowKeys(
            {"ops", "verdict", "code", "why", "source", "rules", "exempt", "nonstandard"});
        std::vector<TargetRule> rules;
        readRules(node["rules"], rules);
        const std::optional<Ruling> ruling =
            node["verdict"] ? std::optional(readRuling(node, "verdict")) : std::nullopt;
        const bool isNonstandard = node["nonstandard"].flag(false);
        for (const YamlNode &name : node.required("ops").list()) {
            const std::string op = name.text().toStdString();
            if (!ruling && !m_profile.operators.contains(op))
                name.fail(Tr::tr("%1 has rules, but no earlier entry gives it a verdict.")
                              .arg(name.text()));
            if (ruling && !isNonstandard && !name.text().contains('.')
                && !operatorInfo(op, "", 1)) {
                name.fail(
                    Tr::tr("%1 is not an ONNX operator. If that is meant, add “nonstandard: true”.")
                        .arg(name.text()));
            }
            if (ruling)
                m_profile.operators[op] = {*ruling};
            if (isNonstandard)
                m_profile.operators[op].isNonstandard = true;
            for (const TargetRule &rule : rules)
                addOrReplace(m_profile.operators[op].rules, rule);
            readExemptions(node["exempt"], m_profile.operators[op].exemptions);
        }
    }

    void readExemptions(const YamlNode &list, std::vector<Exemption> &exemptions)
    {
        for (const YamlNode &node : list.list()) {
            node.allowKeys({"when", "from"});
            exemptions.push_back(
                {readCondition(node.required("when")), readCode(node.required("from"))});
        }
    }

    /// They become part of the inherited rules, which the opset's conversion reads too.
    void exemptModels(const YamlNode &list)
    {
        using enum Condition::Kind;
        std::vector<Exemption> exemptions;
        readExemptions(list, exemptions);
        for (const Exemption &exemption : exemptions) {
            const Condition isOther{.kind = Not, .operands = {exemption.when}};
            for (TargetRule &rule : m_profile.modelRules) {
                if (rule.code == exemption.code)
                    rule.when = {.kind = And, .operands = {rule.when, isOther}};
            }
        }
    }

    void readPatternRuling(const YamlNode &node)
    {
        node.allowKeys({"id", "match", "verdict", "code", "why", "source", "marks", "downstream"});
        node.required("verdict");
        PatternRuling ruling{readRuling(node, "verdict", Code::Pattern),
                             readPattern(node.required("match")), node["marks"].texts(),
                             node["downstream"].flag(false)};
        for (const QString &name : std::as_const(ruling.marks)) {
            if (std::ranges::count(ruling.pattern.lines, name, &Pattern::Line::name) == 0)
                node["marks"].fail(Tr::tr("The pattern has no line named “%1”.").arg(name));
        }
        addOrReplace(m_profile.patterns, std::move(ruling));
    }

    void readLogs(const YamlNode &logs)
    {
        logs.allowKeys({"name", "recognise", "release", "messages", "wording"});
        const QString name = logs["name"].text(m_profile.isAbstract ? QString() : m_profile.name);
        for (const YamlNode &node : logs["recognise"].list())
            m_profile.recognisers.push_back({readLinePattern(node), name});
        for (const YamlNode &node : logs["release"].list())
            m_profile.releases.push_back(readLinePattern(node));
        for (const YamlNode &node : logs["messages"].list())
            addOrReplace(m_profile.messages, readMessage(node));
        readWording(logs["wording"]);
    }

    LogMessage readMessage(const YamlNode &node)
    {
        node.allowKeys({"id", "match", "near", "stage", "verdict", "points_to", "code", "why",
                        "source", "wrapper", "ops", "require"});
        node["stage"].choice({"config", "load", "check", "import", "quantize", "compile", "run"},
                             0);
        const YamlNode cause = node["points_to"];
        const bool pointsToInvalid = cause.text() == "*";
        const std::optional<FindingCode> pointsTo =
            cause && !pointsToInvalid ? std::optional(readCode(cause)) : std::nullopt;
        const Code usualCode = node["require"] ? Code::FormUnsupported : Code::LogError;
        LogMessage message{
            readRuling(node, "verdict", node["require"] ? usualCode : pointsTo.value_or(usualCode)),
            readLinePattern(node.required("match")),
            node["near"] ? std::optional(readExpression(node["near"])) : std::nullopt,
            node["stage"].text(),
            pointsTo,
            pointsToInvalid,
            node["wrapper"].flag(false)};
        if (node["ops"] || node["require"])
            message.require = readConditionWithGroups(node.required("require"), message);
        message.ops = node["ops"].texts();
        return message;
    }

    void readWording(const YamlNode &node)
    {
        node.allowKeys({"alarms", "failures", "complaints", "harmless", "wrappers", "absences",
                        "successes", "hints", "tools"});
        LogWording &wording = m_profile.wording;
        for (const YamlNode &word : node["alarms"].list()) {
            if (wording.alarms.emplace_back(word.exactText().toUtf8()).size() < 4)
                word.fail(Tr::tr("A word needs at least four characters."));
        }
        for (const auto &[key, list] : {std::pair{"failures", &wording.failures},
                                        {"complaints", &wording.complaints},
                                        {"harmless", &wording.harmless},
                                        {"wrappers", &wording.wrappers},
                                        {"absences", &wording.absences}})
            std::ranges::transform(node[key].list(), std::back_inserter(*list), readExpression);
        std::ranges::transform(node["successes"].list(), std::back_inserter(wording.successes),
                               readLinePattern);
        for (const YamlNode &hint : node["hints"].list()) {
            hint.allowKeys({"match", "code", "why"});
            wording.hints.push_back({readRuling(hint, "verdict", Code::LogError),
                                     readExpression(hint.required("match"))});
        }
        for (const auto &[name, signs] : node["tools"].entries()) {
            for (const YamlNode &sign : signs.list())
                wording.tools.push_back({readLinePattern(sign), name});
        }
    }

    const YamlNode &m_root;
    Profile m_profile;
    QString m_defaultCitation;
};

Profile startingPoint(const YamlNode &inherits, const ProfileLookup &parent)
{
    if (!inherits) {
        const OperatorEntry unknown{{.verdict = Verdict::Unknown,
                                     .code = Code::OperatorUnknown,
                                     .why = Tr::tr("The profile does not list this operator.")}};
        return {.unlisted = unknown, .custom = unknown};
    }
    const Result<ProfilePtr> base = parent(inherits.text());
    if (!base)
        inherits.fail(base.error().message);
    return **base;
}

} // namespace

Result<ProfilePtr> readProfile(const QString &text, const QString &file,
                               const ProfileLookup &parent)
{
    try {
        const YamlNode root = YamlNode::parse(text);
        if (root.required("format").text() != "1")
            root["format"].fail(Tr::tr("This Opmend reads profiles of format 1, not %1.")
                                    .arg(root["format"].text()));
        root.allowKeys(
            {"format",     "id",     "name",    "version", "inherits",     "abstract", "drop",
             "confidence", "about",  "sources", "source",  "import",       "unlisted", "custom",
             "operators",  "model",  "inputs",  "outputs", "initializers", "nodes",    "patterns",
             "logs",       "config", "host",    "exempt",  "quantizes",    "handover", "chip"});
        return std::make_shared<Profile>(
            ProfileReader(root, file, startingPoint(root["inherits"], parent)).read());
    } catch (const YamlError &error) {
        return failure(QString("%1:%2: %3").arg(file, QString::number(error.line), error.message));
    }
}

QString statedProfileId(const QString &text)
{
    static const QRegularExpression topLevelId(R"(^id:\s*["']?([\w.-]+))",
                                               QRegularExpression::MultilineOption);
    if (const auto match = topLevelId.match(text); match.hasMatch())
        return match.captured(1);
    try {
        return YamlNode::parse(text)["id"].text();
    } catch (const YamlError &) {
        return {};
    }
}

} // namespace opmend
