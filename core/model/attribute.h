// An attribute of a node.
#pragma once

#include "id.h"
#include "tensor.h"

namespace opmend {

/// Numbered as in onnx.proto.
enum class AttributeType : int32_t {
    Undefined,
    Float,
    Int,
    String,
    Tensor,
    Graph,
    Floats,
    Ints,
    Strings,
    Tensors,
    Graphs,
    SparseTensor,
    SparseTensors,
    TypeProto,
    TypeProtos,
};

struct Attribute
{
    using Ints = std::vector<int64_t>;
    using Floats = std::vector<float>;
    using Strings = std::vector<std::string>;
    /// In the order of AttributeType. Type protos stay in the remainder.
    using Content =
        std::variant<std::monostate, float, int64_t, std::string, TensorPtr, GraphId, Floats, Ints,
                     Strings, std::vector<TensorPtr>, std::vector<GraphId>>;

    Attribute() = default;
    Attribute(std::string attributeName, Content value)
        : name(std::move(attributeName))
        , type(AttributeType(value.index()))
        , content(std::move(value))
    {}

    std::string name;
    AttributeType type = AttributeType::Undefined;
    Content content;
    std::string reference;  ///< In a function body: the caller's attribute that this stands for.
    bool omitsZero = false; ///< Some writers leave out a value of 0 or "".
    Remainder remainder;

    template<typename T>
    const T *as() const
    {
        return std::get_if<T>(&content);
    }

    /// The tensors or graphs that it holds, be they one or a list.
    template<typename T>
    std::span<T> items()
    {
        if (auto *one = std::get_if<T>(&content))
            return {one, 1};
        auto *list = std::get_if<std::vector<T>>(&content);
        return list ? std::span(*list) : std::span<T>();
    }

    template<typename T>
    std::span<const T> items() const
    {
        return const_cast<Attribute *>(this)->items<T>();
    }
};

} // namespace opmend
