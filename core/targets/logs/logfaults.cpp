#include "logfaults.h"

#include "core/analysis/metrics/statistics.h"
#include "core/model/queries.h"
#include "core/targets/assessment.h"
#include "logaccount.h"
#include "nodechange.h"

#include <QLocale>

namespace opmend {
namespace {

QString quotedFromLog(const QString &text)
{
    constexpr qsizetype longest = 500;
    if (text.size() <= longest)
        return text.isEmpty() ? text : "“" + text + "”";
    // The reason often comes last, after paths and signatures.
    return "“" + text.left(longest / 2) + " … " + text.right(longest / 2) + "”";
}

void addEvidence(Finding &finding, const QString &sentence)
{
    finding.evidence = (finding.evidence + ' ' + sentence).trimmed();
}

class FaultFinder
{
public:
    FaultFinder(const AnalysedModel &subject, const LogPlaces &places, const Profile *judge)
        : m_subject(subject)
        , m_model(subject.model)
        , m_places(places)
        , m_suspects(subject.analysis.findings)
    {
        if (judge)
            std::ranges::move(assess(m_model, subject.analysis, *judge).findings,
                              std::back_inserter(m_suspects));
    }

    void add(LogAccount account)
    {
        Finding &finding = account.finding;
        if (finding.message.contains("{memory}"))
            finding.message.replace("{memory}", memoryNeed());
        finding.evidence = quotedFromLog(account.quote);
        if (!account.blamesModel())
            return m_faults.push_back({finding});
        refuseAbsentOperators(account);
        if (addAsRule(account))
            return;
        const bool isNamed = !account.places.empty();
        if (!isNamed)
            account.places = placesOfItsKind(account);
        if (addAsStatedLimit(account) || addAsSuppliedAttribute(account))
            return;
        if (!account.attribute.isEmpty() && !concernsAttribute(account))
            account.attribute.clear();
        describe(account, isNamed);
        if (finding.code == Code::OperatorUnsupported && addAsRefusedOperators(account))
            return;
        for (const Place &place : account.places) {
            if (!addAsConsequence(account, place))
                addAt(account, place);
        }
        if (account.places.empty() && !addCausesAnywhere(account))
            addUnplaced(account);
    }

    /// A failure that nothing explains counts only if there is no better one.
    std::vector<LoggedFault> result() &&
    {
        const auto isError = [&](const LoggedFault &fault) {
            return fault.finding.severity() == Severity::Error
                   && (fault.ops.isEmpty() || !m_places.byOperators(fault.ops).empty());
        };
        if (m_vague && std::ranges::none_of(m_faults, isError))
            m_faults.push_back({m_vague->finding});
        std::ranges::stable_sort(m_faults, {}, [](const auto &each) { return each.finding.line; });
        return std::move(m_faults);
    }

private:
    QString memoryNeed() const
    {
        const auto size = [](int64_t bytes) {
            return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
        };
        return Tr::tr("%1 of weights and %2 of intermediate tensors for each sample")
            .arg(size(statisticsOf(m_model).weightBytes),
                 size(activationBytes(m_model, m_subject.analysis)));
    }

    /// A message's rule explains a fault only if the model breaks it, and at the node named.
    bool addAsRule(const LogAccount &account)
    {
        if (!account.message || account.message->require.isEmpty())
            return false;
        const QString text = withGroups(account.message->require, account.groups);
        const Result<Condition> require = Condition::parse(text);
        if (!require)
            return false;
        LoggedFault fault{account.finding, *require, account.message->ops};
        if (fault.ops.isEmpty() && !account.places.empty())
            fault.finding = locatedAt(fault.finding, account.places.front()).front();
        const QString key = account.message->place + ' ' + text;
        const auto [entry, isNew] = m_breaches.try_emplace(key);
        if (isNew) {
            for (const Finding &each : standingFindings({fault}, m_subject, m_subject, nullptr))
                entry->second.insert(each.node);
            if (!entry->second.empty())
                m_faults.push_back(fault);
        }
        const std::set<NodeId> &nodes = entry->second;
        const auto isExplained = [&](const Place &place) { return nodes.contains(place.node); };
        return !nodes.empty()
               && (fault.ops.isEmpty() || std::ranges::all_of(account.places, isExplained));
    }

    QStringList operatorsAt(const std::vector<Place> &places) const
    {
        QStringList ops;
        for (const Place &place : places) {
            if (place.node)
                ops += display(m_model.node(place.node).op);
        }
        ops.removeDuplicates();
        return ops;
    }

