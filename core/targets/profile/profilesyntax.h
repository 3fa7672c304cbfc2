// Reads the small languages inside a profile's strings.
#pragma once

#include "core/base/yamlnode.h"
#include "profile.h"

namespace opmend {

/// Each throws a YamlError.
Condition readCondition(const YamlNode &node);
QRegularExpression readExpression(const YamlNode &node);
LinePattern readLinePattern(const YamlNode &node);
Pattern readPattern(const YamlNode &node);

} // namespace opmend
