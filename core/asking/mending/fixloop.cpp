#include "fixloop.h"

#include "core/commands/pipeline.h"
#include "core/transforms/advice.h"
#include "core/transforms/standing.h"
#include "deadend.h"
#include "fallbacks.h"
#include "modeldemands.h"

namespace opmend {
namespace {

/// An acceptance disproves no wrong result that was not compared, and no missing kernel on the
/// host.
bool leavesRefusalsOpen(const Specimen &specimen, const Answer &answer)
{
    return std::ranges::any_of(specimen.diagnosis().findings, [&](const Finding &finding) {
        if (!finding.isPredicted() || !isRefusal(finding))
            return false;
        if (finding.code == Code::WrongResult)
            return !answer.hasComparedValues;
        return finding.node && answer.placesOnHost(specimen.model().node(finding.node).name);
    });
}

class FixLoop
{
public:
    FixLoop(Inquiry &inquiry, const Model &model, const LoopOptions &options)
        : m_inquiry(inquiry)
        , m_options(options)
        , m_search(inquiry, options.allowsApproximations)
        , m_original{Proposal::none(model), inquiry.specimenOf(model)}
        , m_patient(m_original)
    {}

    void mend(const Control &control)
    {
        m_control = control;
        const bool hasFollowedProfile = followProfile();
        mendFaults();
        // A dead end may have been a consequence of a fault that has been mended since.
        if (!m_deadEnds.empty() && model().revision() != m_revisionAtDeadEnd
            && !m_options.onlyLearns && !m_inquiry.isOver()) {
            m_deadEnds.clear();
            m_visits.clear();
            mendFaults();
        }
        const auto isOwnDoing = [&](const Fault &fault) {
            return !m_original.specimen.model().contains(fault.culprit);
        };
        if (hasFollowedProfile && !m_needsSizes && std::ranges::any_of(m_deadEnds, isOwnDoing))
            tryWithoutProfile();
        if (m_patient.answerOf(m_inquiry).isAccepted())
            m_patient = withFewerFallbacks(m_patient, m_inquiry, m_search, m_options);
    }

    LoopResult result(bool mayAsk) &&
    {
        const Answer answer = mayAsk ? m_patient.answerOf(m_inquiry) : unansweredControl();
        LoopResult result{m_patient.proposal};
        Edit &edit = result.proposal.edit;
        edit.patch.label = Tr::tr("Fix for %1").arg(m_inquiry.examiner().toolchain().title());
        Findings located;
        if (!answer.isAccepted() && !m_options.onlyLearns) {
            edit.notes += m_notes;
            located = explainDeadEnds(m_deadEnds, m_patient.specimen, m_inquiry, m_search,
                                      m_options, result);
            if (m_needsSizes)
                edit.advise(adviceOnDynamicInputs(model()));
            if (m_inquiry.isOver())
                edit.notes +=
                    Tr::tr("The search was stopped early. This is the best model so far.");
        }
        edit.notes.removeDuplicates();
        result.hearing = hearingOf(m_inquiry, m_patient.specimen, answer, located);
        return result;
    }

private:
    const Model &model() const { return m_patient.specimen.model(); }
    const Cancellation &cancellation() const { return m_inquiry.examiner().cancellation(); }

    Result<Proposal> planned(Criteria criteria) const
    {
        Command fix{"fix"};
        if (m_options.allowsApproximations)
            fix.options["approximate"] = "true";
        criteria.wantsAdvice = false;
        return perform(model(), {fix}, criteria, cancellation());
    }

    void adopt(Patient next, const QString &title)
    {
        m_patient = std::move(next);
        if (m_options.applied)
            m_options.applied(title);
    }

    /// What the profile foresees costs no runs. It also repairs what breaks ONNX's own rules.
    bool followProfile()
    {
        const Answer before = m_patient.answerOf(m_inquiry);
        const bool isInDoubt =
            before.isAccepted() && leavesRefusalsOpen(m_patient.specimen, before);
        if (m_options.onlyLearns || m_inquiry.isOver()
            || (before.isAccepted() && before.hostNodeCount() == 0 && !isInDoubt))
            return false;
        const std::optional<Patient> next =
            m_patient.after(planned({m_inquiry.target()}), m_inquiry, m_options);
        if (!next)
            return false;
        if (before.isAccepted()) {
            const Answer after = next->answerOf(m_inquiry);
            if (!after.isAccepted()
                || (!isInDoubt && after.hostNodeCount() >= before.hostNodeCount()))
                return false;
        }
        adopt(*next, Tr::tr("The fixes that need no run"));
        return true;
    }