    /// A limit that the model keeps has been misread, or is not the reason.
    bool addAsStatedLimit(const LogAccount &account)
    {
        const Result<Condition> require = Condition::parse(account.limit);
        if (account.limit.isEmpty() || !require)
            return false;
        const bool isOfNodes =
            account.finding.code.isAmong({Code::RankUnsupported, Code::TypeUnsupported});
        const LoggedFault fault{account.finding, *require,
                                isOfNodes ? operatorsAt(account.places) : QStringList()};
        if (isOfNodes && fault.ops.isEmpty())
            return false;
        const auto isNamed = [&](const Finding &breach) {
            return !isOfNodes || std::ranges::count(account.places, breach.node, &Place::node) > 0;
        };
        if (std::ranges::none_of(standingFindings({fault}, m_subject, m_subject, nullptr), isNamed))
            return false;
        m_faults.push_back(fault);
        return true;
    }

    /// The log is of the model as it was before its nodes got the attribute.
    bool addAsSuppliedAttribute(LogAccount account)
    {
        const std::string name = account.omittedAttribute.toStdString();
        const auto hasIt = [&](const Place &place) {
            return place.node && m_model.node(place.node).attribute(name);
        };
        if (name.empty() || account.places.empty() || !std::ranges::all_of(account.places, hasIt))
            return false;
        const Result<Condition> require =
            Condition::parse("present(attr." + account.omittedAttribute + ')');
        if (!require)
            return false;
        blameAttribute(account);
        m_faults.push_back({account.finding, *require, operatorsAt(account.places)});
        return true;
    }

    /// So that no rewrite brings them in.
    void refuseAbsentOperators(const LogAccount &account)
    {
        for (OperatorRefusal refusal : account.refusals) {
            refusal.finding.evidence = quotedFromLog(refusal.quote);
            for (const QString &op : std::as_const(refusal.ops)) {
                if (m_places.byOperators({op}).empty() && m_refusedOperators.insert(op).second)
                    m_faults.push_back({refusal.finding, Condition{.literal = {false}}, {op}});
            }
        }
    }

    /// An operator that a toolchain lacks, it lacks at every node.
    bool addAsRefusedOperators(const LogAccount &account)
    {
        if (account.finding.verdict < Verdict::Unsupported || account.places.empty()
            || !std::ranges::all_of(account.places, [](const Place &at) { return bool(at.node); }))
            return false;
        for (const Place &place : account.places) {
            const QString op = display(m_model.node(place.node).op);
            if (m_refusedOperators.insert(op).second)
                m_faults.push_back({account.finding, Condition{.literal = {false}}, {op}});
        }
        return true;
    }

    /// For a log that names no node: those of its operators, or with its attribute.
    std::vector<Place> placesOfItsKind(const LogAccount &account) const
    {
        std::vector<Place> places = m_places.byOperators(account.ops);
        // A name that the model lacks says more than an operator that it has many times.
        if (!account.missingName.isEmpty() && account.finding.code != Code::OperatorUnsupported
            && (places.size() > 1 || account.finding.verdict <= Verdict::Fallback))
            return {};
        if (!account.attribute.isEmpty()) {
            const auto owners = m_places.byAttribute(account.attribute, !account.missesAttribute);
            if (account.ops.isEmpty())
                places = owners;
            const std::set<Place> fitting(owners.begin(), owners.end());
            narrow(places, [&](const Place &place) { return fitting.contains(place); });
        }
        narrow(places, [&](const Place &place) {
            return account.finding.code == Code::OperatorUnsupported || causeAt(account, place);
        });
        return places;
    }

    /// Unless nothing would be left.
    template<typename Predicate>
    static void narrow(std::vector<Place> &places, const Predicate &fits)
    {
        if (std::ranges::any_of(places, fits))
            std::erase_if(places, std::not_fn(fits));
    }

    bool concernsAttribute(const LogAccount &account) const
    {
        const auto owners = m_places.byAttribute(account.attribute, !account.missesAttribute);
        return std::ranges::any_of(account.places, [&](const Place &place) {
            return std::ranges::count(owners, place.node, &Place::node) > 0;
        });
    }

    static void blameAttribute(LogAccount &account)
    {
        account.finding.code = Code::AttributeUnsupported;
        if (!account.finding.message.isEmpty())
            return;
        account.finding.message =
            (account.missesAttribute
                 ? Tr::tr("The toolchain failed on the attribute %1, which is left out here.")
                 : Tr::tr("The toolchain failed on the attribute %1, which is set here."))
                .arg(account.attribute);
    }

