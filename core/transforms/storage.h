// Chooses and finds the files that hold a model's weights.
#pragma once

#include "core/base/result.h"
#include "core/model/edit.h"

namespace opmend {

/// Has saving move the weights into data files.
Edit storeExternally(const Model &model, WeightStorage storage);
/// Takes the file at `path` for the first data file that could not be read.
Result<Edit> locateData(const Model &model, const QString &path);

} // namespace opmend
