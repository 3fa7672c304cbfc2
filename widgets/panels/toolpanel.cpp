#include "toolpanel.h"

#include "fitting.h"

#include <QBoxLayout>
#include <QToolBar>

namespace opmend {

QLabel *arrangeUnderTools(QWidget *panel, QToolBar *tools, QWidget *content)
{
    auto *summary = new ElidedLabel;
    summary->setForegroundRole(QPalette::PlaceholderText);
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto *bar = new QHBoxLayout;
    bar->setSpacing(8);
    bar->addWidget(tools);
    bar->addWidget(summary, 1);
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(content, 1);
    return summary;
}

} // namespace opmend
