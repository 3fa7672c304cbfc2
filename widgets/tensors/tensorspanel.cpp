#include "tensorspanel.h"

#include "constantsmodel.h"
#include "core/io/files/npy.h"
#include "core/model/queries.h"
#include "core/runtime/trace/run.h"
#include "tensorview.h"
#include "widgets/panels/toolpanel.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QToolBar>
#include <QTreeView>

namespace opmend {

TensorsPanel::TensorsPanel(Session *session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_constants(new ConstantsModel(this))
    , m_sorted(new QSortFilterProxyModel(this))
    , m_table(new QTreeView)
    , m_view(new TensorView)
{
    m_sorted->setSourceModel(m_constants);
    m_sorted->setSortRole(ConstantsModel::sortRole);
    m_sorted->setFilterKeyColumn(-1);
    m_sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_table->setAccessibleName(tr("Constants"));
    m_table->setModel(m_sorted);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setTextElideMode(Qt::ElideLeft);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->header()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    int column = 0;
    for (const int letters : {26, 10, 12, 12, 36, 36})
        m_table->setColumnWidth(column++, letters * fontMetrics().averageCharWidth());

    auto *splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(m_view);
    splitter->setSizes({400, 600});
    m_title = arrangeUnderTools(this, createTools(), splitter);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                if (const ValueId id =
                        index.isValid() ? m_constants->valueAt(m_sorted->mapToSource(index).row())
                                        : m_value;
                    id != m_value) {
                    showValue(id);
                    emit placeChosen({{}, id});
                }
            });
    connect(m_view, &TensorView::elementEdited, this, [this](qint64 position, const QString &text) {
        m_session->edits()->run(
            {{"set-element", text, {}, {m_value}, {{"index", QString::number(position)}}}});
    });
    connect(session->document(), &Document::opened, this, [this] { m_value = {}; });
    connect(session->document(), &Document::historyChanged, this, qOverload<>(&QWidget::update));
}

QToolBar *TensorsPanel::createTools()
{
    auto *tools = new QToolBar;
    auto *filter = new QLineEdit;
    filter->setPlaceholderText(tr("Filter"));
    filter->setAccessibleName(tr("Filter"));
    filter->setClearButtonEnabled(true);
    filter->setFixedWidth(180);
    connect(filter, &QLineEdit::textChanged, m_sorted,
            &QSortFilterProxyModel::setFilterFixedString);
    tools->addWidget(filter);

    QAction *heatMap = tools->addAction(tr("Heat Map"));
    heatMap->setObjectName("heatMap");
    heatMap->setCheckable(true);
    connect(heatMap, &QAction::toggled, m_view, &TensorView::setShowsHeatMap);
    QAction *copying = tools->addAction(tr("Copy"), this, &TensorsPanel::copy);
    copying->setObjectName("copyValues");
    copying->setShortcut(QKeySequence::Copy);
    copying->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_view->addAction(copying);
    const QString files = tr("NumPy arrays (*.npy)");
    tools->addAction(tr("Import…"), this, [=, this] {
        if (m_value)
            importFrom(QFileDialog::getOpenFileName(
                this, tr("Import Values"), QFileInfo(m_session->document()->path()).path(), files));
    });
    tools->addAction(tr("Export…"), this, [=, this] {
        if (m_view->tensor())
            exportTo(QFileDialog::getSaveFileName(
                this, tr("Export Values"),
                QFileInfo(m_session->document()->path()).dir().filePath("tensor.npy"), files));
    });
    return tools;
}

// A dock behind another tab counts as visible, but is not painted.
void TensorsPanel::paintEvent(QPaintEvent *)
{
    if (m_revision != m_session->document()->model().revision())
        QMetaObject::invokeMethod(this, &TensorsPanel::refresh, Qt::QueuedConnection);
}

void TensorsPanel::refresh()
{
    const Model &model = m_session->document()->model();
    if (m_revision != model.revision())
        showValue(model.contains(m_value) ? m_value : ValueId());
}

void TensorsPanel::showValue(ValueId id)
{
    const Model model = m_session->document()->model();
    m_revision = model.revision();
    m_constants->setModel(model);
    m_value = model.contains(id) ? id : ValueId();
    m_computing.cancel();
    m_table->setCurrentIndex(
        m_sorted->mapFromSource(m_constants->index(m_constants->rowOf(id), 0)));

    const QString name = m_value ? display(model.value(id).name) : tr("Choose a constant.");
    const auto present = [this, name](const TensorPtr &tensor, bool isEditable,
                                      const QString &note) {
        m_title->setText(tensor ? display(tensor->type().text()) + "  " + name : name);
        m_view->setTensor(tensor, isEditable, note);
    };
    const TensorPtr held = heldTensor(model, m_value);
    present(held, true, m_value && !held ? tr("Running…") : QString());
    if (m_value && !held) {
        m_computing.start(
            [=, inputs = m_session->verifier()->inputs()](const Cancellation &cancellation) {
                return computeTensor(model, id, {.inputs = inputs, .cancellation = cancellation});
            },
            [present](const Result<TensorPtr> &tensor) {
                present(tensor.value_or(nullptr), false,
                        tensor ? QString() : tensor.error().message);
            });
    }
}

void TensorsPanel::importFrom(const QString &path)
{
    if (path.isEmpty())
        return;
    m_session->document()->noteInput(path);
    m_session->edits()->run({{"set-constant", {}, {}, {m_value}, {{"file", path}}}});
}

void TensorsPanel::exportTo(const QString &path)
{
    if (path.isEmpty() || !m_session->mayWrite(path))
        return;
    m_exporting.start(
        [tensor = m_view->tensor(), path](const Cancellation &) { return saveNpy(tensor, path); },
        [this, path](const Result<> &written) {
            m_session->messages()->reportWriting(path, written);
        });
}

void TensorsPanel::copy()
{
    if (const Result<QString> text = m_view->text())
        QApplication::clipboard()->setText(*text);
    else
        m_session->messages()->warn(text.error());
}

} // namespace opmend
