#include "filecontroller.h"

#include "core/base/textfile.h"
#include "core/session/examples.h"
#include "widgets/panels/banner.h"

#include <QEventLoop>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace opmend {

FileController::FileController(Session *session, Banner *banner, QWidget *window)
    : QObject(window)
    , m_session(session)
    , m_banner(banner)
    , m_window(window)
{
    connect(session->document(), &Document::opened, this, &FileController::rememberCurrent);
    connect(session->document(), &Document::saved, this, &FileController::rememberCurrent);
    connect(session->document(), &Document::changedOnDisk, this, &FileController::offerReloading);
}

QStringList FileController::recentFiles()
{
    QStringList paths = QSettings().value("recentFiles").toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

QString FileController::modelFilter()
{
    return tr("ONNX models (*.onnx);;All files (*)");
}

void FileController::reload()
{
    if (mayDiscard())
        m_session->document()->open(m_session->document()->path());
}

bool FileController::save()
{
    // An example is written afresh each time that it is opened.
    if (isExamplePath(m_session->document()->path()))
        return saveAs();
    if (!awaitProofs() || !confirmsDifferences())
        return false;
    waitForSave();
    if (m_session->document()->isChangedOnDisk() && QFileInfo::exists(m_session->document()->path())
        && !confirms(tr("Changed on Disk"),
                     tr("Another program has changed the file. Save over it all the same?")))
        return false;
    m_session->document()->save(m_session->document()->path());
    return true;
}

bool FileController::saveAs()
{
    if (!awaitProofs() || !confirmsDifferences())
        return false;
    const QString &current = m_session->document()->path();
    QFileDialog dialog(m_window, tr("Save Model As"),
                       isExamplePath(current) ? QDir::home().filePath(QFileInfo(current).fileName())
                                              : current,
                       modelFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("onnx");
    if (dialog.exec() != QDialog::Accepted)
        return false;
    waitForSave();
    m_session->document()->save(dialog.selectedFiles().value(0));
    return true;
}

bool FileController::mayDiscard()
{
    waitForSave();
    if (!m_session->document()->history().isModified())
        return true;
    QMessageBox question(
        QMessageBox::Warning, tr("Unsaved Edits"),
        tr("Save the edits to %1?").arg(QFileInfo(m_session->document()->path()).fileName()),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    if (answer == QMessageBox::Save && save())
        waitForSave();
    return answer == QMessageBox::Discard || !m_session->document()->history().isModified();
}

void FileController::saveRecipe()
{
    const QFileInfo model(m_session->document()->path());
    const QString path = QFileDialog::getSaveFileName(
        m_window, tr("Save Recipe"),
        model.dir().filePath(model.completeBaseName() + ".recipe.yaml"), tr("Recipes (*.yaml)"));
    Recipe recipe = m_session->document()->history().recipeFrom(0).shareable();
    recipe.model = model.fileName();
    if (!path.isEmpty() && m_session->mayWrite(path, FileRole::Recipe))
        m_session->messages()->reportWriting(path, writeFile(path, recipe.toYaml()));
}

void FileController::replayRecipe()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Replay Recipe"), QFileInfo(m_session->document()->path()).path(),
        tr("Recipes (*.yaml)"));
    if (path.isEmpty())
        return;
    const Result<Recipe> recipe = Recipe::load(path);
    if (!recipe)
        return m_session->messages()->fail(recipe.error());
    m_session->document()->noteInput(path, FileRole::Recipe);
    const auto replay = [this, steps = *recipe] { m_session->edits()->replay(steps); };
    const QStringList warnings = recipe->warnings();
    if (warnings.isEmpty())
        return replay();
    // Shown afterwards, they would give way to the proof of the first step.
    m_banner->showMessage(Tone::Warning, warnings.join('\n'));
    m_banner->addButton(tr("Replay All the Same"), replay);
}

void FileController::locateData()
{
    if (const QString path = QFileDialog::getOpenFileName(
            m_window, tr("Locate Data File"), QFileInfo(m_session->document()->path()).path());
        !path.isEmpty())
        m_session->edits()->run({{"locate-data", path}});
}

void FileController::offerReloading()
{
    m_banner->showMessage(
        Tone::Warning,
        tr("%1 has changed on disk.").arg(QFileInfo(m_session->document()->path()).fileName()));
    if (m_session->document()->history().position() > 0)
        m_banner->addButton(tr("Reload and Replay the Edits"), [this] {
            m_session->document()->open(m_session->document()->path(),
                                        m_session->document()->history().recipeFrom(0));
        });
    m_banner->addButton(tr("Reload"), [this] { reload(); });
}

bool FileController::confirms(const QString &title, const QString &question)
{
    return QMessageBox::warning(m_window, title, question, QMessageBox::Save | QMessageBox::Cancel,
                                QMessageBox::Cancel)
           == QMessageBox::Save;
}

bool FileController::awaitProofs()
{
    // Most proofs end so soon that a question would only flash.
    constexpr int quietMilliseconds = 400;
    QEventLoop loop;
    QTimer quiet;
    quiet.setSingleShot(true);
    quiet.start(quietMilliseconds);
    connect(&quiet, &QTimer::timeout, &loop, &QEventLoop::quit);
    connect(m_session, &Session::activityChanged, &loop, &QEventLoop::quit);
    while (m_session->awaitsEditOrProof() && quiet.isActive())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!m_session->awaitsEditOrProof())
        return true;

    QMessageBox question(
        QMessageBox::Information, tr("Waiting to Save"),
        tr("An edit is still being made or verified. Saving goes on as soon as that is done."),
        QMessageBox::Cancel, m_window);
    const QAbstractButton *saveNow =
        question.addButton(tr("Save &Without Waiting"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    bool hasWaited = false;
    connect(m_session, &Session::activityChanged, &question, [&] {
        hasWaited = !m_session->awaitsEditOrProof();
        if (hasWaited)
            question.accept();
    });
    question.exec();
    return hasWaited || question.clickedButton() == saveNow;
}

bool FileController::confirmsDifferences()
{
    const History &history = m_session->document()->history();
    const bool differs = std::ranges::any_of(history.appliedSteps(), [](const Step &step) {
        return step.verification && step.verification->status == Verification::Status::Failed;
    });
    return !differs
           || confirms(tr("Results Differ"),
                       tr("An edit has changed the model's results; the History panel "
                          "says which. Save all the same?"));
}

void FileController::waitForSave()
{
    QEventLoop loop;
    connect(m_session, &Session::activityChanged, &loop, &QEventLoop::quit);
    while (m_session->document()->isSaving())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
}

void FileController::rememberCurrent()
{
    if (isExamplePath(m_session->document()->path()))
        return;
    QStringList paths = QStringList{m_session->document()->path()} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recentFiles", paths.mid(0, 10));
}

} // namespace opmend
