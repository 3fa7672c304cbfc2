#include "workspace.h"

#include "activitybar.h"
#include "canvasmenus.h"
#include "core/session/recovery.h"
#include "targetselector.h"
#include "widgets/drawing/export.h"
#include "widgets/editors/configpanel.h"
#include "widgets/editors/logpanel.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/findingspanel.h"
#include "widgets/panels/welcomepage.h"
#include "widgets/tensors/tensorspanel.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

namespace opmend {

Workspace::Workspace(std::shared_ptr<const Catalog> catalog, QWidget *window)
    : QMainWindow(window)
    , m_window(window)
    , m_document(new Document(std::move(catalog), this))
    , m_pages(new QStackedWidget(this))
    , m_banner(new Banner(true, this))
    , m_graphView(new GraphView(this))
    , m_findings(new FindingsPanel(this))
    , m_log(new LogPanel(m_document, this))
    , m_config(new ConfigPanel(m_document, this))
    , m_tensors(new TensorsPanel(m_document, this))
    , m_files(new FileController(m_document, m_banner, this))
    , m_commands(new CommandController(m_document, this))
    , m_edits(new EditController(m_document, m_commands, m_graphView, this))
    , m_model(new ModelController(m_document, m_commands, this))
    , m_runs(new RunController(this))
{
    setWindowFlags(Qt::Widget);
    new Recovery(m_document, m_document);
    m_pages->addWidget(m_graphView);
    auto *column = new QVBoxLayout(new QWidget(this));
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);
    setCentralWidget(column->parentWidget());
    setStatusBar(new ActivityBar(m_document, m_graphView->canvas()));
    createToolBar();
    createDocks();
    connectCanvas();

    connect(m_document, &Document::opened, this, &Workspace::showDocument);
    connect(m_document, &Document::edited, m_banner, &QWidget::hide);
    connect(m_document, &Document::diagnosisChanged, this, [this] {
        m_findings->setDiagnosis(m_document->diagnosis());
        m_graphView->setDiagnosis(m_document->diagnosis());
    });
    connect(m_document, &Document::message, this, [this](Document::Tone tone, const QString &text) {
        if (tone == Document::Tone::Plain)
            statusBar()->showMessage(text, 8000);
        else
            m_banner->showMessage(tone, text);
    });
}

QAction *Workspace::action(const QString &name) const
{
    return m_window->findChild<QAction *>(name);
}

void Workspace::createToolBar()
{
    QToolBar *tools = addToolBar(tr("Tools"));
    tools->setObjectName("tools");
    tools->setMovable(false);
    tools->toggleViewAction()->setVisible(false);
    tools->addActions({action("open"), action("save"), action("undo"), action("redo")});
    tools->addSeparator();

    auto *selector = new TargetSelector(m_document);
    auto *label = new QLabel(tr("&Target:"));
    auto *summary = new QLabel;
    label->setBuddy(selector);
    label->setMargin(4);
    summary->setObjectName("summary");
    summary->setIndent(10);
    summary->setTextFormat(Qt::PlainText);
    summary->setMinimumWidth(40);
    summary->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    tools->addWidget(label);
    tools->addWidget(selector);
    tools->addWidget(summary);
    tools->addActions({action("fix"), action("simplify"), action("verify")});
    connect(m_document, &Document::diagnosisChanged, summary,
            [this, summary] { summary->setText(m_document->diagnosis()->summary()); });
}

void Workspace::connectCanvas()
{
    for (QAction *each : m_window->findChildren<QAction *>(Qt::FindDirectChildrenOnly)) {
        if (each->shortcutContext() == Qt::WidgetShortcut)
            m_graphView->canvas()->addAction(each);
    }
    connect(m_graphView->canvas(), &Canvas::menuRequested, this,
            [this](QPoint position) { showContextMenu(*this, position); });
    connect(m_graphView, &GraphView::connectionDropped, this,
            [this](ValueId source, const Scene::Box *target, QPoint position) {
                showConnectionMenu(*this, source, target, position);
            });
    connect(m_graphView, &GraphView::editRequested, m_edits, &EditController::editSelection);
}

void Workspace::showWelcome(WelcomePage *page)
{
    m_pages->setCurrentIndex(m_pages->addWidget(page));
    connect(m_document, &Document::opened, page, &QObject::deleteLater);
}

void Workspace::showDocument()
{
    m_banner->hide();
    m_graphView->reset();
    m_findings->setDiagnosis(nullptr);
    m_pages->setCurrentWidget(m_graphView);
    if (!std::exchange(m_hasShownModel, true)) {
        for (QDockWidget *dock : std::as_const(m_docks))
            dock->show();
        if (!restoreState(QSettings().value("docks").toByteArray()))
            resizeDocks({m_docks["findings"]}, {std::max(m_window->height() / 7, 100)},
                        Qt::Vertical);
        m_docks["outline"]->hide();
        showPanel(m_document->logText()           ? "log"
                  : m_document->criteria().config ? "config"
                                                  : "findings");
    }
    // The outline takes room from the graph, so only a large one gets it unasked.
    connect(
        m_graphView, &GraphView::pictureChanged, this,
        [this] {
            if (const Scopes &scopes = *m_graphView->scene()->scopes;
                scopes.isLarge() && scopes.size() > 1)
                m_docks["outline"]->show();
        },
        Qt::SingleShotConnection);
    m_graphView->setFocus();
}

void Workspace::showValues(ValueId id)
{
    showPanel("tensors");
    m_tensors->showValue(id);
}

void Workspace::exportPicture()
{
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Export Picture"), m_document->path() + ".svg", pictureFileFilter());
    if (!path.isEmpty() && m_graphView->scene())
        m_document->startTask(
            tr("Drawing…"),
            [path, picture = m_graphView->canvas()->picture()](const Cancellation &) {
                return opmend::exportPicture(picture, path).map([](double) {});
            },
            [this, path](const Result<> &written) { m_document->reportWriting(path, written); });
}

bool Workspace::isSettled() const
{
    return m_document->activity().isEmpty() && !m_graphView->isLayingOut();
}

bool Workspace::mayClose()
{
    if (!m_files->mayDiscard() || !m_config->mayDiscard())
        return false;
    if (m_document->isOpen())
        QSettings().setValue("docks", saveState());
    return true;
}

} // namespace opmend