    static void describe(LogAccount &account, bool isNamed)
    {
        Finding &finding = account.finding;
        const bool isPlaced = !account.places.empty();
        if (!account.missingName.isEmpty())
            addEvidence(finding, Tr::tr("This model has no “%1”: the log may be of another model, "
                                        "or of a copy that the toolchain changed.")
                                     .arg(account.missingName));
        if (finding.code == Code::LogError && isPlaced && !account.attribute.isEmpty())
            blameAttribute(account);
        if (!finding.message.isEmpty() || finding.verdict <= Verdict::Supported)
            return;
        finding.code = isPlaced ? Code::LogMention : Code::LogError;
        if (isNamed)
            finding.message =
                Tr::tr("An error in the log names this. Opmend does not know the message.");
        else if (isPlaced)
            finding.message = Tr::tr("An error in the log names this operator, but no node. Opmend "
                                     "does not know the message.");
        else
            finding.message = Tr::tr("The log shows a failure, and names nothing of this model. "
                                     "Opmend does not know the message.");
    }

    /// A constant, or a tensor that should be one, troubles its readers; its producer is the
    /// origin.
    Findings locatedAt(Finding finding, const Place &place) const
    {
        finding.node = place.node;
        finding.value = place.value;
        const bool isComputed = finding.code == Code::InputNotConstant;
        const bool isConstant =
            place.value && storedTensor(m_model, place.value)
            && finding.code.isAmong({Code::LogError, Code::LogMention, Code::OpsetUnsupported});
        if (isComputed && place.node && (finding.origin || !place.value))
            finding.value = computedOperand(place.node, finding.origin);
        else if (place.value && (isComputed || isConstant)
                 && !m_model.value(place.value).uses.empty())
            return atReaders(finding);
        if (finding.origin)
            addEvidence(finding,
                        Tr::tr("It comes from %1.").arg(nodeLabel(m_model, finding.origin)));
        return {finding};
    }

    Findings atReaders(Finding finding) const
    {
        finding.origin = finding.node;
        if (finding.origin)
            addEvidence(finding,
                        Tr::tr("It comes from %1.").arg(nodeLabel(m_model, finding.origin)));
        Findings findings;
        for (const Use &use : m_model.value(finding.value).uses) {
            finding.node = use.node;
            findings.push_back(finding);
        }
        return findings;
    }

    /// The input that should have been constant: one that does not depend on the data, or else
    /// one after the first. Empty if the node itself could be folded.
    ValueId computedOperand(NodeId id, NodeId origin) const
    {
        const Node &node = m_model.node(id);
        const Analysis &analysis = m_subject.analysis;
        if (!origin && node.output(0)
            && analysis.constness(node.output(0)) <= Constness::StaticShape)
            return {};
        ValueId best;
        for (const ValueId input : node.inputs) {
            if (input && !storedTensor(m_model, input)
                && (!best || analysis.constness(input) < analysis.constness(best)
                    || (best == node.input(0) && analysis.constness(best) == Constness::Data)))
                best = input;
        }
        return best;
    }

    static bool isPointedTo(const LogAccount &account, const Finding &suspect)
    {
        const LogMessage *message = account.message;
        if (message && message->pointsToInvalid)
            return suspect.verdict == Verdict::Invalid;
        return suspect.code == account.finding.code
               || (message && suspect.code == message->pointsTo);
    }

    /// What the message points to or, if it is vague, anything as bad at the same place.
    const Finding *causeAt(const LogAccount &account, const Place &place) const
    {
        if (account.finding.verdict <= Verdict::Supported
            || account.finding.verdict == Verdict::Unknown)
            return nullptr;
        const bool isVague =
            account.finding.code.isAmong({Code::LogError, Code::LogMention, Code::OperatorFallback,
                                          Code::ShapeMismatch, Code::RunFailed});
        const Finding *other = nullptr;
        for (const Finding &suspect : m_suspects) {
            if (!concernsPlace(m_model, suspect, place.node, place.value))
                continue;
            if (isPointedTo(account, suspect))
                return &suspect;
            const bool isAsBad =
                suspect.severity() == Severity::Error || suspect.verdict == account.finding.verdict;
            const bool failsCheck = suspect.verdict == Verdict::Invalid && account.message
                                    && account.message->stage == "check";
            if (((isVague && isAsBad && suspect.node == place.node) || failsCheck) && !other)
                other = &suspect;
        }
        return other;
    }

    /// The node, all that it depends on, and the bodies of the functions that these call.
    std::set<NodeId> nodesBehind(NodeId id) const
    {
        std::set<NodeId> nodes = ancestorsOf(m_model, valuesRead(m_model, id));
        nodes.insert(id);
        for (std::vector open(nodes.begin(), nodes.end()); !open.empty();) {
            const GraphId body = m_model.calledFunction(m_model.node(open.back()));
            open.pop_back();
            if (body)
                std::ranges::copy_if(m_model.nodes(body), std::back_inserter(open),
                                     [&](NodeId inner) { return nodes.insert(inner).second; });
        }
        return nodes;
    }

