// Reaches the menus' actions by typing.
#pragma once

#include <QDialog>

namespace opmend {

/// Also without the “(&O)” of a Chinese menu entry.
QString withoutMnemonic(QString text);

/// Finds an action of the menus by a few letters, and triggers it.
class CommandPalette : public QDialog
{
    Q_OBJECT

public:
    CommandPalette(const QList<QAction *> &menus, QWidget *parent);
};

} // namespace opmend
