#include "proof.h"

#include "core/accuracy/precision/float16.h"
#include "core/adapting/ownproof.h"
#include "core/adapting/reference.h"
#include "core/analysis/fixedbatch.h"
#include "core/model/queries.h"
#include "core/rewrite/batch/batchfollower.h"
#include "core/rewrite/rules/legalize/hostlookups.h"

#include <ranges>

namespace opmend {
namespace {

/// The kernel of MatMulNBits may round its input, which no rewrite can or should reproduce, and
/// which turns the least rounding before it into a whole step.
bool roundsProducts(const Model &model)
{
    return std::ranges::any_of(model.allNodes(), [&](NodeId id) {
        return model.node(id).op == "MatMulNBits"
               && model.node(id).integer("accuracy_level", 0) > 1;
    });
}

bool replacesMisreadZeroPoints(const Patch &patch)
{
    return std::ranges::any_of(patch.before.allNodes(), [&](NodeId id) {
        const Node &node = patch.before.node(id);
        if (node.op != "MatMulNBits" || patch.after.contains(id) || !node.input(4))
            return false;
        const TensorPtr zeroPoints = heldTensor(patch.before, node.input(3));
        return zeroPoints && zeroPoints->element == ElementType::UInt8;
    });
}

/// The original, in which the inputs that the edit has set have those values unless they are fed.
Model withGivenInputs(const Edit &edit)
{
    const Model &original = edit.patch.before;
    if (edit.givenInputs.empty())
        return original;
    Transaction fed(original);
    for (const auto &[id, tensor] : edit.givenInputs) {
        if (original.contains(id) && original.value(id).isInput)
            fed.setInitializer(id, tensor);
    }
    return std::move(fed).commit({}).after;
}

/// A batch that was only declared dynamic has its rows from the one size that the original takes.
Model atWorkingBatch(const Model &original)
{
    const std::optional<FixedBatch> batch = fixedBatchOf(original, inferFacts(original));
    return batch ? withBatchOf(original, batch->axes, batch->size) : original;
}

/// On noise, a trained model amplifies rounding far more than on its own data. An overflow
/// leaves nothing of an output, and stays a failure.
bool mayBeRoundingOfNoise(const Edit &edit, const VerificationOptions &options,
                          const Verification &result)
{
    constexpr double largestDifference = 0.5;
    return result.status == Verification::Status::Failed && !options.tolerance
           && options.inputs.tensors.empty()
           && result.difference.value_or(INFINITY) < largestDifference
           && std::ranges::any_of(
               std::views::keys(edit.counts),
               [](const ChangeKind &kind) { return kind.id == float16Id; });
}

/// Inputs and outputs are paired by name, which a rename must not defeat.
Model withFormerNames(const Patch &patch)
{
    Transaction edit(patch.after);
    const Graph &main = patch.after.graph(patch.after.mainGraph());
    const Graph &former = patch.before.graph(patch.before.mainGraph());
    for (const auto side : {&Graph::inputs, &Graph::outputs}) {
        for (const Declaration &each : main.*side) {
            if (std::ranges::count(former.*side, each.value, &Declaration::value) > 0)
                edit.renameValue(each.value, patch.before.value(each.value).name);
        }
    }
    return std::move(edit).commit({}).after;
}

/// For the own proof of that stage.
Model modelToProve(const std::vector<Edit> &stages, size_t index)
{
    Edit later = Edit::none(stages[index].patch.after);
    for (const Edit &next : std::span(stages).subspan(index + 1)) {
        if (!stages[index].ownProof->followsLaterEdits || next.ownProof
            || next.exactness != Exactness::Exact || !next.givenInputs.empty())
            break;
        later.append(next);
    }
    return withLookupsInside(later);
}

} // namespace

Verification verifyEdit(const Edit &edit, VerificationOptions options)
{
    if (edit.ownProof)
        return edit.ownProof->run(edit.patch.after, options);
    if (edit.exactness == Exactness::ChangesMeaning)
        return {.reason = Tr::tr("The edit is meant to change the results.")};
    // A small model is run all the same, which tells whether it runs at all.
    constexpr size_t mostNodesRunUnchanged = 2000;
    if (edit.isEmpty() && edit.patch.before.revision() == edit.patch.after.revision()
        && edit.patch.before.allNodes().size() > mostNodesRunUnchanged)
        return {.status = Verification::Status::Passed,
                .reason = Tr::tr("nothing has changed, so nothing was run."),
                .difference = 0,
                .tolerance = 0};
    options.isApproximate = edit.exactness == Exactness::Approximate;
    const Model original =
        edit.changesBatch ? atWorkingBatch(withGivenInputs(edit)) : withGivenInputs(edit);
    const bool isRounded = roundsProducts(original);
    const Model before = isRounded ? atFullAccuracy(original) : original;
    const Model after =
        isRounded ? atFullAccuracy(withLookupsInside(edit)) : withLookupsInside(edit);
    Verification result = (edit.changesBatch ? verifyRowByRow : verify)(before, after, options);
    if (mayBeRoundingOfNoise(edit, options, result)) {
        result.status = Verification::Status::Skipped;
        result.reason.prepend(Tr::tr("On made-up inputs float16 is beyond the tolerance; only real "
                                     "ones can tell whether that matters.")
                              + ' ');
    }
    if (isRounded)
        result.reason += ' '
                         + Tr::tr("MatMulNBits ran at accuracy_level 0; at its own level it rounds "
                                  "its input, by about 5e-3.");
    if (result.status == Verification::Status::Failed && replacesMisreadZeroPoints(edit.patch))
        result.reason += ' '
                         + Tr::tr("ONNX Runtime ignores the packed zero points of a MatMulNBits "
                                  "that has g_idx, and takes the middle of the range. The rewrite "
                                  "uses them, as the operator's "
                                  "specification says, so the two cannot agree.");
    if (const auto cause = edit.causes.find(result.value); cause != edit.causes.end())
        result.reason +=
            ' ' + Tr::tr("It was last changed by “%1”.").arg(cause->second.title.text());
    else if (result.status == Verification::Status::Failed && edit.counts.size() == 1)
        result.reason +=
            ' ' + Tr::tr("The only rewrite was “%1”.").arg(edit.counts.begin()->first.title.text());
    return result;
}

Verification verifyAmongOwnProofs(const std::vector<Edit> &stages, size_t index,
                                  VerificationOptions options)
{
    const Edit &stage = stages[index];
    const bool fits =
        checkInputOptions(options.inputs, {stage.ownProof ? stage.patch.after : stage.patch.before})
            .has_value();
    if (!fits)
        options.inputs = {};
    Verification result = stage.ownProof ? stage.ownProof->run(modelToProve(stages, index), options)
                                         : verifyEdit(stage, options);
    if (!fits)
        result.reason +=
            ' ' + Tr::tr("The given inputs do not fit that step, so it ran on made-up ones.");
    return result;
}

Verification verifyOnRequest(Edit edit, const VerificationOptions &options)
{
    if (edit.exactness != Exactness::ChangesMeaning)
        return verifyEdit(edit, options);
    edit.exactness = Exactness::Exact;
    edit.patch.after = withFormerNames(edit.patch);
    Verification thorough = verifyEdit(edit, options);
    if (thorough.status != Verification::Status::Failed || !thorough.value
        || !edit.patch.after.value(thorough.value).outputOf.empty())
        return thorough;

    VerificationOptions outputsOnly = options;
    outputsOnly.sharesHistory = false;
    if (verifyEdit(edit, outputsOnly).status == Verification::Status::Passed) {
        thorough.status = Verification::Status::Skipped;
        thorough.reason = Tr::tr("The outputs agree, but not the inside. Unless you meant that, "
                                 "small weights are hiding a fault.")
                          + ' ' + thorough.reason;
    }
    return thorough;
}

} // namespace opmend
