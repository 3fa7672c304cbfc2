// Starts `resources/toolchains/opmend_driver.py`, which describes how it is spoken to.
#pragma once

#include "scratch.h"

namespace opmend {

Result<> startPythonDriver(Scratch &scratch, const QString &interpreter,
                           const QStringList &arguments);

} // namespace opmend
