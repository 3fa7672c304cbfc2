#include "simplify.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/finishing.h"
#include "core/rewrite/families.h"
#include "core/rewrite/rules/simplify/constantfolding.h"
#include "core/rewrite/rules/simplify/duplicates.h"
#include "core/rewrite/rules/simplify/simplifications.h"

namespace opmend {
namespace {

/// One run to a fixed point. `banned` holds the titles of rules that must not be used.
class Simplifier
{
public:
    Simplifier(const SimplifyOptions &options, const std::set<QString> &banned)
        : m_options(options)
        , m_banned(banned)
    {
        Simplifications all;
        for (const auto add : {addNoOps, addViews, addSlices, addArithmetic, addWeightFusions})
            add(all);
        for (const Simplification &each : all) {
            for (const std::string &op :
                 runs(each.pass, each.title) ? each.ops : std::vector<std::string>())
                m_rules[op].push_back(each);
        }
    }

    Edit run(const Model &model)
    {
        Edit total = Edit::none(model);
        total.append(prepared(model));
        // Every rule shrinks the graph, so this ends by itself; the bound guards against a bug.
        for (int round = 0; round < 50 && !m_options.cancellation.isRequested(); ++round) {
            const Edit edit = shrunk(total.patch.after);
            total.append(edit);
            if (edit.isEmpty() || !m_revealedShapes)
                break;
        }
        return total;
    }

private:
    bool runs(const QString &pass, const QString &title = {}) const
    {
        return !m_options.skippedPasses.contains(pass) && !m_banned.contains(title);
    }

    Edit prepared(const Model &model) const
    {
        Rewriter rewriter(model, Analysis{model.valueMap(std::make_shared<const Fact>())});
        if (runs("initializers"))
            freezeInitializers(rewriter);
        sortNodes(rewriter);
        return std::move(rewriter).commit({});
    }

