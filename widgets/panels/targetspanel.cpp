#include "targetspanel.h"

#include "widgets/drawing/theme.h"

#include <QHeaderView>

namespace opmend {

TargetsPanel::TargetsPanel(Session *session, QWidget *parent)
    : QTreeWidget(parent)
    , m_session(session)
{
    setHeaderLabels({tr("Target"), tr("Errors"), tr("Unconfirmed"), tr("Fallbacks"),
                     tr("Device partitions"), tr("Confidence"), tr("Version")});
    setAccessibleName(tr("Targets"));
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setSortingEnabled(true);
    sortByColumn(1, Qt::AscendingOrder);
    connect(session->checker(), &Checker::diagnosisChanged, viewport(),
            qOverload<>(&QWidget::update));
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        if (!item)
            return;
        if (const auto target = m_session->catalog()->find(item->data(0, Qt::UserRole).toString()))
            m_session->checker()->setTarget(*target);
    });
}

// A dock behind another tab counts as visible, but is not painted.
void TargetsPanel::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    const DiagnosisPtr diagnosis = m_session->checker()->diagnosis();
    if (!diagnosis
        || std::exchange(m_shownRevision, diagnosis->model.revision())
               == diagnosis->model.revision())
        return;
    m_scoring.start(
        [diagnosis, catalog = m_session->catalog()](const Cancellation &cancellation) {
            return targetMatrix(*diagnosis, *catalog, cancellation);
        },
        [this](const Result<std::vector<TargetScore>> &scores) {
            if (scores)
                fill(*scores);
            else
                m_session->messages()->fail(scores.error());
        });
}

void TargetsPanel::fill(const std::vector<TargetScore> &scores)
{
    const QMap<QString, QString> levels{
        {"high", tr("high")}, {"medium", tr("medium")}, {"low", tr("low")}};
    const QSignalBlocker blocker(this);
    clear();
    for (const TargetScore &score : scores) {
        auto *item = new QTreeWidgetItem({score.target->name,
                                          {},
                                          {},
                                          {},
                                          {},
                                          levels.value(score.target->confidence),
                                          score.target->version});
        item->setIcon(0, Theme::current().swatch(score.verdict()).icon());
        item->setData(0, Qt::UserRole, score.target->id);
        item->setToolTip(0, "<p>" + score.target->about.toHtmlEscaped() + "</p>");
        int column = 0;
        for (const int count :
             {score.errors, score.unconfirmed, score.fallbacks, score.partitions}) {
            item->setData(++column, Qt::DisplayRole, count);
            item->setTextAlignment(column, Qt::AlignCenter);
        }
        addTopLevelItem(item);
    }
}

} // namespace opmend
