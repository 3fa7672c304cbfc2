#include "protos.h"

#include "core/io/codec/encode.h"
#include "core/io/codec/typecodec.h"
#include "operators.h"

namespace opmend {

const onnx::OpSchema *findSchema(const std::string &op, const std::string &domain, int64_t opset)
{
    const std::string key = isStandardDomain(domain) ? "" : domain;
    if (!onnx::OpSchemaRegistry::Schema(op, key))
        return nullptr;
    const int newest = newestOpset(key).value_or(0);
    for (int version = int(std::clamp<int64_t>(opset, 1, newest)); version <= newest; ++version) {
        if (const onnx::OpSchema *schema = onnx::OpSchemaRegistry::Schema(op, version, key))
            return schema;
    }
    return nullptr;
}

onnx::NodeProto nodeProto(const Node &node)
{
    onnx::NodeProto proto;
    proto.set_op_type(node.op);
    if (!isStandardDomain(node.domain))
        proto.set_domain(node.domain);
    for (size_t i = 0; i < node.inputs.size(); ++i)
        proto.add_input(node.inputs[i] ? "i" + std::to_string(i) : "");
    for (size_t i = 0; i < node.outputs.size(); ++i)
        proto.add_output(node.outputs[i] ? "o" + std::to_string(i) : "");

    const TensorMapping withoutWeights = [](const TensorPtr &tensor) -> TensorPtr {
        if (!tensor->external() && !std::holds_alternative<EmbeddedData>(tensor->data))
            return tensor;
        return std::make_shared<Tensor>(Tensor{.element = tensor->element, .dims = tensor->dims});
    };
    for (const Attribute &attribute : node.attributes) {
        onnx::AttributeProto &added = *proto.add_attribute();
        if (!added.ParseFromString(encodeShallowAttribute(attribute, withoutWeights).bytes))
            added.set_name(attribute.name);
        if (!added.has_type())
            added.set_type(onnx::AttributeProto::AttributeType(attribute.content.index()));
        // ONNX's inference treats a zero that was left out as a missing attribute.
        if (const auto *integer = attribute.as<int64_t>())
            added.set_i(*integer);
    }
    return proto;
}

onnx::TypeProto TypeBridge::toProto(const ValueType &type)
{
    remember(type);
    onnx::TypeProto proto;
    if (!proto.ParseFromString(encodeType(type).bytes))
        proto.Clear();
    return proto;
}

ValueType TypeBridge::fromProto(const onnx::TypeProto &proto) const
{
    const std::string bytes = proto.SerializeAsString();
    wire::Source source(bytes);
    ValueType type = decodeType(wire::Reader(source));
    restore(type);
    return type;
}

void TypeBridge::remember(const ValueType &type)
{
    if (type.shape) {
        for (const Dim &dim : *type.shape) {
            if (dim.isKnown() && !dim.number())
                m_expressions.emplace(dim.name(), dim);
        }
    }
    if (type.content)
        remember(*type.content);
}

void TypeBridge::restore(ValueType &type) const
{
    if (type.shape) {
        for (Dim &dim : *type.shape) {
            if (dim.number() >= 0)
                continue;
            const auto found = m_expressions.find(dim.name());
            dim = found == m_expressions.end() ? Dim() : found->second;
        }
    }
    if (type.content) {
        auto content = std::make_shared<ValueType>(*type.content);
        restore(*content);
        type.content = std::move(content);
    }
}

} // namespace opmend
