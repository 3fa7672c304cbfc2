#include "dimensions.h"

#include "batch.h"
#include "core/analysis/declaredshapes.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/tidying.h"

namespace opmend {
namespace {

using Replacements = std::map<std::string, Dim>;

void replaceDimensions(Rewriter &rewriter, const Replacements &replacements)
{
    const Model before = rewriter.model();
    std::map<ValueId, ValueType> inputs;
    for (const Declaration &input : requiredInputs(before))
        inputs[input.value] = inputType(before, input);
    for (const GraphId graph : before.allGraphs()) {
        rewriter.edit().retype(graph, [&](ValueId id, ValueType &type) {
            if (!type.shape)
                return;
            const auto input = inputs.find(id);
            for (size_t axis = 0; axis < type.shape->size(); ++axis) {
                const bool isInputAxis = input != inputs.end() && input->second.shape
                                         && axis < input->second.shape->size();
                const Dim &dim = isInputAxis ? (*input->second.shape)[axis] : (*type.shape)[axis];
                if (const auto found = replacements.find(dim.name());
                    found != replacements.end() && !dim.number())
                    (*type.shape)[axis] = found->second;
            }
        });
    }
}

} // namespace

Result<Edit> setDimension(const Model &model, const std::string &name, const Dim &size)
{
    const std::vector<std::string> names = dynamicDimensions(model);
    QStringList shown;
    std::ranges::transform(names, std::back_inserter(shown), display);
    if (std::ranges::count(names, name) == 0) {
        return failure(Tr::tr("No input has a dimension named “%1”.").arg(display(name)) + ' '
                       + (names.empty()
                              ? Tr::tr("All of them are fixed.")
                              : Tr::tr("The dynamic ones are %1.").arg(shown.join(", "))));
    }
    Rewriter rewriter(model);
    replaceDimensions(rewriter, {{name, size}});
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

    Replacements shared;
    std::vector<size_t> freed;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        if (!former[axis].number()
            && shared.try_emplace(former[axis].name(), shape[axis]).first->second != shape[axis])
            return failure(Tr::tr("“%1” has the dimension %2 twice, so both must be equal.")
                               .arg(display(input), display(former[axis].name())));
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
    replaceDimensions(rewriter, shared);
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
