#include "commandcontroller.h"

#include "core/commands/pipeline.h"
#include "core/commands/registry.h"
#include "core/partition/partfiles.h"
#include "filecontroller.h"
#include "widgets/dialogs/commandform.h"
#include "widgets/dialogs/previewdialog.h"
#include "widgets/dialogs/splitdialog.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QTimer>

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
    if (declaration.writes == CommandDeclaration::Writes::FolderOfParts)
        previewSplit(commands.back());
    else if (declaration.cut)
        extract(commands);
    else if (declaration.isPreviewed && commands.size() == 1)
        openPreview(declaration.title)->preview(commands.back());
    else
        m_session->edits()->run(commands);
}

PreviewDialog *CommandController::openPreview(const QString &title)
{
    auto *dialog = new PreviewDialog(title, m_session, m_window);
    // Queued, so that the preview has closed before a form blocks.
    connect(dialog, &PreviewDialog::nextStepRequested, this, [this](const Command &next) {
        QTimer::singleShot(0, this, [this, next] {
            if (findCommand(next.name)->cut)
                run({next});
            else
                ask(next);
        });
    });
    dialog->show();
    return dialog;
}

void CommandController::previewSplit(const Command &command)
{
    auto *dialog = new SplitDialog(m_session, command, m_window);
    connect(dialog, &SplitDialog::writingRequested, this, [this, dialog](const Proposal &proposal) {
        const QPointer<SplitDialog> open = dialog;
        const QString folder = QFileDialog::getExistingDirectory(
            m_window, tr("Folder for the Parts"), QFileInfo(m_session->document()->path()).path());
        if (folder.isEmpty() || !m_session->mayWrite(folder, FileRole::Model))
            return;
        if (holdsParts(folder)
            && QMessageBox::warning(
                   m_window, tr("Replace the Parts"),
                   tr("This folder holds the parts of an earlier split. Replace them?"),
                   QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel)
                   != QMessageBox::Yes)
            return;
        writeParts([proposal](const Cancellation &) { return proposal; }, folder);
        if (open)
            open->accept();
    });
    dialog->show();
}

void CommandController::extract(const Commands &commands)
{
    const QString path = QFileDialog::getSaveFileName(
        m_window, tr("Save the Part As"),
        QFileInfo(m_session->document()->path()).dir().filePath("part.onnx"),
        FileController::modelFilter());
    if (path.isEmpty() || !m_session->mayWrite(path, FileRole::Model))
        return;
    writeParts(
        [commands, model = m_session->document()->model()](const Cancellation &cancellation) {
            return perform(model, commands, {}, cancellation);
        },
        path);
}

void CommandController::writeParts(const Cutting &cut, const QString &path)
{
    using Outcome = std::pair<Parts, Delivery>;
    m_session->startTask(
        tr("Cutting and verifying…"),
        [=, files = m_session->document()->inputs(), options = m_session->verifier()->options()](
            const Cancellation &cancellation) -> Result<Outcome> {
            const Result<Proposal> proposal = cut(cancellation);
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
