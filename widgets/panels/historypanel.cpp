#include "historypanel.h"

#include "widgets/drawing/theme.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace opmend {

HistoryPanel::HistoryPanel(Session *session, QWidget *parent)
    : QTreeWidget(parent)
    , m_session(session)
{
    setAccessibleName(tr("History"));
    setColumnCount(2);
    setColumnWidth(0, 380);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    connect(session->document(), &Document::historyChanged, this, &HistoryPanel::fill,
            Qt::QueuedConnection);
    const auto go = [this](QTreeWidgetItem *item) {
        m_session->document()->moveTo(indexOfTopLevelItem(item));
    };
    connect(this, &QTreeWidget::itemActivated, this, go);
    connect(this, &QTreeWidget::itemClicked, this, go);
}

void HistoryPanel::fill()
{
    constexpr std::array verdicts{Verdict::Supported, Verdict::Doubtful, Verdict::Unsupported};
    const History &history = m_session->document()->history();
    clear();
    addTopLevelItem(new QTreeWidgetItem({tr("As opened")}));
    for (const Step &step : history.steps()) {
        const QString proof = step.proofText();
        auto *item = new QTreeWidgetItem({step.edit.patch.label, proof});
        item->setIcon(1, Theme::current()
                             .swatch(step.verification ? verdicts[size_t(step.verification->status)]
                                                       : Verdict::Unknown)
                             .icon());
        item->setToolTip(
            1,
            "<p>" + (QStringList{proof} + step.edit.remarks()).join(' ').toHtmlEscaped() + "</p>");
        if (size_t(topLevelItemCount()) > history.position())
            item->setForeground(0, palette().placeholderText());
        addTopLevelItem(item);
    }
    setCurrentItem(topLevelItem(int(history.position())));
}

void HistoryPanel::contextMenuEvent(QContextMenuEvent *event)
{
    const int position = indexOfTopLevelItem(currentItem());
    QMenu menu;
    menu.addAction(tr("Compare with the Current Model"), this,
                   [&] { emit comparisonRequested(position); })
        ->setEnabled(position >= 0);
    menu.addAction(tr("Save as Recipe…"), this, &HistoryPanel::recipeRequested);
    menu.exec(event->globalPos());
}

} // namespace opmend