    /// ONNX's inference goes on after an invalid node, and fails at what reads it or calls it.
    bool addAsConsequence(const LogAccount &account, const Place &place)
    {
        if (!place.node || !account.message || account.message->stage != "check"
            || account.finding.code != Code::ShapeMismatch || causeAt(account, place))
            return false;
        const std::set<NodeId> behind = nodesBehind(place.node);
        const auto source = std::ranges::find_if(m_suspects, [&](const Finding &suspect) {
            return suspect.verdict == Verdict::Invalid && behind.contains(suspect.node);
        });
        if (source != m_suspects.end())
            m_faults.push_back({.finding = account.finding, .cause = source->reason()});
        return source != m_suspects.end();
    }

    void addAt(const LogAccount &account, const Place &place)
    {
        for (const Finding &finding : locatedAt(account.finding, place)) {
            LoggedFault fault{finding};
            const Finding *cause = causeAt(account, {finding.node, finding.value});
            // What ONNX allows and the toolchain's own checker does not is a limit of the
            // toolchain.
            if (!cause && finding.code == Code::AttributeUnknown)
                fault.finding.code = Code::AttributeUnsupported;
            if (fault.finding.code == Code::AttributeUnsupported)
                fault.attribute = account.attribute.toStdString();
            // A wrong size shows at run time where it first does not fit.
            if (!cause && account.message && account.message->stage == "run"
                && addCausesAnywhere(account))
                return;
            if (cause)
                blame(fault, *cause, account);
            m_faults.push_back(std::move(fault));
        }
    }

    static void blame(LoggedFault &fault, const Finding &cause, const LogAccount &account)
    {
        Finding &finding = fault.finding;
        fault.cause = cause.reason();
        fault.endsWithCause = cause.source == Finding::Source::Onnx
                              || (account.message && cause.code == account.message->pointsTo);
        finding.code = cause.code;
        if (cause.value)
            finding.value = cause.value;
        if (cause.origin && !finding.origin)
            finding.origin = cause.origin;
        addEvidence(finding, Tr::tr("Likely cause: %1").arg(cause.fullMessage()));
    }

    bool addCausesAnywhere(const LogAccount &account)
    {
        if (!account.missingName.isEmpty() || account.finding.verdict == Verdict::Unknown)
            return false;
        std::set<Finding::Reason> reasons;
        for (const Finding &suspect : m_suspects) {
            if (isPointedTo(account, suspect) && reasons.insert(suspect.reason()).second)
                m_faults.push_back({.finding = account.finding, .cause = suspect.reason()});
        }
        return !reasons.empty();
    }

    void addUnplaced(const LogAccount &account)
    {
        const Finding &finding = account.finding;
        if (finding.verdict <= Verdict::Fallback && !LogPlaces::nameIn(account.groups).isEmpty())
            return;
        if (finding.code == Code::DynamicShape && account.missingName.isEmpty()
            && addAtDynamicInputs(finding))
            return;
        const bool isVague = account.isWrapper || !account.message;
        if (!isVague || finding.severity() != Severity::Error)
            return m_faults.push_back({finding});
        const auto worth = [](const LogAccount &each) {
            return std::tuple(!each.isWrapper, each.message != nullptr,
                              each.finding.code != Code::LogError, !each.isMereComplaint);
        };
        if (!m_vague || worth(account) > worth(*m_vague))
            m_vague = account;
    }

    bool addAtDynamicInputs(Finding finding)
    {
        for (const Declaration &input : requiredInputs(m_model)) {
            if (hasStaticShape(m_subject.analysis, input.value))
                continue;
            finding.value = input.value;
            m_faults.push_back({finding});
        }
        return bool(finding.value);
    }

    AnalysedModel m_subject;
    const Model &m_model;
    const LogPlaces &m_places;
    Findings m_suspects;
    std::map<QString, std::set<NodeId>> m_breaches; ///< By rule.
    std::set<QString> m_refusedOperators;
    std::vector<LoggedFault> m_faults;
    std::optional<LogAccount> m_vague;
};

} // namespace

std::vector<LoggedFault> faultsOf(const std::vector<LogIncident> &incidents,
                                  const AnalysedModel &subject, const LogProse &prose,
                                  const LogPlaces &places, const Profile *judge)
{
    FaultFinder finder(subject, places, judge);
    for (const LogIncident &incident : incidents)
        finder.add(accountOf(incident, prose, places));
    return std::move(finder).result();
}

} // namespace opmend
