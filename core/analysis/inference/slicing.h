// Works out which elements a Slice takes.
#pragma once

#include "fact.h"

namespace opmend {

/// What a Slice takes from one axis, after ONNX Runtime's clamping.
struct AxisSlice
{
    Dim start = 0;
    int64_t step = 1;
    Dim length;
};

/// ONNX Runtime slices up to these in either direction. The specification clamps them.
bool meansToTheEnd(const Dim &end);

/// One entry for each axis of the data; nothing if the rank, axes or steps are unknown.
std::optional<std::vector<AxisSlice>> slicesOf(const NodeFacts &slice);

} // namespace opmend
