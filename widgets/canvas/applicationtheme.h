// Gives the application's widgets the colours of a theme.
#pragma once

#include <QString>

namespace opmend {

/// "light" or "dark"; anything else is the one that the system had at the start.
void applyTheme(const QString &name);

} // namespace opmend
