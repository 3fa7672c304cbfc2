// The tensors that a model stores, and the data files that they lie in.
#pragma once

#include "core/model/model.h"

#include <QStringList>

namespace opmend {

/// Sparse tensors as their two parts, and each tensor once.
std::vector<TensorPtr> storedTensors(const Model &model);

/// Each once. One that could not be read counts too, at its location beside `modelPath`.
QStringList dataFilesOf(const Model &model, const QString &modelPath);
/// The data files of the graphs for training, which Opmend keeps as bytes and does not read.
QStringList trainingLocationsOf(const Model &model);

} // namespace opmend
