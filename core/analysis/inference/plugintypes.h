// The output types of the plugins that come with TensorRT.
#pragma once

#include "fact.h"

namespace opmend {

/// Empty for any other operator. Plugins go by name, and exporters put them in any domain.
std::vector<ValueType> pluginTypes(const NodeFacts &facts);

} // namespace opmend
