#include "workspace.h"

#include "activitybar.h"
#include "canvasmenus.h"
#include "core/session/recovery.h"
#include "targetselector.h"
#include "widgets/drawing/export.h"
#include "widgets/editors/configpanel.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/welcomepage.h"
#include "widgets/tensors/tensorspanel.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QStackedWidget>
#include <QToolBar>

namespace opmend {

Workspace::Workspace(std::shared_ptr<const Catalog> catalog, const Actions *actions,
                     QWidget *window)
    : QMainWindow(window)
    , m_actions(actions)
    , m_session(new Session(std::move(catalog), this))
    , m_pages(new QStackedWidget(this))
    , m_banner(new Banner(true, this))
    , m_graphView(new GraphView(this))
    , m_files(new FileController(m_session, m_banner, this))
    , m_commands(new CommandController(m_session, this))
    , m_edits(new EditController(m_session, m_commands, m_graphView, this))
    , m_model(new ModelController(m_session, m_commands, this))
    , m_runs(new RunController(this))
    , m_toolchain(new ToolchainController(this))
    , m_docks(this, window)
{
    setWindowFlags(Qt::Widget);
    new Recovery(m_session->document(), m_session->messages(), m_session);
    m_pages->addWidget(m_graphView);
    auto *column = new QVBoxLayout(new QWidget(this));
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);
    setCentralWidget(column->parentWidget());
    setStatusBar(new ActivityBar(m_session, m_graphView->canvas()));
    createToolBar();
    createDocks();
    connectCanvas();

    connect(m_session->document(), &Document::opened, this, &Workspace::showDocument);
    connect(m_session->document(), &Document::edited, m_banner, &QWidget::hide);
    connect(m_session->checker(), &Checker::diagnosisChanged, this,
            [this] { m_graphView->setDiagnosis(m_session->checker()->diagnosis()); });
    connect(m_session->messages(), &Messages::posted, this, [this](Tone tone, const QString &text) {
        if (tone == Tone::Plain)
            statusBar()->showMessage(text, 8000);
        else
            m_banner->showMessage(tone, text);
    });
}

void Workspace::createToolBar()
{
    QToolBar *tools = addToolBar(tr("Tools"));
    tools->setObjectName("tools");
    tools->setMovable(false);
    tools->toggleViewAction()->setVisible(false);
    tools->addActions({action("open"), action("save"), action("undo"), action("redo")});
    tools->addSeparator();

    auto *selector = new TargetSelector(m_session);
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
    tools->addActions({action("ask"), action("fix"), action("simplify"), action("verify")});
    connect(m_session->checker(), &Checker::diagnosisChanged, summary, [this, summary] {
        summary->setText(m_session->checker()->diagnosis()->summaryWithBasis());
    });
}

void Workspace::createDocks()
{
    for (const PanelDeclaration &declaration : allPanels())
        m_docks.add(declaration, declaration.create(*this));
    connect(this, &QMainWindow::tabifiedDockWidgetActivated, this, [this](const QDockWidget *dock) {
        if (isVisible() && underMouse())
            showPanel(dock->objectName());
    });
}

void Workspace::connectCanvas()
{
    m_graphView->canvas()->addActions(m_actions->ofCanvas());
    connect(m_graphView->loader(), &SceneLoader::failed, m_session->messages(), &Messages::fail);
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
    connect(m_session->document(), &Document::opened, page, &QObject::deleteLater);
}

void Workspace::showDocument()
{
    // A warning about a profile can come before the first model, and still holds.
    if (m_hasShownModel || m_banner->tone() == Tone::Failure)
        m_banner->hide();
    m_graphView->reset();
    m_pages->setCurrentWidget(m_graphView);
    if (!std::exchange(m_hasShownModel, true)) {
        m_docks.restore();
        m_docks["outline"]->hide();
        if (m_session->checker()->logText())
            showPanel("log");
        else
            showPanel(m_session->checker()->criteria().config ? "config" : "findings");
    }
    // The outline takes room from the graph, so only a large one gets it unasked.
    connect(
        m_graphView->loader(), &SceneLoader::shown, this,
        [this] {
            if (const Scopes &scopes = *m_graphView->scene()->scopes;
                scopes.isLarge() && scopes.size() > 1)
                m_docks["outline"]->show();
        },
        Qt::SingleShotConnection);
    m_graphView->setFocus();
}

void Workspace::showPanel(const QString &id)
{
    if (m_session->document()->isOpen())
        m_docks.show(id);
}

void Workspace::togglePanel(const QString &id)
{
    m_docks.toggle(id);
}

void Workspace::showValues(ValueId id)
{
    showPanel("tensors");
    panel<TensorsPanel>()->showValue(id);
}

void Workspace::exportPicture()
{
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Export Picture"), m_session->document()->path() + ".svg", pictureFileFilter());
    if (!path.isEmpty() && m_graphView->scene() && m_session->mayWrite(path))
        m_session->startTask(
            tr("Drawing…"),
            [path, picture = m_graphView->canvas()->picture()](const Cancellation &) {
                return opmend::exportPicture(picture, path).map([](double) {});
            },
            [this, path](const Result<> &written) {
                m_session->messages()->reportWriting(path, written);
            });
}

bool Workspace::isSettled() const
{
    return !m_session->isBusy() && !m_graphView->loader()->isLayingOut();
}

bool Workspace::mayClose()
{
    if (!m_files->mayDiscard() || !panel<ConfigPanel>()->mayDiscard())
        return false;
    if (m_session->document()->isOpen())
        m_docks.remember();
    return true;
}

} // namespace opmend
