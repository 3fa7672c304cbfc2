// Sees the elements of a tensor under fewer axes, without ever making a tensor of its own rank.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// Elements in their order, with the shape that they stand for. `data` may have any other.
struct ShapedElements
{
    ValueId data;
    Shape shape;
};

/// Neighbouring axes that become one, by the first axis of each run. The first entry is 0.
using AxisRuns = std::vector<size_t>;

/// For `runsOfKinds`: an axis that may join either neighbour.
constexpr int64_t anyAxisKind = -1;

/// Joins neighbours of one kind, from the back, until at most `most` runs are left or none can
/// join.
AxisRuns runsOfKinds(const Ints &kinds, size_t most);
bool changesOnlyShape(const Node &node);

/// Reshapes for one node. Dynamic sizes are read from tensors of low rank, where any has them.
class Regrouper
{
public:
    Regrouper(Builder &builder, const Node &node);

    /// Looks through the reshaping nodes that give a tensor of a rank above 4.
    ShapedElements elementsOf(ValueId x) const;
    /// With an axis for each list of factors.
    ValueId reshaped(ValueId data, const std::vector<Shape> &axes);
    ValueId grouped(const ShapedElements &elements, const AxisRuns &runs);
    ValueId restored(const ShapedElements &elements);
    /// The products as a 1-D tensor.
    ValueId sizes(const std::vector<Shape> &axes);

private:
    ValueId sizeFrom(const Values &tensors, const Dim &size);
    ValueId product(const Shape &factors);

    Builder &m_builder;
    Values m_lowRanked;
    Values m_operands;
};

/// The factors of each run.
std::vector<Shape> factorsOfRuns(const Shape &shape, const AxisRuns &runs);
std::vector<Shape> singleFactors(const Shape &shape);

} // namespace opmend
