#include "commandcontroller.h"

#include "core/commands/pipeline.h"
#include "core/commands/registry.h"
#include "core/partition/partfiles.h"
#include "filecontroller.h"
#include "widgets/dialogs/commandform.h"
#include "widgets/dialogs/previewdialog.h"

#include <QDir>
#include <QFileDialog>

namespace opmend {

CommandController::CommandController(Session *session, QWidget *window)
    : QObject(window)
    , m_session(session)
    , m_window(window)
{}

void CommandController::ask(const Command &command)
{
    if (findCommand(command.name)->isPreviewed)
        run({command});
    else if (const std::optional<Command> answered = askForCommand(m_window, command))
        run({*answered});
}

void CommandController::run(const Commands &commands)
{
    const CommandDeclaration &declaration = *findCommand(commands.back().name);
    if (declaration.cut) {
        if (const QString path = askForPath(declaration);
            !path.isEmpty() && m_session->mayWrite(path, FileRole::Model))
            writeParts(commands, path);
    } else if (declaration.isPreviewed) {
        auto *dialog = new PreviewDialog(declaration.title, m_session, m_window);
        dialog->show();
        dialog->preview(commands);
    } else {
        m_session->edits()->run(commands);
    }
}

QString CommandController::askForPath(const CommandDeclaration &declaration) const
{
    const QDir folder = QFileInfo(m_session->document()->path()).dir();
    if (declaration.writes == CommandDeclaration::Writes::FolderOfParts)
        return QFileDialog::getExistingDirectory(m_window, tr("Folder for the Parts"),
                                                 folder.path());
    return QFileDialog::getSaveFileName(m_window, tr("Save the Part As"),
                                        folder.filePath("part.onnx"),
                                        FileController::modelFilter());
}

void CommandController::writeParts(const Commands &commands, const QString &path)
{
    using Outcome = std::pair<Parts, Delivery>;
    m_session->startTask(
        tr("Cutting and verifying…"),
        [=, model = m_session->document()->model(), criteria = m_session->checker()->criteria(),
         files = m_session->document()->inputs(), options = m_session->verifier()->options()](
            const Cancellation &cancellation) -> Result<Outcome> {
            const Result<Proposal> proposal = perform(model, commands, criteria, cancellation);
            if (!proposal)
                return failure(proposal.error());
            if (proposal->writes == CommandDeclaration::Writes::FolderOfParts) {
                if (const Result<> allowed = checkPartsFolder(path, proposal->parts.size(), files);
                    !allowed)
                    return failure(allowed.error());
            }
            return verifyAndWrite(*proposal, path, options.under(cancellation))
                .map([&](const Delivery &delivery) { return Outcome(proposal->parts, delivery); });
        },
        [this, path](const Result<Outcome> &outcome) {
            if (!outcome) {
                m_session->messages()->fail(outcome.error());
                return;
            }
            const auto &[parts, delivery] = *outcome;
            const QString proof = delivery.verification.text();
            const QString wrote =
                tr("Wrote %n part(s) to %1. The first ends at %2.", nullptr, int(parts.size()))
                    .arg(path, parts.front().endNodes().join(", "));
            const QStringList sentences =
                delivery.written ? QStringList{wrote, proof} + delivery.written->warnings
                                 : QStringList{proof, tr("Nothing was written.")};
            m_session->messages()->post(toneOf(delivery.verification), sentences.join(' '));
        });
}

} // namespace opmend
