#include "toolbar.h"

#include "targetselector.h"
#include "widgets/panels/fitting.h"
#include "workspace.h"

#include <QToolButton>

namespace opmend {

ToolBar::ToolBar(Workspace *workspace)
    : QToolBar(tr("Tools"))
{
    setObjectName("tools");
    setMovable(false);
    setContentsMargins(4, 0, 4, 2);
    toggleViewAction()->setVisible(false);
    for (const char *id : {"open", "save", "undo", "redo"})
        addAction(workspace->action(id));
    addSeparator();

    auto *selector = new TargetSelector(workspace->session());
    auto *label = new QLabel(tr("&Target"));
    auto *summary = new ElidedLabel;
    label->setBuddy(selector);
    label->setMargin(4);
    summary->setObjectName("summary");
    summary->setContentsMargins(8, 0, 8, 0);
    summary->setForegroundRole(QPalette::PlaceholderText);
    summary->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(label);
    addWidget(selector);
    addAction(m_labelled.emplace_back(workspace->action("ask")));
    addWidget(summary);
    for (const char *id : {"fix", "simplify", "batch", "compareOpened", "verify", "handover"})
        addAction(m_labelled.emplace_back(workspace->action(id)));

    const Checker *checker = workspace->session()->checker();
    connect(checker, &Checker::explanationChanged, summary,
            [=] { summary->setText(checker->explanation()->summary()); });
}

// Words go before any button would.
void ToolBar::resizeEvent(QResizeEvent *event)
{
    constexpr int lettersNeeded = 180;
    const bool isWide = width() >= lettersNeeded * fontMetrics().averageCharWidth();
    for (QAction *action : std::as_const(m_labelled))
        qobject_cast<QToolButton *>(widgetForAction(action))
            ->setToolButtonStyle(isWide ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    QToolBar::resizeEvent(event);
}

} // namespace opmend
