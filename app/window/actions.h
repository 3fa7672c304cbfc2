// The window's actions, by IDs that toolbars, context menus and panels know them by.
#pragma once

#include <QHash>
#include <QList>
#include <QString>

class QAction;

namespace opmend {

class Actions
{
public:
    /// The ID also becomes its object name.
    void add(const QString &id, QAction *action);
    /// An ID that was never added is a bug.
    QAction *operator[](const QString &id) const;
    /// Those whose keys work only while the canvas has the focus.
    QList<QAction *> ofCanvas() const;

private:
    QHash<QString, QAction *> m_actions;
};

} // namespace opmend
