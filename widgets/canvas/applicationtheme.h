// Gives the application's widgets the colours of a theme.
#pragma once

#include <QString>

namespace opmend {

/// "light" or "dark" sets the application's palette; anything else leaves the system's.
void applyTheme(const QString &name);

} // namespace opmend
