#include "giveninputs.h"

#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/tidying.h"
#include "dimensions.h"

namespace opmend {
namespace {

TensorPtr repeatedToFit(const TensorPtr &value, const std::optional<Shape> &shape)
{
    constexpr int64_t mostElements = 1 << 24;
    if (value->count() != 1 || !shape || !isStatic(*shape)
        || (!value->dims.empty() && elementCount(*shape) != 1)
        || !provablyAtMost(elementCount(*shape), mostElements) || elementBits(value->element) < 8)
        return value;
    const Result<Elements> one = readElements(*value);
    if (!one || one->bytes.empty())
        return value;
    Tensor tensor{.element = value->element, .dims = numbersOf(*shape)};
    tensor.data =
        InlineData{QByteArray::fromStdString(one->bytes).repeated(*tensor.count()).toStdString()};
    return std::make_shared<Tensor>(std::move(tensor));
}

bool fitsInput(const Tensor &tensor, const ValueType &type)
{
    const auto fits = [](int64_t size, const Dim &dim) { return !dim.number() || dim == size; };
    return tensor.element == type.element
           && (!type.shape || std::ranges::equal(tensor.dims, *type.shape, fits));
}

Result<Edit> madeConstant(const Model &model, ValueId id, const TensorPtr &tensor)
{
    Rewriter rewriter(model);
    // Before IR 4 every initializer is listed as an input, and is a constant all the same.
    if (model.header().irVersion >= 4)
        rewriter.edit().removeInput(id);
    if (model.value(id).isUsed() || model.header().irVersion < 4)
        rewriter.edit().setInitializer(id, tensor);
    else
        rewriter.edit().setInitializer(id, nullptr);
    return commitShapes(
        std::move(rewriter), model,
        Phrase::tr("Make the input %1 a constant").arg(display(model.value(id).name)), true);
}

} // namespace

Result<Declaration> inputNamed(const Model &model, const std::string &name)
{
    for (const Declaration &input : model.graph(model.mainGraph()).inputs) {
        if (model.value(input.value).name == name && input.type.isTensor())
            return input;
    }
    constexpr qsizetype mostNames = 12;
    QStringList names;
    for (const Declaration &input : requiredInputs(model))
        names += display(model.value(input.value).name);
    if (names.size() > mostNames)
        names = names.first(mostNames - 1) << "…" << names.last();
    const QString missing = Tr::tr("The model has no input tensor “%1”.").arg(display(name));
    return failure(names.isEmpty()
                       ? missing
                       : missing + ' ' + Tr::tr("Its inputs are %1.").arg(names.join(", ")));
}

Result<Edit> setInputValue(const Model &model, const Declaration &input, const TensorPtr &value)
{
    const std::string &name = model.value(input.value).name;
    const ValueType type = inputType(model, input);
    const TensorPtr tensor = repeatedToFit(value, type.shape);
    if (!fitsInput(*tensor, type))
        return failure(
            Tr::tr("The input “%1” is %2, but the value is %3.")
                .arg(display(name), display(input.type.text()), display(value->type().text())));

    const bool bringsSizes =
        type.shape && !isStatic(*type.shape) && !model.value(input.value).initializer;
    Result<Edit> sized =
        bringsSizes ? setInputShape(model, name, *tensor->type().shape) : Edit::none(model);
    if (!sized)
        return sized;
    return madeConstant(sized->patch.after, input.value, tensor).map([&](Edit &&edit) {
        edit.patch.before = model;
        edit.givenInputs[input.value] = tensor;
        return std::move(edit);
    });
}

} // namespace opmend
