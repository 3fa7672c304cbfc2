#include "alternatives.h"

#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "core/rewrite/offers.h"
#include "core/rewrite/registry.h"
#include "core/transforms/standing.h"

namespace opmend {
namespace {

using Promise = Alternative::Promise;

size_t operatorCount(const Model &model)
{
    return std::ranges::count_if(model.allNodes(),
                                 [&](NodeId id) { return !model.node(id).is("Constant"); });
}

bool hasOperator(const Specimen &specimen, const std::string &op)
{
    const Model &model = specimen.model();
    return std::ranges::any_of(model.allNodes(),
                               [&](NodeId id) { return model.node(id).qualifiedOp() == op; });
}

size_t oddTensorCount(const Specimen &specimen)
{
    return std::ranges::count_if(specimen.model().allValues(),
                                 [&](ValueId id) { return isOddTensor(specimen, id); });
}

class AlternativeMaker
{
public:
    AlternativeMaker(Inquiry &inquiry, const Fault &fault, const Experience &experience)
        : m_inquiry(inquiry)
        , m_fault(fault)
        , m_piece(fault.piece)
        , m_experience(experience)
        , m_logged(diagnose(m_piece.model(),
                            {inquiry.target(), inquiry.readingOf(m_piece, fault.answer)},
                            m_piece.diagnosis().analysis))
    {
        offerFixes(m_logged);
    }

    std::vector<Alternative> make() &&
    {
        addEarlierRemedies();
        addRules();
        addPasses();
        addWholeModelMoves();
        std::ranges::stable_sort(m_ranked, {}, &Ranked::rank);
        std::vector<Alternative> alternatives;
        std::set<QByteArray> seen{AnswerStore::keyOf(m_piece.model(), {})};
        for (Ranked &each : m_ranked) {
            if (seen.insert(AnswerStore::keyOf(each.alternative.specimen.model(), {})).second)
                alternatives.push_back(std::move(each.alternative));
        }
        return alternatives;
    }

private:
    struct Ranked
    {
        Alternative alternative;
        std::tuple<Promise, Objections, bool, int, size_t> rank;
    };

    Likeness likenessOf(NodeId id) const { return Likeness::of(m_piece, id, m_fault.steps); }
    const Form &culpritForm() const { return m_piece.form(m_fault.culprit); }

    /// One of each kind: those that the log names, the culprit, its neighbours, and then what lies
    /// inside them or computes their constants.
    std::vector<NodeId> suspects() const
    {
        constexpr size_t most = 24;
        const Model &model = m_piece.model();
        std::vector<NodeId> nodes;
        for (const Finding &finding : m_logged.findings) {
            if (finding.node && finding.isMeasured() && finding.verdict > Verdict::Supported)
                nodes.push_back(finding.node);
        }
        std::ranges::copy(stepsAround(m_piece, m_fault.culprit, most,
                                      {m_fault.steps.begin(), m_fault.steps.end()}),
                          std::back_inserter(nodes));
        std::ranges::copy(model.allNodes(), std::back_inserter(nodes));
        std::set<QString> kinds;
        std::erase_if(nodes, [&](NodeId id) {
            return model.node(id).is("Constant") || kinds.size() == most
                   || !kinds.insert(m_piece.form(id).kind).second;
        });
        return nodes;
    }

    void addEarlierRemedies()
    {
        for (Remedy remedy : m_experience.remedies) {
            if (!remedy.moves.front().at || remedy.moves.front().at->form.op != culpritForm().op)
                continue;
            for (Move &move : remedy.moves) {
                if (move.at)
                    move.at->reach = Likeness::Reach::SameOperator;
            }
            remedy.moves.front().at = likenessOf(m_fault.culprit);
            // It has failed in two kinds now, so it will in the others.
            remedy.moves.front().at->reach = Likeness::Reach::SameOperator;
            add(remedy, m_fault.culprit, Promise::HasWorked);
        }
    }

    void addRules()
    {
        for (const auto &[rule, nodes] : rulesFor(m_piece.diagnosis(), suspects())) {
            for (const NodeId id : nodes) {
                const QString title =
                    rule->title.text() + " (" + display(m_piece.form(id).op) + ')';
                add({{{{"rewrite", rule->id}, likenessOf(id), title}}}, id);
            }
        }
    }

