// Replaces the tensors whose data lies in other files.
#pragma once

#include "transaction.h"

namespace opmend {

/// Attribute tensors and the parts of sparse ones too.
void mapExternalTensors(Transaction &edit, const std::function<TensorPtr(const TensorPtr &)> &map);

} // namespace opmend
