// Holds the `input_parameters` of a Horizon config against the model's inputs.
#pragma once

#include "configreport.h"

namespace opmend {

void checkInputParameters(ConfigReport &report, const YamlNode &section, const QString &march,
                          bool isMapper);

} // namespace opmend