    /// A profile of another release can lead into a form that this one refuses.
    void tryWithoutProfile()
    {
        const Patient guided = std::exchange(m_patient, m_original);
        const std::vector<Fault> deadEnds = std::exchange(m_deadEnds, {});
        m_visits.clear();
        m_mostDeadEnds = 1;
        mendFaults();
        if (!m_patient.answerOf(m_inquiry).isAccepted()) {
            m_patient = guided;
            m_deadEnds = deadEnds;
        }
    }

    void mendFaults()
    {
        constexpr int mostRounds = 80;
        for (int round = 0; round < mostRounds && m_deadEnds.size() < m_mostDeadEnds; ++round) {
            const std::optional<Specimen> rest = withoutDeadEnds();
            if (!rest)
                return;
            const Answer answer = m_deadEnds.empty()
                                      ? m_patient.answerOf(m_inquiry)
                                      : m_inquiry.ask(*rest, Tr::tr("The rest of the model"));
            if (answer.isAccepted() || m_inquiry.isOver())
                return;
            constexpr double leastSecondsForPiece = 5;
            if (answer.status == Answer::Status::TimedOut)
                limitPatience(m_inquiry, m_control, leastSecondsForPiece);
            const std::optional<ModelDemand> demand =
                unmetDemand(m_patient, m_control, m_inquiry, m_options);
            if (!(demand ? meet(*demand) : mendNext(*rest, answer)))
                return;
        }
    }

    /// So that the faults behind them can be mended too.
    std::optional<Specimen> withoutDeadEnds()
    {
        const std::vector<NodeId> &steps = m_patient.specimen.steps();
        std::set<NodeId> rest(steps.begin(), steps.end());
        for (const NodeId id : stepsLike(m_deadEnds, m_patient.specimen, m_inquiry.lessons()))
            rest.erase(id);
        return m_inquiry.pieceOf(m_patient.specimen, rest);
    }

    bool meet(const ModelDemand &demand)
    {
        m_needsSizes = demand.isForSizes;
        if (demand.met)
            adopt(*demand.met, demand.text);
        else if (!demand.text.isEmpty())
            m_notes += demand.text;
        return demand.met.has_value();
    }

    /// A limit that the log states, such as on a rank, is mended at every node at once.
    bool followLog(const Answer &answer, const std::shared_ptr<const LogReading> &log)
    {
        // Once for each kind, since the planner forgets earlier logs and could undo their fixes.
        const auto statesNewLimit = [&](const LoggedFault &each) {
            return each.require && each.finding.code != Code::OperatorUnsupported
                   && m_limitsFollowed.insert(each.finding.code).second;
        };
        if (!m_deadEnds.empty() || m_options.onlyLearns
            || std::ranges::count_if(log->faults, statesNewLimit) == 0)
            return false;
        const std::optional<Patient> next =
            m_patient.after(planned({m_inquiry.target(), log}), m_inquiry, m_options);
        if (!next || failsAlike(next->answerOf(m_inquiry), answer, model()) || m_inquiry.isOver())
            return false;
        adopt(*next, Tr::tr("The fixes for the limit that the log states"));
        return true;
    }

    bool mendNext(const Specimen &rest, const Answer &answer)
    {
        const std::shared_ptr<const LogReading> log = m_inquiry.readingOf(rest, answer);
        if (blamesInstallation(*log))
            m_inquiry.examiner().confirmWorking();
        if (followLog(answer, log))
            return true;
        const std::optional<Fault> fault = locateFault(m_inquiry, rest, answer);
        if (!fault)
            return false;
        if (isWhim(*fault, rest) || mendInContext(*fault, rest) || simplifyOnce(answer))
            return true;
        m_inquiry.examiner().confirmWorking();
        if (m_deadEnds.empty())
            m_revisionAtDeadEnd = model().revision();
        m_deadEnds.push_back(*fault);
        // Most other faults then follow from that too.
        m_needsSizes =
            !m_options.onlyLearns && sizesWouldHelp(*fault, m_patient.specimen, m_inquiry);
        return !m_needsSizes;
    }

