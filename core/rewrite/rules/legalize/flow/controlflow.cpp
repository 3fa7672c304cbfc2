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

/// A body takes its counter and its condition as scalars or as lists of one.
ValueId asDeclared(Builder &b, const Declaration &input, ElementType type, int64_t value)
{
    const bool isList = input.type.shape && input.type.shape->size() == 1;
    return b.constant(type, isList ? Ints{1} : Ints(), {double(value)});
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
    const std::vector<Declaration> declared = b.model().graph(body).inputs;
    ValueId condition = node.input(1);
    Values carried(node.inputs.begin() + 2, node.inputs.end());
    std::vector<Values> scanned(node.outputs.size() - carriedCount);
    for (int64_t turn = 0; turn < turns; ++turn) {
        // ONNX Runtime obeys the body's condition even if the Loop is given none.
        if (condition && b.uniformValue(condition) != 1)
            refuse(Tr::tr("The loop can end early."));
        carried.insert(carried.begin(), {asDeclared(b, declared[0], ElementType::Int64, turn),
                                         asDeclared(b, declared[1], ElementType::Bool, 1)});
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
