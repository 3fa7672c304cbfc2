#include "devicecontroller.h"

#include "commandcontroller.h"
#include "filecontroller.h"
#include "workspace.h"

#include "core/analysis/detectorhead.h"
#include "core/base/paths.h"
#include "core/io/files/load.h"
#include "widgets/dialogs/adaptingforms.h"
#include "widgets/dialogs/handoverdialog.h"

#include <QFileDialog>
#include <QTimer>

namespace opmend {

DeviceController::DeviceController(Workspace *workspace)
    : QObject(workspace)
    , m_window(workspace)
    , m_session(workspace->session())
{}

void DeviceController::preprocess()
{
    const Model model = m_session->document()->model();
    const ImageSpec initial =
        ImageSpec::parse(m_session->testData()->choice().image).value_or(ImageSpec());
    preview(askForPreprocessing(m_window, model, initial));
}

void DeviceController::append()
{
    const DiagnosisPtr diagnosis = m_session->checker()->diagnosis();
    preview(askForAppendix(m_window, diagnosis->model,
                           findDetectorHead(diagnosis->model, *diagnosis->analysis).has_value()));
}

void DeviceController::chooseModelToMerge()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Merge With"), QFileInfo(m_session->document()->path()).path(),
        FileController::modelFilter());
    if (!path.isEmpty())
        merge(path);
}

void DeviceController::merge(const QString &path)
{
    m_session->startTask(
        tr("Reading %1…").arg(QFileInfo(path).fileName()),
        [path](const Cancellation &) { return loadModel(path); },
        [this, path](const Result<Model> &second) {
            if (!second)
                return m_session->messages()->fail(second.error());
            // The recipe and the recovery file read it again.
            m_session->document()->noteInput(path);
            // Later, so that the task has ended before the form blocks.
            QTimer::singleShot(0, this, [this, path, second = *second] {
                const Model first = m_session->document()->model();
                preview(askForConnections(m_window, first, second, absolutePath(path)));
            });
        });
}

void DeviceController::handOver()
{
    if (m_session->checker()->criteria().target)
        (new HandoverDialog(m_session, m_window))->show();
    else
        m_session->messages()->post(Tone::Warning,
                                    tr("Choose the target to hand the model over to."));
}

void DeviceController::preview(const std::optional<Command> &command)
{
    if (command)
        m_window->commands()->run({*command});
}

} // namespace opmend
