// The formal names of a node's inputs and outputs, also for ONNX Runtime's own operators.
#pragma once

#include "operators.h"

namespace opmend {

/// As `info` has it, if there is one. The position stands in for a name that nobody knows.
QString inputLabel(const Node &node, const OperatorInfo *info, size_t index);
QString outputLabel(const Node &node, const OperatorInfo *info, size_t index);

} // namespace opmend
