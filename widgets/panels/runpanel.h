// The outputs of the last run, and its slowest nodes.
#pragma once

#include "core/analysis/names.h"
#include "core/runtime/trace/run.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace opmend {

class RunPanel : public QWidget
{
    Q_OBJECT

public:
    explicit RunPanel(const QList<QAction *> &tools, QWidget *parent = nullptr);

    void showReport(const Model &model, const RunReport &report);
    QSize sizeHint() const override { return {600, 110}; }

signals:
    void placeChosen(opmend::Place place);
    void valuesRequested(opmend::ValueId value);

private:
    QTreeWidget *m_tree;
    QLabel *m_summary = nullptr;
    std::map<const QTreeWidgetItem *, Place> m_places;
};

} // namespace opmend
