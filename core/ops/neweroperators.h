// Reads the signatures of the operator versions that the linked libonnx lacks.
#pragma once

#include "operators.h"

namespace opmend {

/// Those of one standard operator, oldest first, without any prose.
std::vector<OperatorInfo> newerVersionsOf(const std::string &op);
std::vector<OperatorVersion> allNewerVersions();

} // namespace opmend
