#include "planner.h"

#include "advice.h"
#include "core/partition/devicecut.h"
#include "core/rewrite/opset/modelconversion.h"
#include "core/rewrite/rules/legalize/versions.h"
#include "core/targets/assessment.h"
#include "plainpools.h"
#include "search.h"
#include "simplify.h"

namespace opmend {
namespace {

bool refusesStandardNode(const Standing &standing)
{
    // The standard opset says nothing of the operators of other domains.
    return std::ranges::any_of(standing.diagnosis.findings, [&](const Finding &finding) {
        return finding.node && isRefusal(finding) && finding.verdict != Verdict::Invalid
               && finding.code != Code::PostProcessing
               && isStandardDomain(standing.model().node(finding.node).domain);
    });
}

/// The opsets at which the target would refuse less of these very nodes, the best first. Judging
/// the converted nodes would reward every hole in a profile.
std::vector<int64_t> opsetsThatRulesPrefer(const Diagnosis &diagnosis)
{
    const auto refusalsAt = [&](std::optional<int64_t> opset) {
        const Profile &target = *diagnosis.criteria.target;
        return Objections::in(
                   assess(diagnosis.model, *diagnosis.analysis, target, {opset}).findings)
            .refusals();
    };
    const Objections now = refusalsAt(std::nullopt);
    std::vector<int64_t> opsets = acceptedOpsets(diagnosis);
    std::map<int64_t, Objections> supposed;
    std::erase_if(opsets,
                  [&](int64_t opset) { return (supposed[opset] = refusalsAt(opset)) >= now; });
    std::ranges::stable_sort(opsets, {}, [&](int64_t opset) { return supposed.at(opset); });
    return opsets;
}

class Planner
{
public:
    explicit Planner(SearchOptions options)
        : m_options(std::move(options))
    {}

    Standing withFewestRefusals(const Standing &start) const
    {
        Standing best = withOffersTaken(start, m_options);
        if (best.objections.refusals().isEmpty())
            return best;
        const bool hasRewritten = best.model().revision() != start.model().revision();
        keepBetter(best, simplified(best));
        // Rules see more, and break less, where shapes and constants are folded beforehand.
        if (hasRewritten && !best.objections.refusals().isEmpty())
            keepBetter(best, simplified(start));
        while (best.diagnosis.criteria.target && refusesStandardNode(best)
               && (keepBetter(best, inPreferredOpset(best))
                   || keepBetter(best, withNewerOperators(best))))
            keepBetter(best, simplified(best));
        return best;
    }

    Standing polished(const Standing &standing) const
    {
        Standing best = withOffersTaken(standing, m_options);
        keepBetter(best, simplified(best));
        return best;
    }

private:
    static bool keepBetter(Standing &best, std::optional<Standing> rival)
    {
        if (!rival || !rival->improvesOn(best))
            return false;
        best = std::move(*rival);
        return true;
    }

    std::optional<Standing> simplified(const Standing &standing) const
    {
        if (standing.objections.isEmpty() || m_options.cancellation.isRequested())
            return std::nullopt;
        const Edit edit = simplify(standing.model(), {.target = standing.diagnosis.criteria.target,
                                                      .notesOmissions = false,
                                                      .leftOut = m_options.leftOut,
                                                      .cancellation = m_options.cancellation});
        if (edit.isEmpty())
            return std::nullopt;
        return withOffersTaken(standing.followedBy(edit), m_options);
    }

    std::optional<Standing> converted(const Standing &standing, int64_t opset) const
    {
        // The planner's own conversions go by the ID of the one that findings offer.
        const QString id = "target-opset";
        if (m_options.cancellation.isRequested() || m_options.leftOut.contains(id))
            return std::nullopt;
        Result<Edit> edit = convertOpset(standing.model(), opset);
        if (!edit)
            return std::nullopt;
        edit->creditTo(id);
        return standing.followedBy(*edit);
    }

    std::optional<Standing> inPreferredOpset(const Standing &standing) const
    {
        constexpr int mostSearches = 3;
        int searches = 0;
        for (const int64_t opset : opsetsThatRulesPrefer(standing.diagnosis)) {
            std::optional<Standing> next = converted(standing, opset);
            if (!next)
                continue;
            next = withOffersTaken(std::move(*next), m_options);
            if (next->objections.refusals() < standing.objections.refusals())
                return next;
            if (++searches == mostSearches)
                break;
        }
        return std::nullopt;
    }

    /// A rewrite may need an operator that the model's opset lacks. Only what rewrites gain at the
    /// newer opset counts, and not what the conversion does.
    std::optional<Standing> withNewerOperators(const Standing &standing) const
    {
        const auto gainAt = [&](int64_t opset) -> std::optional<Standing> {
            const std::optional<Standing> raised = converted(standing, opset);
            if (!raised)
                return std::nullopt;
            Standing next = withOffersTaken(*raised, m_options);
            const Objections least = std::min(standing.objections, raised->objections).refusals();
            return next.objections.refusals() < least ? std::optional(std::move(next))
                                                      : std::nullopt;
        };
        const int64_t current = standing.model().standardOpset(standing.model().mainGraph());
        std::vector<int64_t> newer = acceptedOpsets(standing.diagnosis);
        std::erase_if(
            newer, [&](int64_t opset) { return opset < current || opset > Builder::rulesOpset; });
        std::optional<Standing> best = newer.empty() ? std::nullopt : gainAt(newer.back());
        if (!best)
            return std::nullopt;
        // Halving finds the oldest that gains as much.
        const Objections goal = best->objections.refusals();
        for (size_t low = 0, high = newer.size() - 1; low < high;) {
            const size_t middle = (low + high) / 2;
            std::optional<Standing> older = gainAt(newer[middle]);
            if (older && older->objections.refusals() <= goal) {
                best = std::move(older);
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return best;
    }

    SearchOptions m_options;
};

Standing plan(const Standing &start, const SearchOptions &options)
{
    return Planner(options).polished(Planner(options.forRefusals()).withFewestRefusals(start));
}

} // namespace

Edit fixForTarget(const Model &model, const FixOptions &options)
{
    SearchOptions search{.allowsApproximations = options.allowsApproximations,
                         .cancellation = options.cancellation,
                         .leftOut = options.leftOut};
    const Standing start = Standing::after(Edit::none(model), options.criteria);
    Standing standing = plan(start, search);
    // The host takes a node as it is, so rewriting what lies behind the cut only spoils it.
    if (standing.mayBeCut() && standing.objections.refusalsOfModel == 0) {
        search.leftAlone = tailForHost(standing.diagnosis);
        if (std::ranges::any_of(search.leftAlone,
                                [&](ValueId id) { return standing.edit.causes.contains(id); }))
            standing = plan(start, search);
    }
    if (options.criteria.wantsAdvice) {
        for (const Advice &advice : adviceOn(standing, search.forRefusals()))
            standing.edit.advise(advice);
    }
    standing.edit.patch.label = options.criteria.target
                                    ? Tr::tr("Fix for %1").arg(options.criteria.target->name)
                                    : Tr::tr("Repair");
    return withPlainPools(std::move(standing.edit));
}

} // namespace opmend
