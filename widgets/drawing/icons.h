// The line icons in resources/icons, in the colour of the current theme.
#pragma once

#include <QIcon>

namespace opmend {

/// It takes its colour from the application's palette each time that it is painted.
QIcon themedIcon(const QString &name);

} // namespace opmend
