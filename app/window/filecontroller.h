// One document's files, with the questions that keep edits from being lost.
#pragma once

#include "core/session/session.h"

class QWidget;

namespace opmend {

class Banner;

class FileController : public QObject
{
    Q_OBJECT

public:
    FileController(Session *session, Banner *banner, QWidget *window);

    static QStringList recentFiles();
    static QString modelFilter();

    void reload();
    /// Each returns whether saving has begun.
    bool save();
    bool saveAs();
    /// Asks what to do with unsaved edits, and waits for a save; false if they must be kept.
    bool mayDiscard();

    void saveRecipe();
    void replayRecipe();
    void locateData();

private:
    void offerReloading();
    bool confirms(const QString &title, const QString &question);
    /// False if the user would rather not save.
    bool awaitProofs();
    bool confirmsDifferences();
    void waitForSave();
    void rememberCurrent();

    Session *m_session;
    Banner *m_banner;
    QWidget *m_window;
};

} // namespace opmend
