// Joins two models into one.
#pragma once

#include "connections.h"

#include "core/model/edit.h"

namespace opmend {

/// An edit of `first`. Outputs that feed `second` are outputs no longer. `name` is for the label.
Result<Edit> mergeModels(const Model &first, const Model &second, const Connections &connections,
                         const QString &name);

} // namespace opmend
