#include "workspace.h"

#include "activitybar.h"
#include "canvasmenus.h"
#include "core/session/recovery.h"
#include "toolbar.h"
#include "widgets/dialogs/picturepath.h"
#include "widgets/drawing/export.h"
#include "widgets/editors/configpanel.h"
#include "widgets/editors/markededitor.h"
#include "widgets/editors/textpanel.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/welcomepage.h"
#include "widgets/tensors/tensorspanel.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMessageBox>
#include <QPointer>
#include <QStackedWidget>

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
    , m_model(new ModelController(this))
    , m_device(new DeviceController(this))
    , m_runs(new RunController(this))
    , m_accuracy(new AccuracyController(this))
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
    addToolBar(new ToolBar(this));
    createDocks();
    connectCanvas();

    connect(m_session->document(), &Document::opened, this, &Workspace::showDocument);
    connect(m_session->document(), &Document::edited, m_banner, &QWidget::hide);
    connect(m_session->checker(), &Checker::diagnosisChanged, this,
            [this] { m_graphView->setDiagnosis(m_session->checker()->diagnosis()); });
    connect(m_session->checker(), &Checker::explanationChanged, this, [this] {
        m_graphView->loader()->setExplanation(m_session->checker()->explanation());
        chooseLeftPanel();
    });
    connect(m_graphView->loader(), &SceneLoader::shown, this, &Workspace::chooseLeftPanel);
    connect(m_session->messages(), &Messages::posted, this, [this](Tone tone, const QString &text) {
        if (tone == Tone::Plain)
            statusBar()->showMessage(text, 8000);
        else
            m_banner->showMessage(tone, text);
    });
}

void Workspace::createDocks()
{
    auto *bar = new ActivityBar(m_session, m_graphView->canvas());
    setStatusBar(bar);
    for (const PanelDeclaration &declaration : allPanels()) {
        m_docks.add(declaration, declaration.create(*this));
        if (declaration.area != Qt::BottomDockWidgetArea)
            continue;
        QAbstractButton *button = bar->addDrawerButton(m_docks[declaration.id]);
        connect(button, &QAbstractButton::clicked, this,
                [this, id = declaration.id] { togglePanel(id); });
        connect(m_session->document(), &Document::opened, button,
                [button] { button->setEnabled(true); });
    }
}

void Workspace::connectCanvas()
{
    m_graphView->addTools({action("hideClutter"), action("showNames"), action("collapseAll"),
                           action("expandAll"), action("zoomOut"), action("zoomIn"),
                           action("fit")});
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
}

void Workspace::showDocument()
{
    // A warning about a profile can come before the first model, and still holds.
    if (m_hasShownModel || m_banner->tone() == Tone::Failure)
        m_banner->hide();
    m_graphView->reset();
    // The welcome page goes at once, or its width would squeeze the docks.
    if (QWidget *welcome = m_pages->widget(1)) {
        m_pages->removeWidget(welcome);
        welcome->deleteLater();
        m_pages->updateGeometry();
        centralWidget()->layout()->activate();
    }
    m_hasShownModel = true;
    arrangePanels();
    m_graphView->setFocus();
}

void Workspace::showEvent(QShowEvent *event)
{
    QMainWindow::showEvent(event);
    arrangePanels();
}

/// Once there is a model, and the tab has its size: before that, docks would be squeezed.
void Workspace::arrangePanels()
{
    if (!m_hasShownModel || !isVisible() || std::exchange(m_isArranged, true))
        return;
    m_docks.restore();
    if (m_session->checker()->logText())
        showPanel("log");
    else if (m_session->checker()->criteria().config)
        showPanel("config");
    layout()->activate();
}

/// The outline for a model that is only looked at, and the problems as soon as there are any.
void Workspace::chooseLeftPanel()
{
    const ExplanationPtr &explanation = m_session->checker()->explanation();
    if (!explanation || !m_graphView->scene() || !m_isArranged)
        return;
    const bool isJudged = explanation->diagnosis->criteria.target || !explanation->causes.empty();
    const std::optional<bool> wasJudged = std::exchange(m_isJudged, isJudged);
    if (isJudged && wasJudged == false)
        m_docks["problems"]->raise();
    else if (!isJudged && !wasJudged && m_graphView->scene()->scopes->size() > 1)
        m_docks["outline"]->raise();
}

void Workspace::showPanel(const QString &id)
{
    if (m_session->document()->isOpen())
        keepingFocusInSight([&] { m_docks.show(id); });
}

void Workspace::togglePanel(const QString &id)
{
    keepingFocusInSight([&] { m_docks.toggle(id); });
}

/// Qt would hand the keyboard from a panel that hides to whichever control comes next.
void Workspace::keepingFocusInSight(const std::function<void()> &change)
{
    const QPointer<QWidget> holder = window()->focusWidget();
    change();
    layout()->activate();
    if (holder && isAncestorOf(holder) && !m_docks.isInSight(holder))
        m_graphView->setFocus();
}

void Workspace::showValues(ValueId id)
{
    showPanel("tensors");
    panel<TensorsPanel>()->showValue(id);
}

void Workspace::exportPicture()
{
    const QString path =
        askForPicturePath(this, tr("Export Picture"), m_session->document()->path() + ".svg");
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

bool Workspace::mayIgnoreDrafts()
{
    const bool isInInspector = panel<Inspector>()->hasDrafts();
    if (!isInInspector && !panel<TextPanel>()->editor()->isModified())
        return true;
    showPanel(isInInspector ? "inspector" : "text");
    return QMessageBox::warning(
               this, tr("Edit Not Applied"),
               tr("An edit that you have typed is not applied yet, so the model lacks it."),
               QMessageBox::Ignore | QMessageBox::Cancel, QMessageBox::Cancel)
           == QMessageBox::Ignore;
}

bool Workspace::mayClose()
{
    if (!mayIgnoreDrafts() || !m_files->mayDiscard() || !panel<ConfigPanel>()->mayDiscard())
        return false;
    if (m_session->document()->isOpen())
        m_docks.remember();
    return true;
}

} // namespace opmend
