// A tab's toolbar: files, the target with its verdict, and the main steps.
#pragma once

#include <QToolBar>

namespace opmend {

class Workspace;

class ToolBar : public QToolBar
{
    Q_OBJECT

public:
    explicit ToolBar(Workspace *workspace);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QList<QAction *> m_labelled;
};

} // namespace opmend
