#include "planlist.h"

#include "core/rewrite/registry.h"
#include "widgets/panels/rewritetitles.h"

#include <QHeaderView>

namespace opmend {

PlanList::PlanList(QWidget *parent)
    : QTreeWidget(parent)
{
    setAccessibleName(tr("Steps"));
    setHeaderLabels({tr("Step"), tr("Count")});
    setRootIsDecorated(false);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        if (item)
            emit stepChosen(m_values[m_kinds[indexOfTopLevelItem(item)]]);
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item) {
        const ChangeKind kind = m_kinds[indexOfTopLevelItem(item)];
        if (item->checkState(0) == Qt::Unchecked)
            m_leftOut.insert(kind);
        else
            std::erase_if(m_leftOut, [&](const ChangeKind &each) { return each.id == kind.id; });
        emit leftOutChanged();
    });
}

void PlanList::showEdit(const Edit &edit, bool isOptional)
{
    const QSignalBlocker blocker(this);
    clear();
    m_kinds.clear();
    m_values.clear();
    for (const auto &[value, kind] : edit.causes)
        m_values[kind].push_back(value);
    // By title, so that a step keeps its row when another is left out.
    std::map<ChangeKind, int> steps = edit.counts;
    for (const ChangeKind &kind : m_leftOut)
        steps.try_emplace(kind, 0);
    for (const auto &[kind, times] : steps)
        addStep(kind, times, isOptional);
}

void PlanList::addStep(const ChangeKind &kind, int times, bool isOptional)
{
    const Rewrite *rewrite = findRewrite(kind.id);
    const QString title =
        markedIfInexact(kind.title.text(), rewrite ? rewrite->exactness() : Exactness::Exact);
    m_kinds.push_back(kind);
    auto *item = new QTreeWidgetItem(this, {title, times > 0 ? QString("%L1").arg(times) : "–"});
    // A tree wraps its text, but does not make a row taller for that.
    const int room = parentWidget()->width() - 8 * fontMetrics().averageCharWidth() - 50;
    item->setText(0, fontMetrics().elidedText(title, Qt::ElideMiddle,
                                              title.count(' ') > 4 ? 3 * room : room));
    item->setSizeHint(
        0, fontMetrics().boundingRect(0, 0, room, 0, Qt::TextWordWrap, item->text(0)).size()
               + QSize(0, 6));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setToolTip(0, "<p>" + title.toHtmlEscaped() + "</p>");
    if (rewrite && isOptional)
        item->setCheckState(0, times > 0 ? Qt::Checked : Qt::Unchecked);
}

QStringList PlanList::leftOut() const
{
    QStringList ids;
    for (const ChangeKind &kind : m_leftOut)
        ids += kind.id;
    ids.removeDuplicates();
    return ids;
}

} // namespace opmend
