// Loads and saves tensors as NumPy's .npy files.
#pragma once

#include "core/io/elements.h"

namespace opmend {

/// NumPy's .npy files, little-endian, of numbers or bool.
Result<TensorPtr> loadNpy(const QString &path);
/// Types that NumPy lacks become float32 or int8.
Result<> saveNpy(const TensorPtr &tensor, const QString &path);

} // namespace opmend
