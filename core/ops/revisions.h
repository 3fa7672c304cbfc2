// Which versions of the standard operators have changed what a node means.
#pragma once

#include "core/model/graph.h"

namespace opmend {

struct Revision
{
    std::string_view op;
    int64_t opset = 0;
};

/// The versions after opset 7 at which a node can fit the signatures on both sides, and still
/// compute something else or be forbidden on one of them.
std::span<const Revision> changesOfMeaning();

/// Whether a standard node computes the same at two opsets, provided that its inputs, attributes
/// and types fit both. `element` is that of its first input, as far as it is known.
bool meansTheSame(const Node &node, ElementType element, int64_t from, int64_t to);

/// Removes the attributes that only spell out their default and that the operator lacks at `to`.
void dropIdleAttributes(Node &node, int64_t from, int64_t to);

} // namespace opmend
