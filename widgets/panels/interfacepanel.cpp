#include "interfacepanel.h"

#include "toolpanel.h"

#include <QLabel>
#include <QToolBar>
#include <QTreeWidget>

namespace opmend {
namespace {

constexpr int sectionRole = Qt::UserRole;
constexpr int keyRole = Qt::UserRole + 1; ///< A value's ID, or the name as it was.

ValueId valueOf(const QTreeWidgetItem *item)
{
    return {item->data(0, keyRole).toUInt()};
}

} // namespace

InterfacePanel::InterfacePanel(Session *session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_tree(new QTreeWidget)
{
    m_tree->setAccessibleName(tr("Interface"));
    m_tree->setColumnCount(2);
    m_tree->setColumnWidth(0, 320);
    m_tree->setHeaderHidden(true);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);

    auto *tools = new QToolBar;
    for (const auto &[command, text] : {std::pair("add-input", tr("Add Input…")),
                                        {"add-output", tr("Add Output…")},
                                        {"set-import", tr("Add Import…")},
                                        {"set-metadata", tr("Add Metadata…")}})
        tools->addAction(text, this, [this, name = command] { emit additionRequested(name); });
    tools->addSeparator();
    tools->addAction(tr("Remove"), this, &InterfacePanel::removeCurrent)
        ->setObjectName("removeRow");
    tools->addAction(tr("Up"), this, [this] { moveCurrent(-1); })->setObjectName("moveUp");
    tools->addAction(tr("Down"), this, [this] { moveCurrent(1); });
    arrangeUnderTools(this, tools, m_tree)
        ->setText(tr("Double-click a name or a value to change it."));

    connect(m_tree, &QTreeWidget::itemChanged, this, &InterfacePanel::commit);
    connect(m_tree, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem *item) {
        if (item->parent() && item->data(0, sectionRole).toInt() <= Outputs)
            emit placeChosen({{}, valueOf(item)});
    });
    // Also after a refusal, which must put the old text back.
    connect(session, &Session::activityChanged, this, &InterfacePanel::fill, Qt::QueuedConnection);
    connect(session->document(), &Document::historyChanged, this, &InterfacePanel::fill,
            Qt::QueuedConnection);
}

void InterfacePanel::showEvent(QShowEvent *)
{
    fill();
}

void InterfacePanel::fill()
{
    const Model &model = m_session->document()->model();
    if (!isVisible() || !m_session->document()->isOpen() || m_session->edits()->isBusy()
        || std::exchange(m_revision, model.revision()) == model.revision())
        return;
    const QString current = m_tree->currentItem() ? m_tree->currentItem()->text(0) : QString();
    const QSignalBlocker blocker(m_tree);
    m_tree->clear();
    for (const QString &title :
         {tr("Inputs"), tr("Outputs"), tr("Opset imports"), tr("Properties"), tr("Metadata")})
        (new QTreeWidgetItem(m_tree, {title}))->setExpanded(true);
    const auto addRow = [&](Section section, const std::string &name, const std::string &text,
                            const QVariant &key = {}) {
        auto *item =
            new QTreeWidgetItem(m_tree->topLevelItem(section), {display(name), display(text)});
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(0, sectionRole, section);
        item->setData(0, keyRole, key.isValid() ? key : display(name));
        if (item->text(0) == current)
            m_tree->setCurrentItem(item);
    };

    const ModelHeader &header = model.header();
    const Graph &main = model.graph(model.mainGraph());
    for (const Section side : {Inputs, Outputs}) {
        for (const Declaration &each : side == Inputs ? main.inputs : main.outputs)
            addRow(side, model.value(each.value).name, each.type.text(), each.value.index);
    }
    for (const OpsetImport &opset : header.opsets)
        addRow(Imports, opset.domain.empty() ? "ai.onnx" : opset.domain,
               std::to_string(opset.version));
    addRow(Properties, "ir_version", std::to_string(header.irVersion));
    addRow(Properties, "graph_name", main.name);
    addRow(Properties, "producer_name", header.producerName);
    addRow(Properties, "producer_version", header.producerVersion);
    addRow(Properties, "doc_string", header.description);
    for (const KeyValue &entry : header.metadata)
        addRow(Metadata, entry.key, entry.value);
}

void InterfacePanel::commit(QTreeWidgetItem *item, int column)
{
    const int section = item->data(0, sectionRole).toInt();
    const QString former = item->data(0, keyRole).toString();
    const QMap<int, QString> commandsBySection{
        {Imports, "set-import"}, {Metadata, "set-metadata"}, {Properties, "set-property"}};
    const QString name = commandsBySection.value(section);
    Commands commands{
        {name, item->text(0), {}, {}, {{section == Imports ? "version" : "value", item->text(1)}}}};
    if (section <= Outputs)
        commands = {{column == 0 ? "rename-tensor" : "retype",
                     item->text(column).trimmed(),
                     {},
                     {valueOf(item)}}};
    else if (column == 0 && section != Properties)
        commands.insert(commands.begin(), {name, former});
    m_revision = 0;
    m_session->edits()->run(commands);
}

void InterfacePanel::removeCurrent()
{
    const QTreeWidgetItem *item = m_tree->currentItem();
    const int section = item && item->parent() ? item->data(0, sectionRole).toInt() : Properties;
    if (section <= Outputs)
        m_session->edits()->run(
            {{section == Inputs ? "remove-input" : "remove-output", {}, {}, {valueOf(item)}}});
    else if (section != Properties)
        m_session->edits()->run(
            {{section == Imports ? "set-import" : "set-metadata", item->text(0)}});
}

void InterfacePanel::moveCurrent(int direction)
{
    const QTreeWidgetItem *item = m_tree->currentItem();
    const int section = item && item->parent() ? item->data(0, sectionRole).toInt() : Properties;
    const int position = m_tree->currentIndex().row() + direction;
    if (section <= Outputs && position >= 0 && position < item->parent()->childCount())
        m_session->edits()->run({{section == Inputs ? "move-input" : "move-output",
                                  QString::number(position),
                                  {},
                                  {valueOf(item)}}});
}

} // namespace opmend
