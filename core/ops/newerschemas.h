// The signatures of the standard operator versions that the linked libonnx lacks.
#pragma once

#include <span>
#include <string_view>

namespace opmend {

/// One text for each version, sorted by operator and version. Its lines are:
///
///     operator NAME VERSION
///     input|output NAME TYPE single|optional|variadic
///     attribute NAME KIND required|optional [DEFAULT...]
///     types TYPE FRAME ELEMENT...      (each element takes the place of the frame's star)
std::span<const std::string_view> newerSchemas();

} // namespace opmend
