// The live list of a toolchain's runs.
#pragma once

#include "core/toolchains/answer.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace opmend {

class AttemptsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit AttemptsPanel(const QList<QAction *> &tools, QWidget *parent = nullptr);

    void begin(const QString &summary);
    void addRun(int run, const QString &title);
    void endRun(int run, const Answer &answer);
    void addChange(const QString &title);
    void setSummary(const QString &summary);

    QSize sizeHint() const override { return {600, 110}; }

private:
    QTreeWidgetItem *addRow(const QStringList &texts);

    QTreeWidget *m_list;
    QPlainTextEdit *m_log;
    QLabel *m_summary = nullptr;
    std::map<int, QTreeWidgetItem *> m_running;
};

} // namespace opmend
