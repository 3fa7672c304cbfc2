#include "simplifier.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/tidying.h"
#include "core/rewrite/registry.h"
#include "core/rewrite/rules/simplify/cleanup.h"
#include "core/rewrite/rules/simplify/constantfolding.h"
#include "core/rewrite/rules/simplify/duplicates.h"
#include "core/rewrite/rules/simplify/staleshapes.h"

#include <ranges>

namespace opmend {
namespace {

class Simplifier
{
public:
    Simplifier(const SimplifyOptions &options, const std::set<QString> &banned)
        : m_options(options)
        , m_banned(banned)
    {
        for (const Rewrite &rewrite : allRewrites()) {
            const Rule *rule = rewrite.rule();
            if (!rule || !rule->group || !runs(*rule->group, rule->id))
                continue;
            for (const std::string &op : rule->ops)
                m_rules[op].push_back(rule);
        }
    }

    Edit run(const Model &model)
    {
        Edit total = Edit::none(model);
        total.append(prepared(model));
        repeat([&] {
            const Edit edit = shrunk(total.patch.after);
            total.append(edit);
            return !edit.isEmpty() && m_revealedShapes;
        });
        if (m_hasHitLimit)
            total.notes += Tr::tr("Simplifying stopped at its limit of %n round(s), while rules "
                                  "still applied. Simplifying the result may take it further.",
                                  nullptr, m_options.mostRounds);
        return total;
    }

private:
    bool runs(SimplifyGroup group, const QString &id) const
    {
        return !m_options.skipped.contains(group) && !m_banned.contains(id)
               && !m_options.leftOut.contains(id);
    }

    /// For as long as `round` says that another is worth it.
    void repeat(const std::function<bool()> &round)
    {
        for (int count = 0; count < m_options.mostRounds; ++count) {
            if (m_options.cancellation.isRequested() || !round())
                return;
        }
        m_hasHitLimit = true;
    }

    Edit prepared(const Model &model) const
    {
        Rewriter rewriter(model, Analysis{model.valueMap(std::make_shared<const Fact>())});
        if (runs(SimplifyGroup::Initializers, initializerFreezingId))
            freezeInitializers(rewriter);
        sortNodes(rewriter);
        return std::move(rewriter).commit({});
    }

    /// All that can be done with one analysis.
    Edit shrunk(const Model &model)
    {
        const Analysis analysis = inferFacts(model, m_options.cancellation);
        Rewriter rewriter(model, analysis);
        pinWithInvalidNodes(rewriter, analysis, m_options.pinned);
        if (runs(SimplifyGroup::Dead, deadValueRemoval().id))
            removeDeadValues(rewriter);
        if (runs(SimplifyGroup::Constants, constantHoisting().id))
            hoistConstants(rewriter);

        m_revealedShapes = false;
        repeat([&] {
            repeat([&] { return sweep(rewriter); });
            return foldConstants(rewriter);
        });
        m_revealedShapes = m_revealedShapes && !knowsAllShapes(rewriter);

        if (runs(SimplifyGroup::Duplicates, constantMerging().id))
            mergeEqualInitializers(rewriter, INT64_MAX);
        dropAbandoned(rewriter, model);
        correctStaleShapes(rewriter);
        return std::move(rewriter).commit({});
    }

    /// Then another analysis has nothing to add.
    static bool knowsAllShapes(const Rewriter &rewriter)
    {
        return std::ranges::all_of(rewriter.model().allValues(), [&](ValueId id) {
            const auto &shape = rewriter.fact(id).type.shape;
            return !rewriter.model().value(id).producer || (shape && isFullyKnown(*shape));
        });
    }

    /// Returns whether it has changed anything, as `sweep` does.
    bool foldConstants(Rewriter &rewriter)
    {
        const int before = rewriter.changeCount();
        if (runs(SimplifyGroup::Constants, constantFolding().id))
            foldByRunning(rewriter, {.cancellation = m_options.cancellation});
        const bool hasFolded = rewriter.changeCount() != before;
        m_revealedShapes = m_revealedShapes || hasFolded;
        return hasFolded;
    }

    bool sweep(Rewriter &rewriter)
    {
        constexpr int64_t smallConstantBytes = 64;
        const int before = rewriter.changeCount();
        const Model &model = rewriter.model();
        foldShapeArithmetic(rewriter);
        if (runs(SimplifyGroup::Duplicates, constantMerging().id))
            mergeEqualInitializers(rewriter, smallConstantBytes);
        EarlierResults earlier(rewriter);
        for (const GraphId graph : model.allGraphs()) {
            if (!model.contains(graph))
                continue;
            for (const NodeId id : model.nodes(graph)) {
                if (model.contains(id) && !m_options.cancellation.isRequested())
                    visit(rewriter, id, earlier);
            }
        }
        return rewriter.changeCount() != before;
    }

    /// Backwards, so that only the ends of chains are stored.
    void foldShapeArithmetic(Rewriter &rewriter) const
    {
        const Rule &rule = shapeArithmeticRule();
        if (!runs(*rule.group, rule.id))
            return;
        const Model &model = rewriter.model();
        const std::vector<NodeId> nodes = model.allNodes();
        for (const NodeId id : std::views::reverse(nodes)) {
            if (model.contains(id) && rewriter.fact(model.node(id).output(0)).values)
                rewriter.apply(id, rule.replace, rule.kind());
        }
    }

    void visit(Rewriter &rewriter, NodeId id, EarlierResults &earlier)
    {
        if (isSelfContained(rewriter.model(), rewriter.model().node(id))) {
            if (applyFirstRule(rewriter, id))
                return;
            if (runs(SimplifyGroup::Shapes, EarlierResults::sharingDimensions().id)
                && earlier.shareDimensions(id).status != Attempt::Status::NoMatch)
                return;
        }
        if (runs(SimplifyGroup::Duplicates, EarlierResults::mergingNodes().id))
            earlier.mergeEqualNode(id);
    }

    bool applyFirstRule(Rewriter &rewriter, NodeId id)
    {
        const auto rules = m_rules.find(rewriter.model().node(id).op);
        if (rules == m_rules.end())
            return false;
        for (const Rule *rule : rules->second) {
            if (rewriter.apply(id, rule->replace, rule->kind()).hasApplied()) {
                m_revealedShapes = m_revealedShapes || rule->group == SimplifyGroup::Branches;
                return true;
            }
        }
        return false;
    }

    const SimplifyOptions &m_options;
    const std::set<QString> &m_banned;
    std::unordered_map<std::string, std::vector<const Rule *>> m_rules; ///< By operator.
    bool m_revealedShapes = false;
    bool m_hasHitLimit = false;
};

} // namespace

Edit simplifyWithout(const Model &model, const SimplifyOptions &options,
                     const std::set<QString> &banned)
{
    return Simplifier(options, banned).run(model);
}

} // namespace opmend
