// Finds the nodes that a name on the command line stands for.
#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

namespace opmend {

/// A node, the producer of a tensor, or every node of an operator.
Result<std::vector<NodeId>> selectNodes(const Model &model, const QString &name);

} // namespace opmend
