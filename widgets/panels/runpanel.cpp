#include "runpanel.h"

#include "core/model/queries.h"
#include "core/view/texts.h"
#include "toolpanel.h"

#include <QLabel>
#include <QToolBar>
#include <QTreeWidget>

namespace opmend {

RunPanel::RunPanel(const QList<QAction *> &tools, QWidget *parent)
    : QWidget(parent)
    , m_tree(new QTreeWidget)
{
    m_tree->setAccessibleName(tr("Results of the run"));
    m_tree->setColumnCount(3);
    m_tree->setColumnWidth(0, 360);
    m_tree->setColumnWidth(1, 200);
    m_tree->setHeaderHidden(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    auto *bar = new QToolBar;
    bar->addActions(tools);
    m_summary = arrangeUnderTools(this, bar, m_tree);
    m_summary->setText(tr("Runs the model in ONNX Runtime, on random inputs or yours."));

    connect(m_tree, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem *item) { emit placeChosen(m_places[item]); });
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem *item) {
        if (m_places[item].value)
            emit valuesRequested(m_places[item].value);
    });
}

void RunPanel::showReport(const Model &model, const RunReport &report)
{
    constexpr size_t mostNodes = 30;
    m_summary->setText(report.text());
    m_tree->clear();
    m_places.clear();
    if (report.hasFailed())
        return;
    auto *outputs =
        new QTreeWidgetItem(m_tree, {tr("Outputs"), {}, tr("Double-click one for its values.")});
    for (const Declaration &output : model.graph(model.mainGraph()).outputs) {
        if (const auto found = report.outputs.find(model.value(output.value).name);
            found != report.outputs.end()) {
            const QStringList row{display(found->first), display(found->second->type().text()),
                                  rangeText(report.summaries.at(found->first))};
            m_places[new QTreeWidgetItem(outputs, row)] = {{}, output.value};
        }
    }
    auto *slowest = new QTreeWidgetItem(m_tree, {tr("Slowest nodes")});
    for (const NodeId id : slowestNodes(model, report.observation, mostNodes))
        m_places[new QTreeWidgetItem(
            slowest, {nodeLabel(model, id), display(model.node(id).op),
                      durationText(report.observation.microseconds.at(id))})] = {id};
    m_tree->expandAll();
}

} // namespace opmend
