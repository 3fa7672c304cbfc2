#include "simplify.h"

#include "simplifier.h"

namespace opmend {
namespace {

/// The tensor that a finding is about.
ValueId resultOf(const Model &model, const Finding &finding)
{
    return finding.node ? model.node(finding.node).output(0) : finding.value;
}

/// Whether the target had as much against that place before the edit.
bool isOldFinding(const Finding &finding, const Model &after, const Diagnosis &before)
{
    if (!finding.node) {
        return std::ranges::any_of(before.findings, [&](const Finding &old) {
            return !old.node && old.code == finding.code;
        });
    }
    NodeId former = finding.node;
    if (!before.model.contains(former)) {
        const ValueId result = resultOf(after, finding);
        former = before.model.contains(result) ? before.model.value(result).producer : NodeId();
    }
    return before.verdicts.at(former) >= finding.verdict;
}

/// The rewrite that has touched a finding's place, or what it reads or used to read.
std::optional<ChangeKind> suspectFor(const Finding &finding, const Edit &edit)
{
    Values near{resultOf(edit.patch.after, finding)};
    for (const Model *model : {&edit.patch.after, &edit.patch.before}) {
        if (model->contains(finding.node))
            std::ranges::copy(model->node(finding.node).inputs, std::back_inserter(near));
    }
    for (const ValueId id : near) {
        if (const auto cause = edit.causes.find(id); cause != edit.causes.end())
            return cause->second;
    }
    return std::nullopt;
}

std::optional<ChangeKind> leastUsedRewrite(const Edit &edit)
{
    const auto least = std::ranges::min_element(
        edit.causes, {}, [&](const auto &cause) { return edit.counts.at(cause.second); });
    return least == edit.causes.end() ? std::nullopt : std::optional(least->second);
}

/// Simplifies again and again, each time without the rewrites that the target has held against it.
Edit simplifiedForTarget(const Model &model, const SimplifyOptions &options)
{
    const Diagnosis before = diagnose(model, {options.target});
    std::set<QString> banned;
    QStringList bannedTitles;
    const auto ban = [&](const std::optional<ChangeKind> &kind) {
        if (kind && banned.insert(kind->id).second)
            bannedTitles += kind->title.text();
    };
    while (!options.cancellation.isRequested()) {
        Edit edit = simplifyWithout(model, options, banned);
        Findings objections = diagnose(edit.patch.after, before.criteria).findings;
        std::erase_if(objections, [&](const Finding &finding) {
            return isOldFinding(finding, edit.patch.after, before);
        });
        if (objections.empty()) {
            bannedTitles.sort();
            if (!banned.empty() && options.notesOmissions)
                edit.notes += Tr::tr("Left out, because %1 would like the result less: %2.")
                                  .arg(options.target->name, bannedTitles.join("; "));
            return edit;
        }

        const size_t bannedBefore = banned.size();
        for (const Finding &objection : objections)
            ban(suspectFor(objection, edit));
        if (banned.size() == bannedBefore)
            ban(leastUsedRewrite(edit));
        if (banned.size() == bannedBefore)
            break;
    }
    Edit unchanged = Edit::none(model);
    unchanged.notes += Tr::tr("Nothing was changed, because %1 would like the result less.")
                           .arg(options.target->name);
    return unchanged;
}

} // namespace

std::vector<SimplifyGroupInfo> simplifyGroups()
{
    return {
        {SimplifyGroup::Initializers, "initializers", Tr::tr("Initializers listed as inputs")},
        {SimplifyGroup::Dead, "dead", Tr::tr("Unused nodes and weights")},
        {SimplifyGroup::Constants, "constants", Tr::tr("Constant folding")},
        {SimplifyGroup::Shapes, "shapes", Tr::tr("Shape arithmetic")},
        {SimplifyGroup::Branches, "branches", Tr::tr("Constant If")},
        {SimplifyGroup::Duplicates, "duplicates", Tr::tr("Repeated nodes and weights")},
        {SimplifyGroup::NoOps, "no-ops", Tr::tr("Nodes that do nothing")},
        {SimplifyGroup::Chains, "chains",
         Tr::tr("Chains of Reshape, Transpose, Slice, Concat and Cast")},
        {SimplifyGroup::Splits, "splits", Tr::tr("Slices to Split")},
        {SimplifyGroup::Arithmetic, "arithmetic", Tr::tr("Factors, reciprocals and negations")},
        {SimplifyGroup::Conv, "conv", Tr::tr("Normalization, scale, bias and Pad into Conv")},
        {SimplifyGroup::Gemm, "gemm", Tr::tr("MatMul and Add to Gemm")},
    };
}

Edit simplify(const Model &model, const SimplifyOptions &options)
{
    Edit edit =
        options.target ? simplifiedForTarget(model, options) : simplifyWithout(model, options, {});
    edit.patch.label = Tr::tr("Simplify");
    return edit;
}

} // namespace opmend
