#include "core/model/queries.h"
#include "core/rewrite/engine/splice.h"
#include "core/rewrite/families.h"
#include "core/rewrite/rules/simplify/constantfolding.h"
#include "core/rewrite/rules/simplify/simplifications.h"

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
            || rewriter.apply(id, knownNumbers, Tr::tr("Fold constants")))
            continue;
        for (const ValueId read : valuesRead(model, id))
            open.push_back(model.value(read).producer);
    }
    foldByRunning(rewriter, {nodes.empty() ? std::nullopt : std::optional(wanted)});
    return std::move(rewriter).commit({});
}

Values unrolledLoop(Builder &b, const Node &node)
{
    const GraphId body = node.attributeOr("body", GraphId());
    const int64_t turns = b.integers(node.input(0)).at(0);
    if (!body || b.model().graph(body).inputs.size() != node.inputs.size()
        || b.model().graph(body).outputs.size() != node.outputs.size() + 1)
        return {};
    if (turns < 1 || !provablyAtMost(Dim(turns) * int64_t(b.model().graph(body).nodeCount), 20000))
        refuse(Tr::tr("Unrolling %1 turns is not worth it.").arg(turns));
    const auto carriedCount = std::ssize(node.inputs) - 2;
    ValueId condition = node.input(1) ? node.input(1) : b.constant(ElementType::Bool, {}, {1});
    Values carried(node.inputs.begin() + 2, node.inputs.end());
    std::vector<Values> scanned(node.outputs.size() - carriedCount);
    for (int64_t turn = 0; turn < turns; ++turn) {
        if (node.input(1) && b.uniformValue(condition) != 1)
            refuse(Tr::tr("The loop can end early."));
        carried.insert(carried.begin(), {b.integer(turn), condition});
        const Values results = spliceSubgraph(b, body, carried);
        condition = results[0];
        carried.assign(results.begin() + 1, results.begin() + 1 + carriedCount);
        for (size_t i = 0; i < scanned.size(); ++i)
            scanned[i].push_back(b.unsqueeze(results[1 + carriedCount + i], {0}));
    }
    for (const Values &rows : scanned)
        carried.push_back(b.concat(rows, 0));
    return carried;
}

} // namespace

void addFoldings(Rewrites &rewrites)
{
    Codes faults = operatorFaults();
    faults.insert(faults.end(),
                  {Code::BranchShapesDiffer, Code::RuleUndecided, Code::DynamicShape});
    rewrites.push_back(
        {.id = "fold-constants",
         .title = Tr::tr("Fold constants"),
         .repairs = faults,
         .onModel = foldConstants,
         .helps =
             [](const Diagnosis &diagnosis, const Finding &finding) {
                 return finding.node
                        && (finding.value
                                ? isComputable(diagnosis, finding.value)
                                : isComputable(diagnosis,
                                               diagnosis.model.node(finding.node).output(0))
                                      || (finding.code == Code::RuleUndecided
                                          && !foldableAt(diagnosis, finding.node).empty()));
             },
         .isLocal = true});
    rewrites.push_back({"remove-no-op", Tr::tr("Remove it, as it does nothing"), faults,
                        Exactness::Exact, isOneOf(possibleNoOps()), withoutNoOp});
    rewrites.push_back({"inline-branch", Tr::tr("Inline the branch that is always taken"), faults,
                        Exactness::Exact, isOneOf({"If"}), takenBranch});
    rewrites.push_back({"unroll-loop", Tr::tr("Unroll the loop"), faults, Exactness::Exact,
                        isOneOf({"Loop"}), unrolledLoop});
}

} // namespace opmend
