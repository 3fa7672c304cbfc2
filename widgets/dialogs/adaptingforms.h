// The forms for what is added before a model, behind it, and from another file.
#pragma once

#include "core/model/command.h"
#include "core/model/model.h"
#include "core/samples/imagespec.h"

#include <optional>

class QWidget;

namespace opmend {

/// Each gives nothing if the user backs out.
std::optional<Command> askForPreprocessing(QWidget *parent, const Model &model,
                                           const ImageSpec &initial);
std::optional<Command> askForAppendix(QWidget *parent, const Model &model, bool isDetector);
std::optional<Command> askForConnections(QWidget *parent, const Model &first, const Model &second,
                                         const QString &path);

} // namespace opmend
