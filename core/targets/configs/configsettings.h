// Checks the keys of a Horizon config, and its settings outside `input_parameters`.
#pragma once

#include "configreport.h"

namespace opmend {

void checkConfigSettings(ConfigReport &report, const YamlNode &root, bool isMapper);

} // namespace opmend
