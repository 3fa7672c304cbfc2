#include "emptiness.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/splice.h"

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

GraphId branchNamed(const Node &node, const char *name)
{
    const Attribute *branch = node.attribute(name);
    return branch && !branch->items<GraphId>().empty() ? branch->items<GraphId>()[0] : GraphId();
}

/// `empty list if x.numel() == 0 else f(x)` becomes `f(x)`, cut to nothing where the test holds.
Values unguardedBranch(Builder &b, const Node &guard)
{
    const GraphId shortcut = branchNamed(guard, "then_branch");
    const GraphId work = branchNamed(guard, "else_branch");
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

NodeId enclosingIf(const Model &model, NodeId id)
{
    const NodeId owner = id ? model.graph(model.node(id).graph).owner : NodeId();
    return owner && model.node(owner).is("If") ? owner : NodeId();
}

bool isBehindAGuard(const Diagnosis &diagnosis, const Finding &finding)
{
    const NodeId guard = enclosingIf(diagnosis.model, finding.node);
    return guard
           && Rewriter(diagnosis.model, *diagnosis.analysis)
                  .dryRun(guard, unguardedBranch)
                  .hasApplied();
}

void dropEmptinessGuards(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    std::set<NodeId> guards;
    for (const Finding &finding : diagnosis.findings) {
        if (const NodeId guard = enclosingIf(diagnosis.model, finding.node))
            guards.insert(guard);
    }
    for (const NodeId guard : guards)
        rewriter.apply(guard, unguardedBranch,
                       {Phrase::tr("Run the branch without its test for an empty tensor"),
                        "drop-empty-guard"});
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
        Pass{.id = "drop-empty-guard",
             .title = Phrase::tr("Run the branch without its test for an empty tensor"),
             .run = Pass::editing(dropEmptinessGuards),
             .repairs = operatorFaults(),
             .helps = isBehindAGuard,
             .isLocal = true},
    };
}

} // namespace opmend
