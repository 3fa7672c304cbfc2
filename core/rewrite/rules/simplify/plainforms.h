// Restates the nodes whose shapes ONNX's inference gets wrong.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

/// Runtimes load a model through that inference. Such a node passes while the shapes around it are
/// computed, and is refused once simplifying has made them constant.
Rules plainFormRules();

} // namespace opmend
