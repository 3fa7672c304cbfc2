#include "values.h"

namespace opmend::worker {
namespace {

/// By ONNX Runtime's numbers, which leave ONNX's after float4.
const std::vector<ElementType> &runtimeTypes()
{
    static const std::vector<ElementType> types = [] {
        std::vector<ElementType> list;
        for (int number = 0; number <= int(ElementType::Float4E2M1); ++number)
            list.push_back(ElementType(number));
        list.insert(list.end(), {ElementType::UInt2, ElementType::Int2, ElementType::Float8E8M0});
        return list;
    }();
    return types;
}

[[noreturn]] void refuseType(const std::string &name)
{
    throw Ort::Exception("The element type of '" + name + "' cannot be exchanged with Opmend.",
                         ORT_NOT_IMPLEMENTED);
}

} // namespace

Ort::Value toValue(const protocol::Tensor &tensor)
{
    const auto type = std::ranges::find(runtimeTypes(), tensor.element);
    if (type == runtimeTypes().end())
        refuseType(tensor.name);
    Ort::Value value = Ort::Value::CreateTensor(
        Ort::AllocatorWithDefaultOptions(), tensor.dims.data(), tensor.dims.size(),
        ONNXTensorElementDataType(type - runtimeTypes().begin()));
    for (size_t i = 0; i < tensor.strings.size(); ++i) {
        const std::string &text = tensor.strings[i];
        std::ranges::copy(text, value.GetResizedStringTensorElementBuffer(i, text.size()));
    }
    if (!tensor.bytes.empty())
        std::ranges::copy(tensor.bytes, value.GetTensorMutableData<char>());
    return value;
}

void collect(const std::string &name, Ort::Value &value, std::vector<protocol::Tensor> &tensors)
{
    if (!value || !value.HasValue())
        return;
    if (!value.IsTensor()) {
        for (size_t i = 0; i < value.GetCount(); ++i) {
            Ort::Value item = value.GetValue(int(i), Ort::AllocatorWithDefaultOptions());
            collect(name + '[' + std::to_string(i) + ']', item, tensors);
        }
        return;
    }
    const auto info = value.GetTensorTypeAndShapeInfo();
    const auto type = size_t(info.GetElementType());
    if (type == 0 || type >= runtimeTypes().size())
        refuseType(name);
    protocol::Tensor tensor{name, runtimeTypes()[type], info.GetShape()};
    const size_t count = info.GetElementCount();
    if (tensor.element == ElementType::String) {
        for (size_t i = 0; i < count; ++i)
            tensor.strings.push_back(value.GetStringTensorElement(i));
    } else if (count > 0) {
        tensor.bytes.assign(value.GetTensorMutableData<char>(),
                            (count * elementBits(tensor.element) + 7) / 8);
    }
    tensors.push_back(std::move(tensor));
}

} // namespace opmend::worker
