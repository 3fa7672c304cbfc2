#include "tensoredits.h"

#include "core/io/elements.h"
#include "core/io/files/npy.h"
#include "core/model/queries.h"
#include "literals.h"

namespace opmend {
namespace {

/// A changed tensor is held in memory, once for each step that can be undone.
constexpr int64_t mostEditedBytes = 256 << 20;

void storeAs(HandEdit &e, ValueId id, const TensorPtr &tensor)
{
    if (const Value &value = e.model().value(id); value.initializer) {
        if (value.isInput && tensor->type().text() != value.initializer->type().text())
            e->retype(value.graph, [&](ValueId each, ValueType &type) {
                type = each == id ? tensor->type() : type;
            });
        e->setInitializer(id, tensor);
        e.markChanged(id);
    } else {
        e.undefine(id);
        e.defineConstant(id, tensor);
    }
}

/// One number stands for a tensor that is full of it.
TensorPtr filled(const TensorPtr &scalar, const ValueType &type)
{
    if (!scalar->dims.empty() || !type.shape || type.shape->empty() || !isStatic(*type.shape)
        || elementBits(scalar->element) < 8)
        return scalar;
    Tensor tensor{.element = scalar->element, .dims = numbersOf(*type.shape)};
    if (tensor.byteCount().value_or(INT64_MAX) > mostEditedBytes)
        refuse(Tr::tr("%1 is too large to fill.").arg(display(type.text())));
    const QByteArray one = QByteArray::fromStdString(readElements(*scalar)->bytes);
    tensor.data = InlineData{one.repeated(*tensor.count()).toStdString()};
    return std::make_shared<Tensor>(std::move(tensor));
}

} // namespace

Phrase setConstant(HandEdit &e)
{
    const ValueId id = e.value();
    const Command &command = e.command();
    const ValueType &type = e.analysis().shownType(id);
    TensorPtr tensor = e.analysis().fact(id).tensor();
    if (command.options.contains("file"))
        tensor = orRefuse(loadNpy(command.options["file"]));
    else if (!command.argument.isEmpty())
        tensor = filled(orRefuse(parseTensor(command.argument, type.element)), type);
    if (!tensor)
        refuse(Tr::tr("The values of “%1” are not known before the model runs. Give them.")
                   .arg(e.nameOf(id)));
    if (type.isComplete() && tensor->type().text() != type.text())
        e.note(Tr::tr("“%1” was %2 and is now %3.")
                   .arg(e.nameOf(id), display(type.text()), display(tensor->type().text())));
    storeAs(e, id, tensor);
    return Phrase::tr("Set the values of %1").arg(e.nameOf(id));
}

Phrase setElement(HandEdit &e)
{
    const ValueId id = e.value();
    const TensorPtr tensor = heldTensor(e.model(), id);
    const qint64 index = e.command().options["index"].toLongLong();
    if (!tensor || index < 0 || index >= tensor->count())
        refuse(Tr::tr("“%1” stores no element %2.").arg(e.nameOf(id)).arg(index));
    if (tensor->byteCount() > mostEditedBytes)
        refuse(Tr::tr("Single values can be edited in tensors of up to 256 MiB. Export this one as "
                      ".npy, change it and import it."));
    Elements elements = orRefuse(readElements(*tensor));
    orRefuse(elements.set(size_t(index), e.command().argument));
    const QString stored = elements.text(size_t(index));
    storeAs(e, id, std::move(elements).toTensor(tensor->dims));
    return Phrase::tr("Set element %2 of %1 to %3")
        .arg(e.nameOf(id), QString::number(index), stored);
}

Phrase removeConstant(HandEdit &e)
{
    if (!heldTensor(e.model(), e.value()))
        refuse(Tr::tr("“%1” is not a constant.").arg(e.nameOf(e.value())));
    e.undefine(e.value());
    return Phrase::tr("Delete %1").arg(e.nameOf(e.value()));
}

} // namespace opmend
