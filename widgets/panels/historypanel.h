// The steps since opening, with the proof of each. Clicking one goes to that state.
#pragma once

#include "core/session/session.h"

#include <QTreeWidget>

namespace opmend {

class HistoryPanel : public QTreeWidget
{
    Q_OBJECT

public:
    explicit HistoryPanel(Session *session, QWidget *parent = nullptr);
    QSize sizeHint() const override { return {600, 110}; }

signals:
    void comparisonRequested(size_t position);
    void recipeRequested();

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void fill();

    Session *m_session;
};

} // namespace opmend
