#include "mainwindow.h"

#include "core/samples/samplefile.h"
#include "core/session/examples.h"
#include "core/session/recovery.h"
#include "core/view/filenames.h"
#include "menus.h"
#include "mergezone.h"
#include "widgets/editors/configpanel.h"
#include "widgets/editors/logpanel.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/welcomepage.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QFileInfo>
#include <QMimeData>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>
#include <QTimer>

namespace opmend {

MainWindow::MainWindow(std::shared_ptr<const Catalog> catalog)
    : m_catalog(std::move(catalog))
    , m_menus(new Menus(this))
    , m_recoveryOffer(new Banner(true))
    , m_tabs(new QTabWidget)
    , m_mergeZone(new MergeZone(this))
{
    setAcceptDrops(true);
    m_tabs->setDocumentMode(true);
    m_tabs->setTabBarAutoHide(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->setElideMode(Qt::ElideMiddle);
    m_tabs->setUsesScrollButtons(true);
    auto *column = new QVBoxLayout(new QWidget(this));
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tabs, 1);
    setCentralWidget(column->parentWidget());
    // The frame needs room too.
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize((screen()->availableSize() - QSize(4, 32)).boundedTo({1500, 950}));

    addWelcomeTab();
    column->insertWidget(0, m_recoveryOffer);
    m_recoveryOffer->hide();
    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::refresh);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, &MainWindow::closeTab);
    refresh();
}

Workspace *MainWindow::workspace() const
{
    return qobject_cast<Workspace *>(m_tabs->currentWidget());
}

Workspace *MainWindow::workspaceAt(int index) const
{
    return qobject_cast<Workspace *>(m_tabs->widget(index));
}

Workspace *MainWindow::createWorkspace()
{
    auto *created = new Workspace(m_catalog, m_menus->actions(), this);
    if (workspace())
        created->session()->checker()->setTarget(session()->checker()->criteria().target);
    connect(created->session()->document(), &Document::historyChanged, this, &MainWindow::refresh);
    connect(created->session(), &Session::activityChanged, m_menus, &Menus::refresh);
    connect(created->graphView()->selection(), &Selection::changed, m_menus, &Menus::refresh);
    connect(created->graphView()->loader(), &SceneLoader::detailChanged, m_menus, &Menus::refresh);
    return created;
}

void MainWindow::addWelcomeTab()
{
    auto *welcome = new WelcomePage;
    welcome->setRecentFiles(FileController::recentFiles());
    connect(welcome, &WelcomePage::openRequested, this, &MainWindow::chooseAndOpen);
    connect(welcome, &WelcomePage::fileChosen, this, &MainWindow::open);
    connect(welcome, &WelcomePage::exampleChosen, this, &MainWindow::openExample);
    Workspace *empty = createWorkspace();
    empty->showWelcome(welcome);
    m_tabs->addTab(empty, {});
}

Session *MainWindow::vacantSession()
{
    if (!session()->document()->isOpen() && !session()->isBusy())
        return session();
    // It becomes a tab only if its model opens; until then, the current one speaks for it.
    Workspace *pending = createWorkspace();
    pending->hide();
    pending->resize(workspace()->size());
    Session *vacant = pending->session();
    const auto relay = connect(
        vacant->messages(), &Messages::posted, this,
        [this](Tone tone, const QString &text) { workspace()->banner()->showMessage(tone, text); });
    const auto drop =
        connect(vacant->document(), &Document::openingFailed, pending, &QObject::deleteLater);
    connect(
        vacant->document(), &Document::opened, this,
        [=, this] {
            disconnect(relay);
            disconnect(drop);
            m_tabs->setCurrentIndex(m_tabs->addTab(pending, {}));
            pending->graphView()->setFocus();
        },
        Qt::SingleShotConnection);
    return vacant;
}

void MainWindow::open(const QString &path)
{
    for (int index = 0; index < m_tabs->count(); ++index) {
        const Document *other = workspaceAt(index)->session()->document();
        if (other->isOpen() && QFileInfo::exists(path)
            && QFileInfo(other->path()) == QFileInfo(path))
            return m_tabs->setCurrentIndex(index);
    }
    vacantSession()->document()->open(path);
}

void MainWindow::chooseAndOpen()
{
    for (const QString &path : QFileDialog::getOpenFileNames(
             this, tr("Open Model"), QFileInfo(FileController::recentFiles().value(0)).path(),
             FileController::modelFilter()))
        open(path);
}

void MainWindow::openExample(const QString &id)
{
    const std::vector<Example> examples = allExamples();
    const Result<QString> path = writeExample(id);
    if (!path)
        return workspace()->banner()->showMessage(Tone::Failure, path.error().message);
    Session *vacant = vacantSession();
    vacant->checker()->setTarget(
        m_catalog->find(std::ranges::find(examples, id, &Example::id)->target).value_or(nullptr));
    vacant->document()->open(*path);
}

