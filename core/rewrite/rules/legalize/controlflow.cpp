#include "controlflow.h"

#include "core/rewrite/engine/splice.h"

namespace opmend {
namespace {

Values takenBranch(Builder &b, const Node &node)
{
    const auto condition = b.fact(node.input(0)).integers();
    const GraphId branch =
        condition && condition->size() == 1
            ? node.attributeOr(condition->front() != 0 ? "then_branch" : "else_branch", GraphId())
            : GraphId();
    return branch ? spliceSubgraph(b, branch, {}) : Values();
}

Values unrolledLoop(Builder &b, const Node &node)
{
    const GraphId body = node.attributeOr("body", GraphId());
    const int64_t turns = b.firstInteger(node.input(0));
    if (!body || node.inputs.size() < 2 || node.outputs.size() + 2 < node.inputs.size()
        || b.model().graph(body).inputs.size() != node.inputs.size()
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

Rules controlFlowRules()
{
    return {
        Rule{.id = "inline-branch",
             .title = Phrase::tr("Inline the branch that is always taken"),
             .ops = {"If"},
             .replace = takenBranch,
             .repairs = foldableFaults(),
             .group = SimplifyGroup::Branches},
        Rule{.id = "unroll-loop",
             .title = Phrase::tr("Unroll the loop"),
             .ops = {"Loop"},
             .replace = unrolledLoop,
             .repairs = foldableFaults()},
    };
}

} // namespace opmend
