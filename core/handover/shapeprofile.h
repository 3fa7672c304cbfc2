// The least, usual and largest shapes for which an engine is built.
#pragma once

#include "core/runtime/inputs/testinputs.h"

#include <array>
#include <map>

namespace opmend {

using SizeRange = std::array<int64_t, 3>;
using SizeRanges = std::map<std::string, SizeRange>;
/// By the name of each input that is dynamic.
using ShapeProfile = std::vector<std::pair<std::string, std::array<std::vector<int64_t>, 3>>>;

/// From "batch=1:4:16" each, or from "height=640".
Result<SizeRanges> parseSizeRanges(const QStringList &texts);
/// A dimension without a range takes the sizes of the samples, or else a guess, which `notes` then
/// names. Refuses sizes that the model does not take.
ShapeProfile shapeProfileOf(const Model &model, const SizeRanges &ranges,
                            const InputOptions &samples, QStringList &notes);

} // namespace opmend