void MainWindow::openLog(const QString &path)
{
    workspace()->panel<LogPanel>()->open(path);
    workspace()->showPanel("log");
}

void MainWindow::openConfig(const QString &path)
{
    workspace()->panel<ConfigPanel>()->open(path);
    workspace()->showPanel("config");
}

void MainWindow::offerRecovery()
{
    const std::vector<Recovery::Orphan> orphans = Recovery::orphans();
    QStringList names;
    for (const Recovery::Orphan &orphan : orphans)
        names += QFileInfo(orphan.recipe.model).fileName();
    if (orphans.empty())
        return;
    m_recoveryOffer->showMessage(
        Tone::Warning, tr("Opmend ended with unsaved edits to %1.").arg(names.join(", ")));
    m_recoveryOffer->addButton(tr("Restore"), [this, orphans] {
        for (const Recovery::Orphan &orphan : orphans)
            orphan.restoreIn(vacantSession()->document());
    });
    m_recoveryOffer->addButton(
        tr("Discard"), [orphans] { std::ranges::for_each(orphans, &Recovery::Orphan::discard); });
}

void MainWindow::closeTab(int index)
{
    m_tabs->setCurrentIndex(index);
    Workspace *closing = workspace();
    if (!closing->mayClose())
        return;
    if (m_tabs->count() == 1)
        addWelcomeTab();
    m_tabs->removeTab(m_tabs->indexOf(closing));
    closing->deleteLater();
}

void MainWindow::closeCurrentTab()
{
    closeTab(m_tabs->currentIndex());
}

void MainWindow::stepTab(int direction)
{
    m_tabs->setCurrentIndex((m_tabs->currentIndex() + direction + m_tabs->count())
                            % m_tabs->count());
}

bool MainWindow::isSettled() const
{
    return std::ranges::all_of(findChildren<Workspace *>(), &Workspace::isSettled);
}

void MainWindow::refresh()
{
    if (!workspace())
        return;
    QStringList paths;
    for (int index = 0; index < m_tabs->count(); ++index)
        paths += workspaceAt(index)->session()->document()->path();
    const QStringList names = distinctFileNames(paths);
    for (int index = 0; index < m_tabs->count(); ++index) {
        const Document *each = workspaceAt(index)->session()->document();
        const QString name = each->isOpen() ? names[index] : tr("Welcome");
        m_tabs->setTabText(index, QString(name).replace('&', "&&")
                                      + (each->history().isModified() ? " •" : ""));
        m_tabs->setTabToolTip(index, "<nobr>" + each->path().toHtmlEscaped() + "</nobr>");
    }
    setWindowTitle(session()->document()->isOpen() ? names[m_tabs->currentIndex()] + "[*] – Opmend"
                                                   : "Opmend");
    setWindowModified(session()->document()->history().isModified());
    m_menus->refresh();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    for (int index = 0; index < m_tabs->count(); ++index) {
        Workspace *each = workspaceAt(index);
        if (each->session()->document()->history().isModified())
            m_tabs->setCurrentIndex(index);
        if (!each->mayClose())
            return event->ignore();
    }
    QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (std::ranges::any_of(urls, &QUrl::isLocalFile))
        event->acceptProposedAction();
    if (urls.size() == 1 && urls[0].toLocalFile().endsWith(".onnx", Qt::CaseInsensitive)
        && workspace()->action("merge")->isEnabled())
        m_mergeZone->offerOn(workspace()->graphView());
}

void MainWindow::dragMoveEvent(QDragMoveEvent *event)
{
    m_mergeZone->aimAt(event->position().toPoint());
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent *)
{
    m_mergeZone->hide();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls())
        paths += url.toLocalFile();
    const bool merges = m_mergeZone->aimAt(event->position().toPoint());
    m_mergeZone->hide();
    if (merges)
        return workspace()->device()->merge(paths.first());
    // A data file that comes with its model is not meant to be opened.
    const bool hasModel = !paths.filter(QRegularExpression("\\.onnx$")).isEmpty();
    const bool takesSamples = !hasModel && workspace()->session()->document()->isOpen();
    QStringList samples;
    for (const QString &path : std::as_const(paths)) {
        const QString suffix = QFileInfo(path).suffix().toLower();
        if (suffix == "log" || suffix == "txt")
            openLog(path);
        else if (suffix == "yaml" || suffix == "yml")
            openConfig(path);
        else if (takesSamples && (isSampleFile(path) || QFileInfo(path).isDir()))
            samples += path;
        else if (!path.isEmpty() && (suffix == "onnx" || !hasModel))
            open(path);
    }
    // Later, or the program that the files come from would wait for the form.
    if (!samples.isEmpty())
        QTimer::singleShot(0, workspace(),
                           [w = workspace(), samples] { w->model()->chooseTestInputs(samples); });
}

} // namespace opmend
