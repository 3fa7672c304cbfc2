#include "loggedfault.h"

#include "core/model/queries.h"
#include "core/targets/assessment.h"
#include "nodechange.h"

namespace opmend {
namespace {

QString joinedSentences(const QString &first, const QString &second)
{
    return (first + ' ' + second).trimmed();
}

class FaultFollower
{
public:
    FaultFollower(const AnalysedModel &then, const AnalysedModel &now, const Profile *judge)
        : m_then(then)
        , m_now(now)
        , m_judge(judge)
        , m_heirs(then.model, now.model)
    {}

    void follow(const LoggedFault &fault)
    {
        const Finding &finding = fault.finding;
        if (fault.require && fault.ops.isEmpty())
            holdModelToRule(fault);
        else if (fault.require)
            holdNodesToRule(fault);
        else if (finding.node)
            followNode(fault);
        else if (finding.value)
            add(finding, fateOfValue(fault));
        else if (fault.cause)
            reportCauses(fault);
        else
            add(finding, Fate::Stands); // Nothing shows that an edit has touched it.
    }

    Findings result() && { return std::move(m_findings); }

private:
    enum class Fate { Stands, Unsure, Gone };

    Subject subject(NodeId node = {})
    {
        if (!m_constants) {
            m_constants = m_now.model.nodeMap(false);
            for (const NodeId id : m_now.model.allNodes())
                (*m_constants)[id] = m_now.model.node(id).is("Constant");
        }
        return {m_now.model, m_now.analysis, *m_constants, node};
    }

    void holdToRule(const Condition &require, Finding finding, NodeId node)
    {
        Condition::Evidence evidence;
        const Datum holds = require.evaluate(subject(node), &evidence).truth();
        evidence.readings.removeDuplicates();
        if (!evidence.readings.isEmpty())
            finding.evidence = joinedSentences(Tr::tr("Here %1.").arg(evidence.readings.join(", ")),
                                               finding.evidence);
        if (evidence.tensor)
            finding.value = evidence.tensor;
        if (holds.is(false))
            add(finding, Fate::Stands);
        else if (holds.as<Datum::Unknown>() && isEdited())
            add(finding, Fate::Unsure);
    }

    void holdModelToRule(const LoggedFault &fault)
    {
        Finding finding = fault.finding;
        const std::vector<NodeId> heirs =
            finding.node ? m_heirs.of(finding.node) : std::vector<NodeId>();
        finding.node = heirs.empty() ? NodeId() : heirs.front();
        holdToRule(*fault.require, finding, {});
    }

    void holdNodesToRule(const LoggedFault &fault)
    {
        std::set<std::string> ops;
        for (const QString &op : fault.ops)
            ops.insert(op.toStdString());
        for (const NodeId id : m_now.model.allNodes()) {
            if (!ops.contains(m_now.model.node(id).op))
                continue;
            Finding finding = fault.finding;
            finding.node = id;
            holdToRule(*fault.require, finding, id);
        }
    }

    void followNode(const LoggedFault &fault)
    {
        const std::vector<ValueId> &inputs = m_then.model.node(fault.finding.node).inputs;
        const auto position = std::ranges::find(inputs, fault.finding.value);
        for (const NodeId heir : m_heirs.of(fault.finding.node)) {
            Finding finding = fault.finding;
            finding.node = heir;
            if (finding.value && position != inputs.end() && !m_now.model.contains(finding.value))
                finding.value = m_now.model.node(heir).input(position - inputs.begin());
            add(finding, fateOfNode(fault, finding));
        }
    }

    Fate fateOfNode(const LoggedFault &fault, const Finding &inherited)
    {
        if (!isEdited() || hasCauseAt(fault, inherited.node, inherited.value))
            return Fate::Stands;
        if (fault.endsWithCause)
            return Fate::Gone;
        const Fate fate =
            fateByCode(fault, NodeChange(m_then, fault.finding.node, m_now, inherited.node));
        return fate == Fate::Unsure && fault.cause ? Fate::Gone : fate;
    }

    Fate fateByCode(const LoggedFault &fault, const NodeChange &change) const
    {
        const Finding &finding = fault.finding;
        const auto goneIf = [](bool isMended) { return isMended ? Fate::Gone : Fate::Stands; };
        const auto unsureIf = [](bool isOther) { return isOther ? Fate::Unsure : Fate::Stands; };
        // At another rank, other numbers say the same.
        if (!fault.attribute.empty())
            return goneIf(change.changesAttribute(fault.attribute)
                          && (fault.cause || !change.changesRanks()));
        // Without the limit, nobody can say whether the new type, rank or size is within it.
        if (finding.code == Code::TypeUnsupported)
            return unsureIf(change.changesTypes());
        if (finding.code == Code::RankUnsupported)
            return unsureIf(change.changesRanks());
        if (finding.code == Code::SizeUnsupported)
            return unsureIf(change.changesSizes());
        if (finding.code == Code::InputNotConstant && finding.value
            && m_now.model.contains(finding.value) && m_now.model.value(finding.value).isUsed())
            return goneIf(storedTensor(m_now.model, finding.value) != nullptr);
        if (finding.code == Code::InputNotConstant)
            return goneIf(change.storesMoreInputs() || (fault.cause && change.changesForm()));
        if (finding.code == Code::DynamicShape && change.makesShapesStatic())
            return Fate::Gone;
        // Any node can be respelt, reshaped or cast, so that counts only where something speaks
        // for it.
        if (fault.cause || finding.code == Code::RunFailed)
            return unsureIf(change.changesForm());
        return unsureIf(change.storesMoreInputs() || change.makesShapesStatic());
    }

