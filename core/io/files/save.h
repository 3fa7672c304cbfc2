// Saves a model with its data files.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/result.h"
#include "core/model/model.h"

namespace opmend {

/// Streams the model to a new file and renames that into place, so that a failure or a cancellation
/// leaves what was there. Data files go beside it; an existing one is never overwritten. A model
/// that one file cannot hold gets a data file. Returns what the user should know.
Result<QStringList> saveModel(const Model &model, const QString &path,
                              const Cancellation &cancellation = {});

/// The size of the model file together with its external tensors.
uint64_t storedBytes(const Model &model);

} // namespace opmend
