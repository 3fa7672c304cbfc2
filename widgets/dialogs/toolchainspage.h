// The page of the preferences that lists the installed toolchains, and where to look for them.
#pragma once

#include "core/session/job.h"
#include "core/session/preferences.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QTreeWidget;

namespace opmend {

class ToolchainsPage : public QWidget
{
    Q_OBJECT

public:
    /// It edits `preferences`, which must outlive it.
    ToolchainsPage(Preferences &preferences, const std::vector<ProfilePtr> &targets,
                   const ProfilePtr &current);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *createPlaces();
    QLayout *createCommand(std::vector<ProfilePtr> targets, const ProfilePtr &current);
    void addPlace();
    void removePlace();
    void search();
    void showInventory(const Inventory &inventory);

    Preferences &m_preferences;
    QTreeWidget *m_found;
    QLabel *m_status;
    QListWidget *m_places;
    Job m_searching;
};

} // namespace opmend
