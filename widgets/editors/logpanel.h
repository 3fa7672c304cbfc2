// A toolchain's log, with each line that Opmend understands explained and linked to the graph.
#pragma once

#include "core/session/session.h"

#include <QWidget>

class QLabel;

namespace opmend {

class MarkedEditor;

class LogPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LogPanel(Session *session, QWidget *parent = nullptr);

    MarkedEditor *editor() const { return m_editor; }
    void open(const QString &path);
    void chooseFile();
    void paste();
    /// Shows output as it arrives, until the document gets a log.
    void append(const QByteArray &output);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();

    Session *m_session;
    MarkedEditor *m_editor;
    QLabel *m_summary = nullptr;
    std::shared_ptr<const LogText> m_shownText;
    std::shared_ptr<const LogReading> m_shownReading;
};

} // namespace opmend
