// The tree of scopes beside a large graph.
#pragma once

#include <QTreeView>

namespace opmend {

class GraphView;
class OutlineModel;

/// The scopes of the graph that is shown. A click goes to one; a double click or Enter collapses or
/// expands it on the canvas.
class OutlinePanel : public QTreeView
{
    Q_OBJECT

public:
    explicit OutlinePanel(GraphView *view, QWidget *parent = nullptr);
    QSize sizeHint() const override { return {220, 400}; }

private:
    void refresh();

    GraphView *m_view;
    OutlineModel *m_model;
    QSet<QString> m_expanded; ///< By path, which outlasts edits.
};

} // namespace opmend
