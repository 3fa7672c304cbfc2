// Small detectors and decoders, and a way to run a model on numbers.
#pragma once

#include "core/adapting/reference.h"
#include "tests/support/support.h"

#include <map>

namespace opmend {

/// Two scales with distributions over bins, and mask prototypes. `output` is [n, 4 + 3 + 2, 80].
Model anchorFreeDetector(const QString &batch = "1");
/// One layer for each of two scales. `output` is [1, 160, 4 + 1 + 2], with corners. Other `columns`
/// may use `centres`, `sizes`, `objectness`, `classes` and `offsets`.
Model anchorDetector(int opset = 18, const QString &columns = "low, high, scores");

/// One candidate for each cell, whose box and 3 scores come from one layer. `columns` may also use
/// `own`, a score from another layer.
Model fusedDetector(const QString &columns);

/// One head of attention with a cache. `positions` gives `places`, and `hiding` turns `scores` into
/// `hidden`. Both may read `past_count`, `new_count` and `total`, which are scalars.
Model decoderWith(const QString &positions, const QString &hiding, bool hasMask = true);
extern const char *const placesByRange;
extern const char *const hidingByComparison;

/// The inputs are converted to the model's types.
std::map<std::string, Numbers> outputsOn(const Model &model,
                                         const std::map<std::string, Numbers> &inputs);
/// "float32[1,3] …", for the inputs and then for the outputs.
QString interfaceText(const Model &model);
/// With a node changed after the edit has made its proof.
Edit damaged(Edit edit, const char *op, const std::function<void(Node &)> &damage);

} // namespace opmend
