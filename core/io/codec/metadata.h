// Reads the metadata that a file gives a node.
#pragma once

#include "core/model/graph.h"

namespace opmend {

/// An entry of a node's `metadata_props`; empty if it has none.
std::string nodeMetadata(const Node &node, std::string_view key);

} // namespace opmend
