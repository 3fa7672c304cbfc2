// The model's inputs, outputs, imports, properties and metadata, edited in place.
#pragma once

#include "core/session/session.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace opmend {

class InterfacePanel : public QWidget
{
    Q_OBJECT

public:
    explicit InterfacePanel(Session *session, QWidget *parent = nullptr);
    QSize sizeHint() const override { return {600, 110}; }

signals:
    void additionRequested(const QString &command);
    void placeChosen(opmend::Place place);

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Section { Inputs, Outputs, Imports, Properties, Metadata };

    void fill();
    void commit(QTreeWidgetItem *item, int column);
    void removeCurrent();
    void moveCurrent(int direction);

    Session *m_session;
    QTreeWidget *m_tree;
    uint64_t m_revision = 0;
};

} // namespace opmend
