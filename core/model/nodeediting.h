// Edits a node that is not part of a model yet. A Transaction edits those that are.
#pragma once

#include "graph.h"

namespace opmend {

/// Adds or replaces it.
void setAttribute(Node &node, Attribute attribute);
void removeAttribute(Node &node, std::string_view name);
/// An empty `value` leaves the input out, and drops it if it is the last.
void setInput(Node &node, size_t index, ValueId value);

} // namespace opmend
