// The output shapes that ONNX's own inference leaves unknown.
#pragma once

#include "core/base/result.h"
#include "fact.h"

#include <unordered_map>

namespace opmend {

/// ONNX's inference knows numbers and names only. These rules add the arithmetic.
/// Each gives the shapes of the leading outputs, or none.
using ShapeRule = std::vector<Shape> (*)(const NodeFacts &);
using ShapeRules = std::unordered_map<std::string, ShapeRule>;

void addWindowShapeRules(ShapeRules &rules);

/// Fills in the dimensions of `outputs` that are still unknown, and corrects those that ONNX gets
/// wrong. Fails if the node cannot run.
Result<> refineShapes(const NodeFacts &facts, std::vector<ValueType> &outputs);

/// Assumes that the two do broadcast.
Shape broadcast(const Shape &a, const Shape &b);
/// Where a Reshape's target has its -1.
std::optional<size_t> freeAxis(const Shape &target);
/// The dimensions that a MatMul or Gemm sums over, as each operand has them.
std::optional<std::pair<Dim, Dim>> innerSizes(const NodeFacts &product);

/// Of ONNX Runtime's own operators; empty for any other.
std::vector<ValueType> contribTypes(const NodeFacts &facts);

} // namespace opmend
