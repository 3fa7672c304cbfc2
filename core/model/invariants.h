// What holds of every model's tables, however invalid the model is as ONNX.
#pragma once

#include "model.h"

#include <QStringList>

namespace opmend {

/// Where the lists of nodes, the uses, the producers and the owners contradict each other.
QStringList brokenInvariants(const Model &model);

} // namespace opmend
