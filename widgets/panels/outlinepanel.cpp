#include "outlinepanel.h"

#include "outlinemodel.h"
#include "widgets/canvas/graphview.h"

#include <QHeaderView>

namespace opmend {

OutlinePanel::OutlinePanel(GraphView *view, QWidget *parent)
    : QTreeView(parent)
    , m_view(view)
    , m_model(new OutlineModel(this))
{
    setAccessibleName(tr("Outline"));
    setModel(m_model);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setHeaderHidden(true);
    setIndentation(12);
    setExpandsOnDoubleClick(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(OutlineModel::NameColumn, QHeaderView::Stretch);
    setColumnWidth(OutlineModel::VerdictColumn, fontMetrics().horizontalAdvance("00,000") + 34);

    const auto pathOf = [this](const QModelIndex &index) {
        return display((*m_view->scene()->scopes)[int(index.internalId())].path);
    };
    connect(this, &QTreeView::expanded, this,
            [=, this](const QModelIndex &index) { m_expanded += pathOf(index); });
    connect(this, &QTreeView::collapsed, this,
            [=, this](const QModelIndex &index) { m_expanded -= pathOf(index); });
    connect(this, &QTreeView::clicked, view, [view](const QModelIndex &index) {
        view->navigator()->revealScope(int(index.internalId()));
    });
    connect(this, &QTreeView::activated, view, [view](const QModelIndex &index) {
        view->navigator()->toggleScope(int(index.internalId()));
    });
    connect(view->loader(), &SceneLoader::shown, this, &OutlinePanel::refresh);
    connect(view->selection(), &Selection::changed, this, [this](Place place) {
        if (!m_view->scene())
            m_model->setScene(nullptr, nullptr);
        else if (place.node)
            setCurrentIndex(m_model->indexOf(m_view->scene()->scopes->innermost(place.node)));
    });
}

void OutlinePanel::refresh()
{
    m_model->setScene(m_view->scene(), m_view->diagnosis());
    const Scopes &scopes = *m_view->scene()->scopes;
    for (int scope = 1; scope < int(scopes.size()); ++scope) {
        // The trunk starts open, so that the layers show.
        const bool isTrunk = scopes[scope].operators > scopes[0].operators / 2;
        if (isTrunk || (!m_expanded.isEmpty() && m_expanded.contains(display(scopes[scope].path))))
            expand(m_model->indexOf(scope));
    }
}

} // namespace opmend
