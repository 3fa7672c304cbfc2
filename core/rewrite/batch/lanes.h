// The axes along which an operator treats each position alone, so that samples can lie along them.
#pragma once

#include "core/analysis/inference/fact.h"

#include <map>

namespace opmend {

struct Lane
{
    /// The lane's axis in each input and output that has it, by their positions.
    std::map<size_t, size_t> inputs;
    std::map<size_t, size_t> outputs;
    bool broadcasts = false; ///< An input may have size 1 there.
};

using Lanes = std::vector<Lane>;

/// Nothing for an operator that is not known here. The first input must have a rank.
std::optional<Lanes> lanesOf(const NodeFacts &facts, const std::vector<ValueType> &outputs);

/// Whether it only picks, places or repeats elements along its other axes, and adds none up.
bool onlyMovesElements(const Node &node);
/// The attribute `axis`, with the operator's default. Nothing if the operator has none.
std::optional<int64_t> workingAxis(const NodeFacts &facts);
/// A tensor's shape, or that of a sequence's elements.
const std::optional<Shape> &elementShape(const ValueType &type);

} // namespace opmend
