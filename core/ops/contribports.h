// The inputs and outputs of the operators of `com.microsoft`, as ONNX Runtime names them.
#pragma once

#include <span>
#include <string_view>

namespace opmend {

/// Names are separated by spaces, and a variadic one ends in "...".
struct ContribPorts
{
    std::string_view op;
    const char *inputs;
    const char *outputs;
};

std::span<const ContribPorts> contribPorts();

} // namespace opmend
