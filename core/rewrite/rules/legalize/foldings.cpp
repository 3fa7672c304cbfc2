#include "foldings.h"

#include "core/model/queries.h"
#include "core/rewrite/rules/simplify/constantfolding.h"

namespace opmend {
namespace {

bool isComputable(const Diagnosis &diagnosis, ValueId id)
{
    return id && diagnosis.model.value(id).producer && !storedTensor(diagnosis.model, id)
           && diagnosis.analysis->constness(id) <= Constness::StaticShape;
}

/// The results of a node, if they can be computed now, or else those of its inputs that can.
Values foldableAt(const Diagnosis &diagnosis, NodeId id)
{
    const Node &node = diagnosis.model.node(id);
    Values values = isComputable(diagnosis, node.output(0)) ? node.outputs : node.inputs;
    std::erase_if(values, [&](ValueId value) { return !isComputable(diagnosis, value); });
    return values;
}

Result<Edit> foldConstants(const Diagnosis &diagnosis, const std::vector<NodeId> &nodes)
{
    const Model &model = diagnosis.model;
    std::set<ValueId> wanted;
    for (const NodeId id : nodes)
        std::ranges::copy(foldableAt(diagnosis, id), std::inserter(wanted, wanted.end()));
    Rewriter rewriter(model, *diagnosis.analysis);
    std::set<NodeId> seen;
    std::vector<NodeId> open = nodes.empty() ? model.allNodes() : std::vector<NodeId>();
    for (const ValueId id : wanted)
        open.push_back(model.value(id).producer);
    while (!open.empty()) {
        const NodeId id = open.back();
        open.pop_back();
        if (!rewriter.model().contains(id) || !seen.insert(id).second
            || rewriter.apply(id, shapeArithmeticRule().replace, constantFolding()).hasApplied())
            continue;
        for (const ValueId read : valuesRead(model, id))
            open.push_back(model.value(read).producer);
    }
    foldByRunning(rewriter, {nodes.empty() ? std::nullopt : std::optional(wanted)});
    return std::move(rewriter).commit({});
}

bool foldingHelps(const Diagnosis &diagnosis, const Finding &finding)
{
    if (!finding.node)
        return false;
    if (finding.value)
        return isComputable(diagnosis, finding.value);
    return isComputable(diagnosis, diagnosis.model.node(finding.node).output(0))
           || (finding.code.isAmong({Code::RuleUndecided, Code::InputNotConstant})
               && !foldableAt(diagnosis, finding.node).empty());
}

} // namespace

Rewrites foldingPasses()
{
    return {
        Pass{.id = constantFolding().id,
             .title = constantFolding().title,
             .run = foldConstants,
             .repairs = foldableFaults(),
             .helps = foldingHelps,
             .isLocal = true},
    };
}

} // namespace opmend