    void addPasses()
    {
        for (const Rewrite &rewrite : offeredRewrites()) {
            if (!rewrite.pass() || rewrite.id().startsWith("target-"))
                continue;
            const Move move{
                {"rewrite", rewrite.id()}, likenessOf(m_fault.culprit), rewrite.title().text()};
            if (rewrite.repairs() != Codes{Code::BatchFixed})
                add({{move}}, m_fault.culprit,
                    rewrite.changesInterface() ? std::optional(Promise::Remote) : std::nullopt);
        }
    }

    void addWholeModelMoves()
    {
        add({{{{"simplify"}, {}, Tr::tr("Simplify")}}}, m_fault.culprit);
        // A toolchain may know only some versions of an operator.
        const Node &node = m_piece.model().node(m_fault.culprit);
        const auto versionAt = [&](int64_t opset) {
            return operatorInfo(node.op, node.domain, opset);
        };
        const int64_t current = m_piece.model().standardOpset(m_piece.model().mainGraph());
        std::set<const OperatorInfo *> versions{versionAt(current)};
        for (const int64_t opset : {17, 13, 11, 18}) {
            const std::map<int64_t, bool> &known = m_inquiry.lessons().opsets;
            const bool isRefused = std::ranges::any_of(known, [&](const auto &entry) {
                return !entry.second && entry.first <= opset && entry.first > current;
            });
            if (!isRefused && versions.insert(versionAt(opset)).second)
                add({{{{"opset", QString::number(opset)},
                       {},
                       Tr::tr("Convert to opset %1").arg(opset)}}},
                    m_fault.culprit, Promise::Remote);
        }
    }

    /// The remedy for the first kind in a form that has been mended before.
    const Remedy *knownRemedyIn(const Specimen &specimen) const
    {
        for (const Remedy &remedy : m_experience.remedies) {
            const std::optional<Likeness> &at = remedy.moves.front().at;
            if (at && at->form.op != culpritForm().op
                && !at->nodesIn(specimen, m_inquiry.lessons()).empty())
                return &remedy;
        }
        return nullptr;
    }

    std::optional<Alternative> made(const Remedy &remedy) const
    {
        const Result<Proposal> proposal =
            remedy.applyTo(m_piece, m_inquiry.lessons(), m_inquiry.examiner().cancellation());
        if (!proposal || proposal->edit.exactness == Exactness::ChangesMeaning)
            return std::nullopt;
        return Alternative{remedy, Specimen(proposal->result(), m_inquiry.target()),
                           proposal->edit.exactness};
    }

    /// With what has mended its parts before, and what the profile would do about them.
    Alternative completed(Alternative alternative) const
    {
        constexpr int mostAdditions = 3;
        for (int i = 0; i < mostAdditions; ++i) {
            const Remedy *known = knownRemedyIn(alternative.specimen);
            const std::optional<Alternative> longer =
                known ? made(alternative.remedy.followedBy(*known)) : std::nullopt;
            if (!longer)
                break;
            alternative = *longer;
        }
        if (predictedFor(alternative).refusals()
            <= Objections::in(m_piece.diagnosis().findings).refusals())
            return alternative;
        const std::optional<Alternative> planned =
            made(alternative.remedy.followedBy({{{{"fix"}, {}, Tr::tr("Fix for Target")}}}));
        return planned && predictedFor(*planned) < predictedFor(alternative) ? *planned
                                                                             : alternative;
    }

    static Objections predictedFor(const Alternative &alternative)
    {
        return Objections::in(alternative.specimen.diagnosis().findings);
    }

    /// Whether any form of the culprit's operator would fail, as far as can be told.
    bool blamesOperator() const
    {
        for (const Finding &finding : m_logged.findings) {
            if (finding.node == m_fault.culprit && finding.code == Code::OperatorUnsupported)
                return true;
        }
        const ProfilePtr &target = m_inquiry.target();
        const Node &node = m_piece.model().node(m_fault.culprit);
        return !m_inquiry.lessons().takesOperator(culpritForm().op)
               && m_fault.answer.status != Answer::Status::WrongResult
               && !(target && target->entryFor(node).verdict <= Verdict::Supported);
    }

