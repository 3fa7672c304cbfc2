#include "rmsnorms.h"

#include "respellings.h"
#include "spellings.h"

#include "core/base/refusal.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/builder.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/engine/tidying.h"
#include "core/rewrite/opset/modelconversion.h"
#include "core/rewrite/rules/legalize/patternpass.h"

#include <algorithm>
#include <ranges>

namespace opmend {

namespace {

constexpr auto rmsNormsId = "standard-rms-norms";
constexpr int64_t rmsNormOpset = 23;

bool isRuntimesRmsNorm(const Node &node)
{
    return node.is("SimplifiedLayerNormalization")
           || node.qualifiedOp() == "com.microsoft.SkipSimplifiedLayerNormalization";
}

/// One over the last axis alone.
std::optional<Spelling> rmsNormEndingAt(const Subject &subject, NodeId end)
{
    const std::optional<Spelling> found = spellingEndingAt(subject, end);
    return found && found->kind == Spelling::Kind::RmsNorm && found->axes == Ints{-1}
               ? found
               : std::nullopt;
}

Values fromRuntimesRmsNorm(Builder &b, const Node &node)
{
    const bool skips = node.op.starts_with("Skip");
    expectForm(node, skips ? 4 : 2, {"axis", "epsilon", "stash_type"});
    const ValueId x =
        skips ? b.add(b.op("Add", {node.input(0), node.input(1)}), node.input(3)) : node.input(0);
    const ValueId y = b.op("RMSNormalization", {x, node.input(skips ? 2 : 1)},
                           {{"axis", node.integer("axis", -1)},
                            {"epsilon", node.attributeOr("epsilon", skips ? 1e-12F : 1e-5F)}});
    return skips ? Values{y, {}, {}, x} : Values{y};
}

Result<Edit> withStandardRmsNorms(const Diagnosis &diagnosis, const std::vector<NodeId> &)
{
    const Model &model = diagnosis.model;
    Result<Edit> total = model.standardOpset(model.mainGraph()) < rmsNormOpset
                             ? convertOpset(model, rmsNormOpset)
                             : Edit::none(model);
    if (!total)
        return total;
    const Model raised = total->patch.after;
    Rewriter rewriter(raised);
    const ChangeKind kind{Phrase::tr("Make it one RMSNormalization"), rmsNormsId};
    // From the back, so that a scale is met before the part that it extends.
    const std::vector<NodeId> nodes = runningOrder(raised, raised.mainGraph()).nodes;
    for (const NodeId id : std::views::reverse(nodes)) {
        if (!rewriter.model().contains(id))
            continue;
        if (isRuntimesRmsNorm(raised.node(id)))
            rewriter.apply(id, fromRuntimesRmsNorm, kind);
        else if (rmsNormEndingAt(rewriter.subject(), id))
            rewriter.apply(id, normalizationFusion(), kind);
    }
    if (rewriter.changeCount() == 0)
        return Edit::none(model);
    dropAbandoned(rewriter, raised);
    total->append(std::move(rewriter).commit({}));
    total->creditTo(rmsNormsId);
    return total;
}

std::set<NodeId> nodesOfRmsNorms(const Diagnosis &diagnosis, const std::vector<NodeId> &nodes)
{
    const auto spelt = [](const Subject &subject, NodeId end) {
        return rmsNormEndingAt(subject, end).value_or(Spelling()).nodes;
    };
    std::vector<NodeId> powers;
    std::ranges::copy_if(nodes, std::back_inserter(powers),
                         [&](NodeId id) { return diagnosis.model.node(id).is("Pow"); });
    std::set<NodeId> helped = nodesInPatterns(spelt, diagnosis, powers);
    std::ranges::copy_if(nodes, std::inserter(helped, helped.end()),
                         [&](NodeId id) { return isRuntimesRmsNorm(diagnosis.model.node(id)); });
    return helped;
}

} // namespace

Rewrites rmsNormPasses()
{
    return {Pass{.id = rmsNormsId,
                 .title = Phrase::tr("Make each RMS normalization one node, at opset 23"),
                 .run = withStandardRmsNorms,
                 .repairs = {Code::BeyondFloat16, Code::OperatorFallback},
                 .helpsAmong = nodesOfRmsNorms}};
}

} // namespace opmend
