#include "actions.h"

#include "core/base/selfchecks.h"

#include <QAction>

namespace opmend {

void Actions::add(const QString &id, QAction *action)
{
    if (id.isEmpty() || m_actions.contains(id))
        reportBug("An action needs an ID of its own, unlike “" + id + "”.");
    action->setObjectName(id);
    m_actions[id] = action;
}

QAction *Actions::operator[](const QString &id) const
{
    QAction *action = m_actions.value(id);
    if (!action)
        reportBug("There is no action “" + id + "”.");
    return action;
}

QList<QAction *> Actions::ofCanvas() const
{
    QList<QAction *> found = m_actions.values();
    found.removeIf(
        [](const QAction *action) { return action->shortcutContext() != Qt::WidgetShortcut; });
    return found;
}

} // namespace opmend
