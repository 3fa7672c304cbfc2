// Restates the pools whose true size ONNX's own inference would contradict.
#pragma once

#include "core/model/edit.h"

namespace opmend {

/// For an edit that has stored true shapes, which the full checker refuses behind such a pool.
Edit withPlainPools(Edit edit);

} // namespace opmend
