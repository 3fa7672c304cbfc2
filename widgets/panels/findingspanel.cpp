#include "findingspanel.h"

#include "findingsmodel.h"
#include "fixbuttons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTreeView>

namespace opmend {

FindingsPanel::FindingsPanel(QWidget *parent)
    : QWidget(parent)
    , m_model(new FindingsModel(this))
    , m_tree(new QTreeView(this))
    , m_emptyNote(new QLabel(this))
    , m_buttons(new QVBoxLayout)
{
    m_tree->setAccessibleName(tr("Findings"));
    m_tree->setModel(m_model);
    m_tree->setUniformRowHeights(true);
    m_tree->setHeaderHidden(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setColumnWidth(FindingsModel::PlaceColumn, 280);
    m_tree->setColumnWidth(FindingsModel::BasisColumn,
                           fontMetrics().horizontalAdvance(basisTitle(true) + "MM"));
    m_emptyNote->setAlignment(Qt::AlignCenter);
    m_emptyNote->setTextFormat(Qt::PlainText);
    m_emptyNote->setWordWrap(true);
    auto *fixes = new QWidget;
    fixes->setLayout(m_buttons);
    fixes->setFixedWidth(230);
    fixes->setAutoFillBackground(true);
    fixes->setBackgroundRole(QPalette::Base);
    m_buttons->setContentsMargins(6, 4, 6, 4);
    auto *columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->addWidget(m_tree, 1);
    columns->addWidget(m_emptyNote, 1);
    columns->addWidget(fixes);
    columns->setSpacing(0);

    const auto choose = [this](const QModelIndex &index) {
        showFixes(index);
        if (index.isValid())
            emit findingChosen(*m_model->findingsAt(index).front());
    };
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, choose);
    connect(m_tree, &QTreeView::clicked, this, choose);
}

void FindingsPanel::setDiagnosis(const DiagnosisPtr &diagnosis)
{
    m_model->setDiagnosis(diagnosis);
    const bool isEmpty = m_model->rowCount() == 0;
    m_tree->setVisible(!isEmpty);
    m_emptyNote->setVisible(isEmpty);
    m_emptyNote->setText(diagnosis ? tr("No findings. %1.").arg(diagnosis->summary()) : QString());
    showFixes({});
}

void FindingsPanel::step(int direction)
{
    QModelIndex next = m_model->index(0, 0);
    if (const QModelIndex current = m_tree->currentIndex().siblingAtColumn(0); current.isValid()) {
        const QModelIndex group = current.parent().isValid() ? current.parent() : current;
        const QModelIndex sibling =
            m_model->index((group == current ? 0 : current.row()) + direction, 0, group);
        next = sibling.isValid()
                   ? sibling
                   : m_model->index(
                         (group.row() + direction + m_model->rowCount()) % m_model->rowCount(), 0);
    }
    m_tree->setCurrentIndex(next);
}

void FindingsPanel::showFixes(const QModelIndex &index)
{
    clearLayout(m_buttons);
    addFixButtons(m_buttons, m_model->findingsAt(index),
                  [this](const Command &command) { emit commandRequested(command); });
    m_buttons->parentWidget()->setVisible(!m_buttons->isEmpty());
    m_buttons->addStretch();
}

} // namespace opmend
