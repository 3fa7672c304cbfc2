#pragma once

#include "core/base/yamlnode.h"
#include "profile.h"

namespace opmend {

/// The small languages inside a profile's strings. Each throws a YamlError.
Condition readCondition(const YamlNode &node);
QRegularExpression readExpression(const YamlNode &node);
LinePattern readLinePattern(const YamlNode &node);
Pattern readPattern(const YamlNode &node);

} // namespace opmend
