#include "dimensions.h"

#include "batch.h"
#include "core/analysis/fixedbatch.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/tidying.h"

namespace opmend {
namespace {

/// Gives the input axes that `sizeOf` knows their size. Other declarations follow by name, where
/// the name stands for one size and all its axes change.
void replaceDimensions(Rewriter &rewriter, const std::function<Dim(const DynamicAxis &)> &sizeOf)
{
    const Model before = rewriter.model();
    std::map<std::pair<ValueId, size_t>, Dim> byAxis;
    std::map<std::string, Dim> byName;
    for (const DynamicAxis &axis : dynamicAxes(before)) {
        const Dim size = byAxis[{axis.input, axis.axis}] = sizeOf(axis);
        if (Dim &named = byName.try_emplace(axis.name, size).first->second; named != size)
            named = Dim();
    }
    for (const GraphId graph : before.allGraphs()) {
        rewriter.edit().retype(graph, [&](ValueId id, ValueType &type) {
            for (size_t axis = 0; type.shape && axis < type.shape->size(); ++axis) {
                Dim &dim = (*type.shape)[axis];
                Dim size;
                if (const auto own = byAxis.find({id, axis}); own != byAxis.end())
                    size = own->second;
                else if (!dim.number() && byName.contains(dim.name()))
                    size = byName.at(dim.name());
                if (size.isKnown())
                    dim = size;
            }
        });
    }
}

/// The size that a new shape for one input gives to an axis of any input. Unknown if it gives none.
Dim sizeFollowing(const DynamicAxis &axis, const Declaration &input, const Shape &shape)
{
    if (axis.input == input.value)
        return shape[axis.axis];
    if (!input.type.shape || isPlaceholder(axis.declared))
        return {};
    Shape sizes;
    for (size_t i = 0; i < shape.size(); ++i) {
        if ((*input.type.shape)[i] == axis.declared)
            sizes.push_back(shape[i]);
    }
    const bool isAgreed =
        !sizes.empty() && std::ranges::count(sizes, sizes.front()) == std::ssize(sizes);
    return isAgreed ? sizes.front() : Dim();
}

} // namespace

Result<Edit> setDimension(const Model &model, const std::string &name, const Dim &size)
{
    const std::vector<std::string> names = dynamicDimensions(model);
    QStringList shown;
    std::ranges::transform(names, std::back_inserter(shown), display);
    const auto isMeant = [&](const DynamicAxis &axis) { return axis.answersTo(name); };
    if (std::ranges::none_of(dynamicAxes(model), isMeant)) {
        return failure(Tr::tr("No input has a dimension named “%1”.").arg(display(name)) + ' '
                       + (names.empty()
                              ? Tr::tr("All of them are fixed.")
                              : Tr::tr("The dynamic ones are %1.").arg(shown.join(", "))));
    }
    // A batch that is dynamic only by its name is baked into more than the inputs.
    if (const auto batch = fixedBatchOf(model, inferFacts(model));
        batch && batch->name.name() == name && size.number() && size != batch->size)
        return setBatch(model, size);
    return setAxes(model, isMeant, name, size);
}

Result<Edit> setAxes(const Model &model, const std::function<bool(const DynamicAxis &)> &isMeant,
                     const std::string &name, const Dim &size)
{
    Rewriter rewriter(model);
    replaceDimensions(rewriter,
                      [&](const DynamicAxis &axis) { return isMeant(axis) ? size : Dim(); });
    return commitShapes(std::move(rewriter), model,
                        Phrase::tr("Set %1 to %2").arg(display(name), display(size.text())), true);
}

Result<Edit> setInputShape(const Model &model, const std::string &input, const Shape &shape)
{
    const std::vector<Declaration> inputs = requiredInputs(model);
    const auto declared = std::ranges::find(
        inputs, input, [&](const Declaration &each) { return model.value(each.value).name; });
    if (declared == inputs.end() || !declared->type.isTensor())
        return failure(Tr::tr("The model has no input tensor “%1”.").arg(display(input)));
    const Shape former = inputType(model, *declared).shape.value_or(shape);
    if (former.size() != shape.size())
        return failure(Tr::tr("“%1” is %2, so its shape has %3 dimensions.")
                           .arg(display(input), display(declared->type.text()))
                           .arg(former.size()));

    std::vector<size_t> freed;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        if (former[axis].number() && former[axis] != shape[axis])
            freed.push_back(axis);
    }
    // A fixed batch is baked into more than the input.
    if (!freed.empty() && freed.front() == 0 && declared == inputs.begin()) {
        return setBatch(model, shape[0]).and_then([&](Edit &&batched) {
            return setInputShape(batched.patch.after, input, shape).map([&](const Edit &rest) {
                batched.append(rest);
                batched.changesBatch = true;
                batched.patch.label = rest.patch.label;
                return batched;
            });
        });
    }
    Rewriter rewriter(model);
    replaceDimensions(
        rewriter, [&](const DynamicAxis &axis) { return sizeFollowing(axis, *declared, shape); });
    rewriter.edit().retype(model.mainGraph(), [&](ValueId id, ValueType &type) {
        type.shape = id == declared->value ? shape : type.shape;
    });
    return commitShapes(std::move(rewriter), model,
                        Phrase::tr("Set the shape of %1 to %2")
                            .arg(display(input), display(shapeText(shape, "×"))),
                        freed.empty())
        .map([&](Edit &&edit) {
            const auto resizes = [&](size_t axis) { return shape[axis].number().has_value(); };
            edit.exactness =
                std::ranges::any_of(freed, resizes) ? Exactness::ChangesMeaning : Exactness::Exact;
            if (!freed.empty() && edit.exactness == Exactness::Exact)
                edit.notes += Tr::tr("A fixed dimension was made dynamic. Constants may still hold "
                                     "its old size, and only that size can be verified.");
            return std::move(edit);
        });
}

} // namespace opmend
