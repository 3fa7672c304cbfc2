// Keeps the wheel from changing a field that the user only scrolls past.
#pragma once

class QWidget;

namespace opmend {

void guardAgainstWheel(QWidget *field);

} // namespace opmend
