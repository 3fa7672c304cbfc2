// The type and shape of a value.
#pragma once

#include "dim.h"
#include "elementtype.h"

#include <span>
#include <vector>

namespace opmend {

using Shape = std::vector<Dim>;

struct ValueType
{
    enum class Kind { Unknown, Tensor, SparseTensor, Sequence, Optional, Map, Opaque };

    Kind kind = Kind::Unknown;
    ElementType element = ElementType::Undefined; ///< Of a map: its keys.
    std::optional<Shape> shape;                   ///< Absent when even the rank is unknown.
    std::shared_ptr<const ValueType> content;     ///< Of a sequence, optional or map.

    static ValueType tensor(ElementType element, std::optional<Shape> shape = std::nullopt)
    {
        return {Kind::Tensor, element, std::move(shape), nullptr};
    }

    bool isTensor() const { return kind == Kind::Tensor; }
    /// Whether the element type is known, at any depth.
    bool isComplete() const;
    /// "float32[batch,3]", "sequence<int64[]>" or "?".
    std::string text() const;
};

Dim elementCount(std::span<const Dim> shape);
bool isStatic(std::span<const Dim> shape);
bool isFullyKnown(std::span<const Dim> shape);
std::string shapeText(std::span<const Dim> shape, std::string_view separator = ",");

/// What is true of a value that has either type.
ValueType commonType(const ValueType &a, const ValueType &b);

} // namespace opmend
