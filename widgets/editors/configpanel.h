// Edits a Horizon YAML config, which is checked against the model as one types.
#pragma once

#include "core/session/session.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace opmend {

class MarkedEditor;

class ConfigPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ConfigPanel(Session *session, QWidget *parent = nullptr);

    MarkedEditor *editor() const { return m_editor; }
    void open(const QString &path);
    void chooseFile();
    /// Asks what to do with unsaved changes; false if the user backs out.
    bool mayDiscard();

private:
    bool save();
    void correct();
    void refresh();

    Session *m_session;
    MarkedEditor *m_editor;
    QLabel *m_summary = nullptr;
    QAction *m_correct = nullptr;
    QString m_path;
    QTimer m_typingPause;
};

} // namespace opmend
