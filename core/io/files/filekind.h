// Tells the user why a file does not open as a model.
#pragma once

#include "core/io/openfile.h"
#include "core/io/wire/wirereader.h"

namespace opmend {

bool isLfsPointer(const OpenFile &file);

/// Says what a file is that did not decode as a model. `error` is absent if it is protobuf, but
/// holds no graph.
QString whyNotAModel(const OpenFile &file, const std::optional<wire::Error> &error);

} // namespace opmend