    Fate fateOfValue(const LoggedFault &fault)
    {
        const ValueId id = fault.finding.value;
        if (!m_now.model.contains(id))
            return Fate::Gone;
        if (!isEdited() || hasCauseAt(fault, {}, id))
            return Fate::Stands;
        if (fault.endsWithCause
            || (fault.finding.code == Code::DynamicShape && !hasStaticShape(m_then.analysis, id)
                && hasStaticShape(m_now.analysis, id)))
            return Fate::Gone;
        if (m_then.model.value(id).initializer == m_now.model.value(id).initializer
            && m_then.analysis.type(id).text() == m_now.analysis.type(id).text())
            return Fate::Stands;
        return fault.cause ? Fate::Gone : Fate::Unsure;
    }

    void reportCauses(const LoggedFault &fault)
    {
        for (const Finding &cause : suspectsLike(*fault.cause)) {
            if (cause.reason() != *fault.cause)
                continue;
            Finding finding = fault.finding;
            finding.code = cause.code;
            finding.node = cause.node;
            finding.value = cause.value;
            finding.origin = cause.origin;
            finding.evidence = joinedSentences(Tr::tr("Likely cause: %1").arg(cause.fullMessage()),
                                               finding.evidence);
            add(finding, Fate::Stands);
        }
    }

    bool hasCauseAt(const LoggedFault &fault, NodeId node, ValueId value)
    {
        return fault.cause
               && std::ranges::any_of(suspectsLike(*fault.cause), [&](const Finding &suspect) {
                      return concernsPlace(m_now.model, suspect, node, value)
                             && suspect.reason() == *fault.cause;
                  });
    }

    const Findings &suspectsLike(const Finding::Reason &reason)
    {
        if (std::get<Finding::Source>(reason) != Finding::Source::Target)
            return m_now.analysis.findings;
        if (!m_objections)
            m_objections = assess(m_now.model, m_now.analysis, *m_judge).findings;
        return *m_objections;
    }

    bool isEdited() const { return m_then.model.revision() != m_now.model.revision(); }

    void add(Finding finding, Fate fate)
    {
        // Where a toolchain placed a node says nothing of another form.
        if (fate == Fate::Gone || (fate == Fate::Unsure && finding.verdict <= Verdict::Supported))
            return;
        if (fate == Fate::Unsure) {
            finding.verdict = std::min(finding.verdict, Verdict::Unknown);
            finding.evidence = Tr::tr("The model has been edited since; only a new run can tell "
                                      "whether this still holds.");
        }
        if (finding.value && !m_now.model.contains(finding.value))
            finding.value = {};
        if (finding.origin && !m_now.model.contains(finding.origin))
            finding.origin = {};
        m_findings.push_back(std::move(finding));
    }

    AnalysedModel m_then;
    AnalysedModel m_now;
    const Profile *m_judge;
    Heirs m_heirs;
    std::optional<IdMap<NodeId, bool>> m_constants;
    std::optional<Findings> m_objections;
    Findings m_findings;
};

/// Of the findings with one code at one place, the first of the worst stays.
void removeRepeatedFindings(Findings &findings)
{
    const auto keyOf = [](const Finding &finding) {
        const bool isPlaced = finding.node || finding.value;
        return std::tuple(finding.node, finding.node ? ValueId() : finding.value, finding.code,
                          isPlaced ? QString() : finding.fullMessage());
    };
    std::map<decltype(keyOf(Finding())), Verdict> worst;
    for (const Finding &finding : findings) {
        Verdict &verdict = worst[keyOf(finding)];
        verdict = std::max(verdict, finding.verdict);
    }
    std::erase_if(findings, [&](const Finding &finding) {
        const auto open = worst.find(keyOf(finding));
        if (open == worst.end() || open->second != finding.verdict)
            return true;
        worst.erase(open);
        return false;
    });
}

} // namespace

Findings standingFindings(const std::vector<LoggedFault> &faults, const AnalysedModel &then,
                          const AnalysedModel &now, const Profile *judge)
{
    FaultFollower follower(then, now, judge);
    for (const LoggedFault &fault : faults)
        follower.follow(fault);
    Findings findings = std::move(follower).result();
    removeRepeatedFindings(findings);
    return findings;
}

bool concernsPlace(const Model &model, const Finding &finding, NodeId node, ValueId value)
{
    if (node && finding.node == node)
        return true;
    if (!finding.value)
        return false;
    return finding.value == value
           || (node && !finding.node && model.value(finding.value).producer == node);
}

} // namespace opmend