    Edit shrunk(const Model &model)
    {
        const Analysis analysis = inferFacts(model, m_options.cancellation);
        Rewriter rewriter(model, analysis);
        std::set<NodeId> pinned = m_options.pinned;
        for (const Finding &finding : analysis.findings) {
            if (finding.verdict == Verdict::Invalid)
                pinned.insert(finding.node);
        }
        for (const NodeId id : std::set(pinned)) {
            for (NodeId outer = id; model.contains(outer);
                 outer = model.graph(model.node(outer).graph).owner)
                pinned.insert(outer);
        }
        rewriter.pin(pinned);
        removeDead(rewriter);
        hoistConstants(rewriter);
        m_revealedShapes = false;
        for (int round = 0, changes = -1; round < 20 && changes != rewriter.changeCount()
                                          && !m_options.cancellation.isRequested();
             ++round) {
            sweepUntilSettled(rewriter);
            changes = rewriter.changeCount();
            if (runs("constants", Tr::tr("Fold constants")))
                foldByRunning(rewriter, {.cancellation = m_options.cancellation});
            m_revealedShapes = m_revealedShapes || changes != rewriter.changeCount();
        }
        m_revealedShapes = m_revealedShapes && !knowsAllShapes(rewriter);
        if (runs("duplicates"))
            mergeEqualInitializers(rewriter, INT64_MAX);
        dropAbandoned(rewriter, model);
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

    void removeDead(Rewriter &rewriter) const
    {
        if (!runs("dead"))
            return;
        const auto sizeOf = [&] {
            return std::ranges::count_if(rewriter.model().allValues(), [&](ValueId id) {
                return rewriter.model().value(id).isDefined();
            });
        };
        const auto before = sizeOf();
        rewriter.removeUnused(rewriter.model().allValues());
        rewriter.count(Tr::tr("Remove what nothing uses"), int(before - sizeOf()));
    }

    void hoistConstants(Rewriter &rewriter) const
    {
        for (const NodeId id :
             runs("constants") ? rewriter.model().allNodes() : std::vector<NodeId>())
            rewriter.count(Tr::tr("Store a Constant as an initializer"),
                           rewriter.hoistConstant(id));
    }

    void sweepUntilSettled(Rewriter &rewriter)
    {
        const QString foldTitle = Tr::tr("Fold shape arithmetic");
        for (int sweep = 0, changes = -1; sweep < 50 && changes != rewriter.changeCount();
             ++sweep) {
            changes = rewriter.changeCount();
            const Model &model = rewriter.model();
            // Backwards, so that only the ends of chains are stored.
            const std::vector<NodeId> nodes = model.allNodes();
            for (auto id = nodes.rbegin(); id != nodes.rend() && runs("shapes", foldTitle); ++id) {
                if (model.contains(*id) && rewriter.fact(model.node(*id).output(0)).values)
                    rewriter.apply(*id, knownNumbers, foldTitle);
            }
            if (runs("duplicates"))
                mergeEqualInitializers(rewriter, 64);
            EarlierResults earlier(rewriter);
            for (const GraphId graph : model.allGraphs()) {
                for (const NodeId id :
                     model.contains(graph) ? model.nodes(graph) : std::vector<NodeId>()) {
                    if (model.contains(id) && !m_options.cancellation.isRequested())
                        visit(rewriter, id, earlier);
                }
            }
        }
    }

    void visit(Rewriter &rewriter, NodeId id, EarlierResults &earlier)
    {
        const Node &node = rewriter.model().node(id);
        const bool isBranch = node.is("If");
        const bool isPlain =
            isStandardDomain(node.domain) && !rewriter.model().calledFunction(node)
            && std::ranges::all_of(node.attributes, &std::string::empty, &Attribute::reference);
        if (const auto rules = m_rules.find(node.op); isPlain && rules != m_rules.end()) {
            for (const Simplification &each : rules->second) {
                if (rewriter.apply(id, each.rule, each.title)) {
                    m_revealedShapes = m_revealedShapes || isBranch;
                    return;
                }
            }
        }
        Values same =
            isPlain && runs("shapes", m_sharingTitle) ? earlier.sameDimensions(id) : Values();
        const QString &title = same.empty() ? m_duplicateTitle : m_sharingTitle;
        if (same.empty() && runs("duplicates", title))
            same = earlier.sameNode(id);
        if (!same.empty())
            rewriter.apply(id, [&](Builder &, const Node &) { return same; }, title);
    }

    const SimplifyOptions &m_options;
    const std::set<QString> &m_banned;
    const QString m_sharingTitle = Tr::tr("Compute equal dimensions once");
    const QString m_duplicateTitle = Tr::tr("Merge equal nodes");
    std::unordered_map<std::string, Simplifications> m_rules;
    bool m_revealedShapes = false;
};

/// The rules next to places that the target likes less than before; "" stands for an unknown one.
std::set<QString> rulesToBlame(const Edit &edit, const Diagnosis &before)
{
    const Diagnosis after = diagnose(edit.patch.after, before.criteria);
    std::set<QString> blamed;
    for (const Finding &finding : after.findings) {
        const Node *node = finding.node ? &after.model.node(finding.node) : nullptr;
        const ValueId result = node ? node->output(0) : finding.value;
        const NodeId former = before.model.contains(finding.node) ? finding.node
                              : before.model.contains(result) ? before.model.value(result).producer
                                                              : NodeId();
        const auto isSame = [&](const Finding &old) {
            return !old.node && old.code == finding.code;
        };
        if (node ? before.verdicts.at(former) >= finding.verdict
                 : std::ranges::any_of(before.findings, isSame))
            continue;
        Values near = node ? node->inputs : Values();
        near.insert(near.begin(), result);
        if (before.model.contains(finding.node))
            near.insert(near.end(), before.model.node(finding.node).inputs.begin(),
                        before.model.node(finding.node).inputs.end());
        const auto cause =
            std::ranges::find_if(near, [&](ValueId id) { return edit.causes.contains(id); });
        blamed.insert(cause == near.end() ? QString() : edit.causes.at(*cause));
    }
    return blamed;
}

Edit simplifiedFor(const Model &model, const SimplifyOptions &options)
{
    const Diagnosis before = diagnose(model, {options.target});
    for (std::set<QString> banned; !options.cancellation.isRequested();) {
        Edit edit = Simplifier(options, banned).run(model);
        std::set<QString> blamed = rulesToBlame(edit, before);
        if (blamed.empty()) {
            if (!banned.empty())
                edit.notes += Tr::tr("Left out, because %1 would like the result less: %2.")
                                  .arg(options.target->name,
                                       QStringList(banned.begin(), banned.end()).join("; "));
            return edit;
        }
        // Without a suspect, the least used rule goes; with each round fewer remain.
        std::erase_if(blamed, [&](const QString &title) {
            return title.isEmpty() || banned.contains(title);
        });
        std::multimap<int, QString> used;
        for (const auto &[value, title] : edit.causes)
            used.emplace(edit.counts[title], title);
        if (blamed.empty() && used.empty())
            break;
        banned.merge(blamed.empty() ? std::set{used.begin()->second} : blamed);
    }
    Edit unchanged = Edit::none(model);
    unchanged.notes += Tr::tr("Nothing was changed, because %1 would like the result less.")
                           .arg(options.target->name);
    return unchanged;
}

} // namespace

std::vector<SimplifyPass> simplifyPasses()
{
    return {{"initializers", Tr::tr("Initializers listed as inputs")},
            {"dead", Tr::tr("Unused nodes and weights")},
            {"constants", Tr::tr("Constant folding")},
            {"shapes", Tr::tr("Shape arithmetic")},
            {"branches", Tr::tr("Constant If")},
            {"duplicates", Tr::tr("Repeated nodes and weights")},
            {"no-ops", Tr::tr("Nodes that do nothing")},
            {"chains", Tr::tr("Chains of Reshape, Transpose, Slice, Concat and Cast")},
            {"splits", Tr::tr("Slices to Split")},
            {"arithmetic", Tr::tr("Factors, reciprocals and negations")},
            {"conv", Tr::tr("Normalization, scale, bias and Pad into Conv")},
            {"gemm", Tr::tr("MatMul and Add to Gemm")}};
}

Result<Edit> simplify(const Model &model, const SimplifyOptions &options)
{
    QStringList ids;
    for (const SimplifyPass &pass : simplifyPasses())
        ids += pass.id;
    for (const QString &id : options.skippedPasses) {
        if (!ids.contains(id))
            return failure(
                Tr::tr("There is no pass “%1”. The passes are %2.").arg(id, ids.join(", ")));
    }
    Edit edit = options.target ? simplifiedFor(model, options) : Simplifier(options, {}).run(model);
    edit.patch.label = Tr::tr("Simplify");
    return edit;
}

} // namespace opmend
