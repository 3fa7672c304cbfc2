// Applies one rule or pass to a model.
#pragma once

#include "rule.h"

namespace opmend {

enum class OnRefusal { Fail, Skip };

/// On `nodes`; without any, wherever it fits.
Result<Edit> applyRewrite(const Rewrite &rewrite, const Diagnosis &diagnosis,
                          const std::vector<NodeId> &nodes = {},
                          OnRefusal onRefusal = OnRefusal::Fail);

/// Names the rule and the node before the rule's own reason.
Error declined(const Rule &rule, const Model &model, NodeId id, const Error &reason);

} // namespace opmend
