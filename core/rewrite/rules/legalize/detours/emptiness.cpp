#include "emptiness.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/splice.h"
#include "core/rewrite/rules/legalize/operators/selections.h"

namespace opmend {
namespace {

bool isAlwaysEmpty(const Fact &fact)
{
    return fact.type.shape && isStatic(*fact.type.shape)
           && elementCount(*fact.type.shape).number() == 0;
}

Values withoutEmptyTensors(Builder &b, const Node &node)
{
    if (const ValueId y = node.output(0); node.outputs.size() == 1 && isAlwaysEmpty(b.fact(y)))
        return {b.constant(b.element(y), numbersOf(b.shape(y)), {})};
    if (!node.is("Concat"))
        return {};
    Values parts = node.inputs;
    std::erase_if(parts, [&](ValueId part) { return isAlwaysEmpty(b.fact(part)); });
    if (parts.empty() || parts.size() == node.inputs.size())
        return {};
    return {parts.size() == 1 ? parts[0] : b.concat(parts, node.integer("axis", 0))};
}

bool mayComputeAnEmptyTensor(const Model &, const Node &node)
{
    return !node.is("Constant") && node.subgraphs().empty();
}

/// Whether it asks if a tensor has no elements, as PyTorch writes `numel() == 0`.
bool isTestForEmptiness(Builder &b, ValueId condition)
{
    if (const Node *cast = b.producer(condition, "Cast"))
        condition = cast->input(0);
    const Node *equal = b.producer(condition, "Equal");
    if (!equal || b.uniformValue(equal->input(1)) != 0)
        return false;
    const Node *product = b.producer(equal->input(0), "ReduceProd");
    return b.producer(equal->input(0), "Size")
           || (product && b.producer(product->input(0), "Shape"));
}

bool runsOnEmptyTensors(Builder &b, const Node &node)
{
    static const std::set<std::string> harmless{
        "Add",       "Cast",      "Concat",    "Constant", "Identity",  "Mul", "NonMaxSuppression",
        "ReduceMax", "ReduceMin", "ReduceSum", "Slice",    "Transpose", "Sub", "Unsqueeze"};
    if (node.is("Gather")) {
        const auto &shape = b.fact(node.input(0)).type.shape;
        return shape && b.fact(node.input(1)).integers()
               && (*shape)[b.axis(node.input(0), node.integer("axis", 0))].number();
    }
    if (node.is("Squeeze")) {
        const auto fixedAxes = [&](ValueId id) {
            return std::ranges::count_if(b.shape(id),
                                         [](const Dim &d) { return d.number().has_value(); });
        };
        return fixedAxes(node.input(0)) - fixedAxes(node.output(0))
               == b.rank(node.input(0)) - b.rank(node.output(0));
    }
    return isStandardDomain(node.domain) && harmless.contains(node.op);
}

/// `empty list if x.numel() == 0 else f(x)` becomes `f(x)`, cut to nothing where the test holds.
Values unguardedBranch(Builder &b, const Node &guard)
{
    const GraphId shortcut = guard.attributeOr("then_branch", GraphId());
    const GraphId work = guard.attributeOr("else_branch", GraphId());
    if (!shortcut || !work || guard.outputs.size() != 1 || !isTestForEmptiness(b, guard.input(0)))
        return {};
    const ValueId nothing = b.model().graph(shortcut).outputs.at(0).value;
    const ValueId something = b.model().graph(work).outputs.at(0).value;
    if (!isAlwaysEmpty(b.fact(nothing)) || b.rank(nothing) != 1 || b.rank(something) != 1)
        return {};
    for (const NodeId id : b.model().nodes(work)) {
        if (!runsOnEmptyTensors(b, b.model().node(id)))
            refuse(
                Tr::tr("Its %1 may fail on an empty tensor.").arg(display(b.model().node(id).op)));
    }
    const ValueId list = spliceSubgraph(b, work, {}).at(0);
    const ValueId isFilled = b.cast(b.op("Not", {guard.input(0)}), ElementType::Int64);
    const ValueId length = b.mul(b.dims(list, {0}), isFilled);
    return {b.op("Slice", {list, b.ints({0}), length, b.ints({0})})};
}

NodeId guardOfSuppression(const Model &model, NodeId id)
{
    const NodeId owner = id ? model.graph(model.node(id).graph).owner : NodeId();
    return owner && model.node(owner).is("If") && model.node(id).is("NonMaxSuppression") ? owner
                                                                                         : NodeId();
}

bool isAGuardedSuppression(const Diagnosis &diagnosis, const Finding &finding)
{
    const NodeId guard = guardOfSuppression(diagnosis.model, finding.node);
    return guard
           && Rewriter(diagnosis.model, *diagnosis.analysis)
                  .dryRun(guard, unguardedBranch)
                  .hasApplied();
}

/// The Loop that stands for the suppression cannot be made inside the If.
void loopGuardedSuppressions(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    const Model &before = diagnosis.model;
    for (const NodeId id : before.allNodes()) {
        if (const NodeId guard = guardOfSuppression(before, id);
            guard && rewriter.model().contains(guard))
            rewriter.apply(guard, unguardedBranch,
                           {Phrase::tr("Run the branch without its test for an empty tensor"),
                            "guarded-nms-to-loop"});
    }
    const Rule loop = suppressionAsLoop();
    for (const NodeId id : rewriter.model().allNodes()) {
        if (!before.contains(id) && rewriter.model().contains(id)
            && loop.concerns(rewriter.model(), rewriter.model().node(id)))
            rewriter.apply(id, loop.replace, loop.kind());
    }
}

} // namespace

Rewrites emptinessRewrites()
{
    return {
        Rule{.id = "drop-empty-tensors",
             .title = Phrase::tr("Leave out tensors that are always empty"),
             .replace = withoutEmptyTensors,
             .repairs = operatorFaults(),
             .isCandidate = mayComputeAnEmptyTensor},
        Pass{.id = "guarded-nms-to-loop",
             .title = Phrase::tr("Take the suppression out of its If, and do it in a Loop"),
             .run = Pass::editing(loopGuardedSuppressions),
             .repairs = operatorFaults(),
             .helps = isAGuardedSuppression},
    };
}

} // namespace opmend
