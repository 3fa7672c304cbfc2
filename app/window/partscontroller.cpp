#include "partscontroller.h"

#include "core/commands/assignments.h"
#include "core/io/files/save.h"
#include "core/partition/partfiles.h"
#include "filecontroller.h"
#include "widgets/dialogs/formdialog.h"

#include <QFileDialog>

namespace opmend {

PartsController::PartsController(Document *document, QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_window(window)
{}

void PartsController::splitForTarget()
{
    split(opmend::splitForTarget);
}

void PartsController::splitBySize()
{
    const auto lines = askForLines(
        m_window, tr("Split by Size"),
        tr("Each part holds its own weights and stays under this size."), {{tr("Size"), "2GB"}},
        [](const QStringList &size) { return parseByteCount(size[0]).map([](int64_t) {}); });
    if (lines)
        split([bytes = *parseByteCount(lines->first())](const Diagnosis &diagnosis) {
            return opmend::splitBySize(diagnosis, bytes);
        });
}

void PartsController::splitAfter(const std::vector<NodeId> &nodes)
{
    if (nodes.empty())
        emit m_document->message(Document::Tone::Warning, tr("Select the nodes to cut after."));
    else
        split([nodes](const Diagnosis &diagnosis) {
            return opmend::splitAfter(diagnosis, {nodes.begin(), nodes.end()});
        });
}

void PartsController::extract(const std::vector<NodeId> &nodes)
{
    if (nodes.empty()) {
        emit m_document->message(Document::Tone::Warning, tr("Select the nodes to extract."));
        return;
    }
    write(
        QFileDialog::getSaveFileName(m_window, tr("Save the Part As"),
                                     QFileInfo(m_document->path()).dir().filePath("part.onnx"),
                                     FileController::modelFilter()),
        false, [nodes](const Diagnosis &diagnosis) {
            return extractNodes(diagnosis, {nodes.begin(), nodes.end()}).map([](const Part &part) {
                return Parts{part};
            });
        });
}

void PartsController::split(const Splitter &splitter)
{
    write(QFileDialog::getExistingDirectory(m_window, tr("Folder for the Parts"),
                                            QFileInfo(m_document->path()).path()),
          true, splitter);
}

void PartsController::write(const QString &path, bool isFolder, const Splitter &splitter)
{
    using Message = std::pair<Document::Tone, QString>;
    if (path.isEmpty() || !m_document->diagnosis())
        return;
    m_document->startTask(
        tr("Cutting and verifying…"),
        [=, diagnosis = m_document->diagnosis(),
         inputs = m_document->inputOptions()](const Cancellation &cancellation) -> Message {
            const Result<Parts> parts = splitter(*diagnosis);
            if (!parts)
                return {Document::Tone::Failure, parts.error().message};
            const Verification proof =
                verifyParts(diagnosis->model, modelsOf(*parts),
                            {.inputs = inputs, .cancellation = cancellation});
            if (proof.status == Verification::Status::Failed || cancellation.isRequested())
                return {Document::Tone::Failure,
                        (cancellation.isRequested() ? tr("Cancelled.") : proof.text()) + ' '
                            + tr("Nothing was written.")};
            const auto ignore = [](const auto &) {};
            const Result<> saved =
                isFolder ? saveParts(*parts, path, cancellation).map(ignore)
                         : saveModel(parts->front().model, path, cancellation).map(ignore);
            if (!saved)
                return {Document::Tone::Failure, saved.error().message};
            return {Document::toneOf(proof),
                    tr("Wrote %n part(s) to %1. The first ends at %2.", nullptr, int(parts->size()))
                            .arg(path, parts->front().endNodes().join(", "))
                        + ' ' + proof.text()};
        },
        [this](const Message &result) { emit m_document->message(result.first, result.second); });
}

} // namespace opmend
