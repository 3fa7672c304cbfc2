#include "filecontroller.h"

#include "core/base/textfile.h"
#include "core/session/examples.h"
#include "widgets/panels/banner.h"

#include <QEventLoop>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace opmend {

FileController::FileController(Document *document, Banner *banner, QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_banner(banner)
    , m_window(window)
{
    connect(document, &Document::opened, this, &FileController::rememberCurrent);
    connect(document, &Document::saved, this, &FileController::rememberCurrent);
    connect(document, &Document::changedOnDisk, this, &FileController::offerReloading);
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
        m_document->open(m_document->path());
}

bool FileController::save()
{
    // An example is written afresh each time that it is opened.
    if (isExamplePath(m_document->path()))
        return saveAs();
    if (!confirmsDifferences())
        return false;
    waitForSave();
    if (m_document->isChangedOnDisk() && QFileInfo::exists(m_document->path())
        && !confirms(tr("Changed on Disk"),
                     tr("Another program has changed the file. Save over it all the same?")))
        return false;
    m_document->save(m_document->path());
    return true;
}

bool FileController::saveAs()
{
    if (!confirmsDifferences())
        return false;
    const QString &current = m_document->path();
    QFileDialog dialog(m_window, tr("Save Model As"),
                       isExamplePath(current) ? QDir::home().filePath(QFileInfo(current).fileName())
                                              : current,
                       modelFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("onnx");
    if (dialog.exec() != QDialog::Accepted)
        return false;
    waitForSave();
    m_document->save(dialog.selectedFiles().value(0));
    return true;
}

bool FileController::mayDiscard()
{
    waitForSave();
    if (!m_document->history().isModified())
        return true;
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Edits"),
                         tr("Save the edits to %1?").arg(QFileInfo(m_document->path()).fileName()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    if (answer == QMessageBox::Save && save())
        waitForSave();
    return answer == QMessageBox::Discard || !m_document->history().isModified();
}

void FileController::saveRecipe()
{
    const QFileInfo model(m_document->path());
    const QString path = QFileDialog::getSaveFileName(
        m_window, tr("Save Recipe"),
        model.dir().filePath(model.completeBaseName() + ".recipe.yaml"), tr("Recipes (*.yaml)"));
    Recipe recipe = m_document->history().recipeFrom(0).shareable();
    recipe.model = model.fileName();
    if (!path.isEmpty())
        m_document->reportWriting(path, writeFile(path, recipe.toYaml()));
}

void FileController::replayRecipe()
{
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Replay Recipe"),
                                     QFileInfo(m_document->path()).path(), tr("Recipes (*.yaml)"));
    if (path.isEmpty())
        return;
    if (const Result<Recipe> recipe = Recipe::load(path))
        m_document->replay(*recipe);
    else
        emit m_document->message(Document::Tone::Failure, recipe.error().message);
}

void FileController::locateData()
{
    if (const QString path = QFileDialog::getOpenFileName(m_window, tr("Locate Data File"),
                                                          QFileInfo(m_document->path()).path());
        !path.isEmpty())
        m_document->run({{"locate-data", path}});
}

void FileController::offerReloading()
{
    m_banner->showMessage(
        Document::Tone::Warning,
        tr("%1 has changed on disk.").arg(QFileInfo(m_document->path()).fileName()));
    if (m_document->history().position() > 0)
        m_banner->addButton(tr("Reload and Replay the Edits"), [this] {
            m_document->open(m_document->path(), m_document->history().recipeFrom(0));
        });
    m_banner->addButton(tr("Reload"), [this] { reload(); });
}

bool FileController::confirms(const QString &title, const QString &question)
{
    return QMessageBox::warning(m_window, title, question, QMessageBox::Save | QMessageBox::Cancel,
                                QMessageBox::Cancel)
           == QMessageBox::Save;
}

bool FileController::confirmsDifferences()
{
    const History &history = m_document->history();
    const bool differs = std::ranges::any_of(
        std::span(history.steps()).first(history.position()), [](const Step &step) {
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
    connect(m_document, &Document::activityChanged, &loop, &QEventLoop::quit);
    while (m_document->isSaving())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
}

void FileController::rememberCurrent()
{
    if (isExamplePath(m_document->path()))
        return;
    QStringList paths = QStringList{m_document->path()} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recentFiles", paths.mid(0, 10));
}

} // namespace opmend
