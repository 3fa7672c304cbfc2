// Hides a node's input from an importer's fusions, behind a product with 1.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules neutralFactorRules();

} // namespace opmend
