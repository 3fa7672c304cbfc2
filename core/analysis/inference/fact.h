// The type of a value and, if it is small, its elements, as far as they are known before a run.
#pragma once

#include "core/model/graph.h"

namespace opmend {

/// One element of a small tensor, as far as it is known before the model runs.
struct Scalar
{
    Dim whole;                  ///< An integer or bool, or a float that equals `whole / divisor`.
    int64_t divisor = 1;        ///< A power of two, so that the float is exact.
    std::optional<double> real; ///< A float that is a plain number.
    bool isSize = false;        ///< Never negative, even if `whole` is unknown.

    std::optional<double> number() const;
    bool isNonNegative() const { return isSize || provablyAtMost(0, whole); }
    std::string text() const;
};

using Scalars = std::vector<Scalar>;

/// What is known of a value without running the model.
struct Fact
{
    /// Values are followed up to this many elements.
    static constexpr int64_t mostValues = 256;

    ValueType type;
    std::optional<Scalars> values;

    static Fact of(const Tensor &tensor);

    /// Whether every element is a plain number.
    bool isNumeric() const;
    /// Null unless `isNumeric`.
    TensorPtr tensor() const;
    std::optional<std::vector<int64_t>> integers() const;
    /// The elements of an integer tensor, unknown where they are not followed.
    std::optional<Shape> dims() const;
};

using FactPtr = std::shared_ptr<const Fact>;

/// A node with the facts of its inputs.
struct NodeFacts
{
    const Node &node;
    int64_t opset = 0;
    std::vector<FactPtr> inputs; ///< Null where one is left out.

    bool has(size_t i) const { return i < inputs.size() && inputs[i]; }
    const Shape *shape(size_t i) const;
    const Scalars *values(size_t i) const;
    /// A list that older opsets hold in an attribute and newer ones in an input.
    std::optional<std::vector<int64_t>> list(const char *attribute, size_t input,
                                             const std::vector<int64_t> &ifAbsent = {}) const;
};

/// Counts an axis from the front; nothing if it is out of range.
std::optional<size_t> axisIndex(int64_t axis, size_t rank);
std::vector<int64_t> numbersOf(const Shape &staticShape);
std::vector<int64_t> firstIntegers(size_t count);

} // namespace opmend