    /// A failure that no smaller piece shows may not come again.
    bool isWhim(const Fault &fault, const Specimen &rest)
    {
        constexpr size_t fewestSteps = 4;
        if (fault.steps.size() < std::max(rest.steps().size(), fewestSteps)
            || !m_inquiry.examiner()
                    .askAgain({rest.model(), rest.inputs(), Tr::tr("The same again"), false})
                    .isAccepted())
            return false;
        m_patient.proposal.edit.notes +=
            Tr::tr("The toolchain has failed on a model once, and accepted it the next time.");
        return true;
    }

    bool mendInContext(const Fault &fault, const Specimen &rest)
    {
        const auto mendWider = [&] {
            const std::optional<Fault> wider = withPlainEdges(m_inquiry, rest, fault);
            return wider && mendFault(*wider);
        };
        // No form of a piece can help while its own inputs or outputs are what is refused.
        return hasHighRankAtEdge(fault) ? mendWider() || mendFault(fault)
                                        : mendFault(fault) || mendWider();
    }

    bool mendFault(const Fault &fault)
    {
        // A rewrite keeps a node's results, so a fault that keeps coming back shows by them.
        constexpr int mostVisits = 5;
        Visits &visits = m_visits[fault.piece.model().node(fault.culprit).output(0)];
        while (++visits.count <= mostVisits) {
            std::optional<Remedy> remedy = m_search.find(fault, visits.remedies);
            if (!remedy)
                return false;
            visits.remedies.insert(remedy->id());
            limitReach(*remedy, fault);
            const std::optional<Patient> next = m_patient.after(
                remedy->applyTo(m_patient.specimen, m_inquiry.lessons(), cancellation()), m_inquiry,
                m_options);
            if (next) {
                m_search.remember(*remedy);
                adopt(*next, remedy->title());
                return true;
            }
        }
        return false;
    }

    /// If others of its kind have been taken, its size or its values are the fault.
    void limitReach(Remedy &remedy, const Fault &fault) const
    {
        const Form &form = fault.piece.form(fault.culprit);
        const bool isBySize = fault.steps.size() == 1 && m_inquiry.lessons().takesKind(form);
        for (Move &move : remedy.moves) {
            if (move.at && (move.halvesSize() || (isBySize && move.at->form.kind == form.kind)))
                move.at->reach = Likeness::Reach::SameSizeOrLarger;
        }
    }

    /// A piece does not show what folding the whole would do.
    bool simplifyOnce(const Answer &answer)
    {
        if (!m_deadEnds.empty() || m_inquiry.isOver() || std::exchange(m_hasSimplified, true))
            return false;
        const std::optional<Patient> next =
            m_patient.after(perform(model(), {{"simplify"}}, {m_inquiry.target()}, cancellation()),
                            m_inquiry, m_options);
        if (!next || failsAlike(next->answerOf(m_inquiry), answer, model()) || m_inquiry.isOver())
            return false;
        adopt(*next, Tr::tr("Simplify"));
        return true;
    }

    struct Visits
    {
        int count = 0;
        std::set<QString> remedies;
    };

    Inquiry &m_inquiry;
    const LoopOptions &m_options;
    RemedySearch m_search;
    Control m_control;
    const Patient m_original;
    Patient m_patient;
    std::vector<Fault> m_deadEnds;
    size_t m_mostDeadEnds = m_options.onlyLearns ? 20 : 3;
    uint64_t m_revisionAtDeadEnd = 0;
    std::map<ValueId, Visits> m_visits;
    std::set<FindingCode> m_limitsFollowed;
    bool m_hasSimplified = false;
    bool m_needsSizes = false;
    QStringList m_notes;
};

} // namespace

Result<LoopResult> fixUntilAccepted(Inquiry &inquiry, const Model &model,
                                    const LoopOptions &options)
{
    const Result<std::optional<Control>> control =
        findControl(inquiry, Control::inVersionsOf(model));
    if (!control)
        return failure(control.error());
    FixLoop loop(inquiry, model, options);
    if (*control)
        loop.mend(**control);
    LoopResult result = std::move(loop).result(control->has_value());
    if (const std::optional<Error> &problem = inquiry.examiner().problem())
        return failure(*problem);
    return result;
}

} // namespace opmend