    bool isLogged(NodeId id) const
    {
        return std::ranges::any_of(m_logged.findings, [&](const Finding &each) {
            return each.node == id && each.isMeasured();
        });
    }

    /// Whether a finding of the log, of more than just a place, offers its first move.
    bool isOffered(const Remedy &remedy) const
    {
        return std::ranges::any_of(m_logged.findings, [&](const Finding &each) {
            return each.isMeasured() && !each.code.isAmong({Code::LogError, Code::LogMention})
                   && each.fixes.contains(remedy.moves.front().command.argument);
        });
    }

    Promise promiseOf(const Alternative &alternative, NodeId changed) const
    {
        const Specimen &form = alternative.specimen;
        const Move &move = alternative.remedy.moves.front();
        if (m_fault.isWidened)
            return oddTensorCount(form) < oddTensorCount(m_piece) ? Promise::Likely
                                                                  : Promise::Remote;
        if (operatorCount(form.model()) < operatorCount(m_piece.model()))
            return Promise::Likely;
        // Inside a branch or a loop's body, an operator that has never been taken is the suspect.
        if (const std::string &op = m_piece.form(changed).op;
            m_piece.model().node(changed).graph != m_piece.model().mainGraph())
            return !hasOperator(form, op) && !m_inquiry.lessons().takesOperator(op)
                       ? Promise::Likely
                       : Promise::Possible;
        if (!m_piece.isComputedAtRunTime(changed) && !isLogged(changed))
            return Promise::Remote;
        // Smaller nodes of its kind have been taken.
        if (move.halvesSize() && m_fault.steps.size() == 1
            && (m_inquiry.lessons().takesKind(culpritForm()) || isOffered(alternative.remedy)))
            return Promise::Likely;
        if (m_fault.steps.size() > 1) {
            const Rewrite *rewrite = findRewrite(move.command.argument);
            const bool isAgainstFusion =
                rewrite && FindingCode(Code::FusionFaulty).isAmong(rewrite->repairs());
            return isAgainstFusion || !hasOperator(form, m_piece.form(changed).op)
                       ? Promise::Likely
                       : Promise::Possible;
        }
        const bool keepsNode = std::ranges::any_of(form.steps(), [&](NodeId id) {
            return form.form(id).identity == m_piece.form(changed).identity;
        });
        if (keepsNode)
            return Promise::Remote;
        return alternative.keepsOperator == blamesOperator() || move.halvesSize()
                   ? Promise::Possible
                   : Promise::Likely;
    }

    void add(const Remedy &remedy, NodeId changed, std::optional<Promise> promise = {})
    {
        const std::optional<Alternative> bare = m_inquiry.isOver() ? std::nullopt : made(remedy);
        if (!bare)
            return;
        Alternative alternative = completed(*bare);
        const Specimen &form = alternative.specimen;
        std::set<std::string> untriedOperators;
        for (const NodeId id : form.steps()) {
            const Form &each = form.form(id);
            const bool isCulprits = each.op == culpritForm().op;
            if (!isCulprits && m_experience.hopelessKinds.contains(each.kind))
                return;
            alternative.keepsOperator = alternative.keepsOperator || isCulprits;
            if (!isCulprits && !m_inquiry.lessons().takesOperator(each.op))
                untriedOperators.insert(each.op);
        }
        alternative.promise = promise ? *promise : promiseOf(alternative, changed);
        // An operator that may fail too weighs as much as a few nodes more.
        const size_t cost = (m_fault.isWidened ? 10 * oddTensorCount(form) : 0)
                            + operatorCount(form.model()) + 2 * untriedOperators.size();
        m_ranked.push_back({alternative,
                            {alternative.promise, predictedFor(alternative).refusals(),
                             !isOffered(remedy), predictedFor(alternative).fallbacks, cost}});
    }

    Inquiry &m_inquiry;
    const Fault &m_fault;
    const Specimen &m_piece;
    const Experience &m_experience;
    Diagnosis m_logged;
    std::vector<Ranked> m_ranked;
};

} // namespace

std::vector<Alternative> alternativesFor(Inquiry &inquiry, const Fault &fault,
                                         const Experience &experience)
{
    return AlternativeMaker(inquiry, fault, experience).make();
}

} // namespace opmend
