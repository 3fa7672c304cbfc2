// Reads the small languages inside a profile's strings.
#pragma once

#include "core/base/yamlnode.h"
#include "profile.h"

namespace opmend {

/// Each throws a YamlError.
Condition readCondition(const YamlNode &node);
/// The text of a condition that may hold the groups of `message`, as "{limit}".
QString readConditionWithGroups(const YamlNode &node, const LogMessage &message);
QRegularExpression readExpression(const YamlNode &node);
LinePattern readLinePattern(const YamlNode &node);
Pattern readPattern(const YamlNode &node);

} // namespace opmend
