// Chooses the ONNX Runtime library that children load.
#pragma once

#include "core/base/result.h"

namespace opmend {

/// The library in or at a place that the user names: the file itself, its folder, or a Python
/// environment that has the `onnxruntime` package.
Result<QString> findRuntimeLibrary(const QString &place);

/// For every child from now on. An empty place leaves the choice to `runtimeLibrary`.
void chooseRuntime(const QString &place);
QString chosenRuntime();

/// What has been chosen, else what OPMEND_ONNXRUNTIME names, else the newest that is installed with
/// Opmend, else the system's.
Result<QString> runtimeLibrary();

} // namespace opmend
