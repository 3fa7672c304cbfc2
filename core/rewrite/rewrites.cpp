#include "rewrites.h"

#include "core/analysis/metrics/statistics.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/finishing.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "families.h"

#include <QLocale>

namespace opmend {
namespace {

Result<> applyToNodes(Rewriter &rewriter, const Rewrite &rewrite, const std::vector<NodeId> &nodes,
                      OnRefusal onRefusal)
{
    const Model &model = rewriter.model();
    QString refusal;
    for (const NodeId id : nodes.empty() ? model.allNodes() : nodes) {
        if (!model.contains(id) || (nodes.empty() && !rewrite.concerns(model, model.node(id))))
            continue;
        const QString label = nodeLabel(model, id);
        const bool fits = rewrite.id == "decompose" || rewrite.concerns(model, model.node(id));
        const Result<> applied =
            fits ? rewriter.apply(id, rewrite.rule, rewrite.title) : failure(QString());
        if (!applied && (!nodes.empty() || !applied.error().message.isEmpty()))
            refusal = Tr::tr("“%1” does not apply to %2. %3")
                          .arg(rewrite.title, label, applied.error().message)
                          .trimmed();
        if (!applied && !nodes.empty() && onRefusal == OnRefusal::Fail)
            return failure(refusal);
    }
    return rewriter.changeCount() == 0 && !refusal.isEmpty() ? failure(refusal) : Result<>();
}

Result<Edit> applyRule(const Rewrite &rewrite, const Diagnosis &diagnosis,
                       const std::vector<NodeId> &nodes, OnRefusal onRefusal)
{
    Rewriter rewriter(diagnosis.model, *diagnosis.analysis);
    if (const Result<> applied = applyToNodes(rewriter, rewrite, nodes, onRefusal); !applied)
        return failure(applied.error());
    dropAbandoned(rewriter, diagnosis.model);
    const auto growth =
        statisticsOf(rewriter.model()).weightBytes - statisticsOf(diagnosis.model).weightBytes;
    if (growth > 10000)
        rewriter.note(Tr::tr("“%1” adds %2 to the file.")
                          .arg(rewrite.title,
                               QLocale().formattedDataSize(growth, 1, QLocale::DataSizeSIFormat)));
    const QString what = nodes.size() == 1 ? nodeLabel(diagnosis.model, nodes[0])
                                           : Tr::tr("%n node(s)", nullptr, rewriter.changeCount());
    return std::move(rewriter).commit(rewrite.title + ": " + what);
}

/// Dry runs, of which the repeated layers of a model share one.
class Trials
{
public:
    explicit Trials(const Diagnosis &diagnosis)
        : m_diagnosis(diagnosis)
    {}

    bool applies(const Rewrite &rewrite, NodeId id)
    {
        const Model &model = m_diagnosis.model;
        if (!rewrite.rule || !rewrite.concerns(model, model.node(id)))
            return false;
        std::string key = rewrite.id.toStdString()
                          + NodeInference::signature(m_diagnosis.analysis->nodeFacts(model, id));
        for (const ValueId input : model.node(id).inputs) {
            const NodeId producer = input ? model.value(input).producer : NodeId();
            key += producer                                  ? model.node(producer).op
                   : input && model.value(input).initializer ? "="
                                                             : "-";
        }
        const auto [entry, isNew] = m_results.try_emplace(key);
        if (isNew && !m_rewriter)
            m_rewriter.emplace(model, *m_diagnosis.analysis);
        if (isNew)
            entry->second = m_rewriter->dryRun(id, rewrite.rule).has_value();
        return entry->second;
    }

private:
    const Diagnosis &m_diagnosis;
    std::optional<Rewriter> m_rewriter;
    std::unordered_map<std::string, bool> m_results;
};

} // namespace

const Rewrites &allRewrites()
{
    static const Rewrites all = [] {
        // In order of preference: the smallest change that can cure a fault comes first.
        Rewrites list;
        addRepairs(list);
        addFoldings(list);
        addReshapings(list);
        list.push_back({"decompose", Tr::tr("Decompose"), operatorFaults(), Exactness::Exact,
                        canDecompose, decompose});
        addTypeChanges(list);
        addFusions(list);
        addVersionChanges(list);
        addHostLookups(list);
        return list;
    }();
    return all;
}

const Rewrite *findRewrite(const QString &id)
{
    const auto found = std::ranges::find(allRewrites(), id, &Rewrite::id);
    return found == allRewrites().end() ? nullptr : &*found;
}

Result<Edit> applyRewrite(const Rewrite &rewrite, const Diagnosis &diagnosis,
                          const std::vector<NodeId> &nodes, OnRefusal onRefusal)
{
    Result<Edit> edit = rewrite.rule ? applyRule(rewrite, diagnosis, nodes, onRefusal)
                                     : rewrite.onModel(diagnosis, nodes);
    if (edit && edit->isEmpty())
        return failure(Tr::tr("“%1” finds nothing to change.").arg(rewrite.title));
    if (edit) {
        edit->exactness = rewrite.exactness;
        edit->patch.label = edit->patch.label.isEmpty() ? rewrite.title : edit->patch.label;
    }
    return edit;
}

void offerFixes(Diagnosis &diagnosis)
{
    Trials trials(diagnosis);
    for (Finding &finding : diagnosis.findings) {
        for (const Rewrite &rewrite : allRewrites()) {
            if (finding.code.isAmong(rewrite.repairs)
                && (rewrite.rule ? finding.node && trials.applies(rewrite, finding.node)
                                 : !rewrite.helps || rewrite.helps(diagnosis, finding)))
                finding.fixes += rewrite.id;
        }
    }
}

std::optional<std::vector<NodeId>> nodesOffering(const std::vector<const Finding *> &findings,
                                                 const Rewrite &rewrite)
{
    std::set<NodeId> nodes;
    for (const Finding *finding : findings) {
        if (finding->fixes.contains(rewrite.id))
            nodes.insert(finding->node);
    }
    if (nodes.empty())
        return std::nullopt;
    nodes.erase(NodeId());
    return std::vector(nodes.begin(), nodes.end());
}

std::vector<std::pair<const Rewrite *, std::vector<NodeId>>>
rewritesFor(const Diagnosis &diagnosis, const std::vector<NodeId> &nodes)
{
    Trials trials(diagnosis);
    std::vector<std::pair<const Rewrite *, std::vector<NodeId>>> found;
    for (const Rewrite &rewrite : allRewrites()) {
        std::vector<NodeId> fitting = nodes;
        std::erase_if(fitting, [&](NodeId id) { return !trials.applies(rewrite, id); });
        if (!fitting.empty())
            found.emplace_back(&rewrite, std::move(fitting));
    }
    return found;
}

std::function<bool(const Model &, const Node &)> isOneOf(std::vector<std::string> ops)
{
    return [ops = std::move(ops)](const Model &, const Node &node) {
        return isStandardDomain(node.domain) && std::ranges::count(ops, node.op) > 0;
    };
}

Codes operatorFaults()
{
    return {Code::OperatorUnsupported, Code::OperatorFallback,     Code::OperatorUnknown,
            Code::OperatorDoubtful,    Code::OperatorNeedsOpset,   Code::OperatorDeprecated,
            Code::ImportMissing,       Code::TypeUnsupported,      Code::RankUnsupported,
            Code::SizeUnsupported,     Code::AttributeUnsupported, Code::FormUnsupported,
            Code::WrongResult,         Code::InputNotConstant,     Code::LogError,
            Code::LogMention};
}

} // namespace opmend
