#include "batch.h"

#include "core/analysis/declaredshapes.h"
#include "core/analysis/fixedbatch.h"
#include "core/model/queries.h"
#include "core/rewrite/batch/batchfollower.h"
#include "core/rewrite/rules/simplify/constantfolding.h"
#include "dimensions.h"

namespace opmend {
namespace {

BatchAxes axesWithBatch(const Model &model, const Dim &old)
{
    BatchAxes axes;
    for (const Declaration &input : requiredInputs(model)) {
        const Shape shape = input.type.shape.value_or(Shape());
        const size_t axis = batchAxisOfInput(model, input.value);
        if (axis < shape.size() && shape[axis] == old)
            axes[input.value] = axis;
        // States and caches have their layers first.
        else if (shape.size() > 2 && shape[1] == old)
            axes[input.value] = 1;
    }
    return axes;
}

/// A number is reached through a dynamic batch, whose added arithmetic is then folded again.
Result<Edit> changedBatch(const Model &model, const BatchAxes &axes, int64_t old, const Dim &batch)
{
    if (!batch.number())
        return freeBatch(model, axes, old, batch);
    const std::string name = "batch while it is resized";
    return freeBatch(model, axes, old, Dim::symbol(name)).and_then([&](Edit &&edit) {
        return setDimension(edit.patch.after, name, batch).map([&](const Edit &pinned) {
            Rewriter rewriter(pinned.patch.after);
            const std::vector<NodeId> nodes = rewriter.model().allNodes();
            for (auto id = nodes.rbegin(); id != nodes.rend() && !model.contains(*id); ++id) {
                if (rewriter.model().contains(*id))
                    rewriter.apply(*id, shapeArithmeticRule().replace, {});
            }
            const Phrase label = Phrase::tr("Set the batch to %1").arg(display(batch.text()));
            edit.patch = {label.text(), model, std::move(rewriter).commit({}).patch.after};
            edit.counts = {{{label}, 1}};
            return std::move(edit);
        });
    });
}

} // namespace

Result<Edit> setBatch(const Model &model, const Dim &batch)
{
    const std::vector<Declaration> inputs = requiredInputs(model);
    const auto first = std::ranges::find_if(inputs, [&](const Declaration &input) {
        return input.type.shape && input.type.shape->size() > batchAxisOfInput(model, input.value);
    });
    if (first == inputs.end())
        return failure(Tr::tr("No input has a dimension that could be the batch."));
    if (batch.number().value_or(1) < 1)
        return failure(Tr::tr("A batch has at least one sample."));
    const size_t axis = batchAxisOfInput(model, first->value);
    const Dim declared = first->type.shape->at(axis);
    const Dim old = inputType(model, *first).shape->at(axis);
    if (!batch.number() && old != batch && declared != batch
        && std::ranges::count(dynamicDimensions(model), batch.name()) > 0)
        return failure(
            Tr::tr("Another dimension is already named “%1”.").arg(display(batch.text())));
    if (old == 0)
        return failure(Tr::tr("The batch is empty."));
    if (old.number() && old == batch)
        return Edit::none(model);
    if (old.number())
        return changedBatch(model, axesWithBatch(model, old), *old.number(), batch);
    // A batch that was only renamed, as other editors do, still has its old size baked in.
    if (const auto fixed = fixedBatchOf(model, inferFacts(model));
        fixed && fixed->axes.contains(first->value) && batch != fixed->size)
        return changedBatch(model, fixed->axes, fixed->size, batch);
    // A name such as "None" may stand for other axes too, which are no batch.
    const auto isBatch = [&](const DynamicAxis &each) {
        return each.name == old.name()
               || (isSymbol(declared) && each.declared == declared
                   && each.axis == batchAxisOfInput(model, each.input));
    };
    return setAxes(model, isBatch, isSymbol(declared) ? declared.name() : old.name(), batch);
}

} // namespace opmend
