// Follows a new batch through a model, so that each sample gets the result that it got alone.
#pragma once

#include "core/base/result.h"
#include "core/model/edit.h"

namespace opmend {

/// The inputs that hold samples, each with its axis for them.
using BatchAxes = std::map<ValueId, size_t>;

/// Only declares another size for those axes.
Model withBatchOf(const Model &model, const BatchAxes &axes, const Dim &size);

/// Gives those axes the dimension `name`. The model must work where they have `oldSize`.
Result<Edit> freeBatch(const Model &model, const BatchAxes &axes, int64_t oldSize, const Dim &name);

} // namespace opmend
