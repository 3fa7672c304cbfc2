// Small steps that many rules take on a node's operands.
#pragma once

#include "builder.h"

namespace opmend {

/// Whether two values are known to have one shape.
bool hasSameShape(const Builder &b, ValueId x, ValueId y);

/// The same node on other inputs.
Values rewired(Builder &b, Node node, Values inputs);

/// For an Add or Mul: its other operand, and then the one for which `fits` holds.
std::optional<std::pair<ValueId, ValueId>> splitOperands(const Node &node,
                                                         const std::function<bool(ValueId)> &fits);

/// Refuses a node with inputs or attributes that were added after a rule was written.
void expectForm(const Node &node, size_t mostInputs,
                std::initializer_list<std::string_view> attributes);

} // namespace opmend
