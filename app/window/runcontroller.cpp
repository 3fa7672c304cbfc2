#include "runcontroller.h"

#include "core/partition/reduction.h"
#include "core/session/preferences.h"
#include "widgets/dialogs/preferencesdialog.h"
#include "widgets/drawing/report.h"
#include "widgets/editors/logpanel.h"
#include "widgets/panels/runpanel.h"
#include "workspace.h"

#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace opmend {

RunController::RunController(Workspace *workspace)
    : QObject(workspace)
    , m_workspace(workspace)
    , m_document(workspace->document())
{
    connect(m_document, &Document::opened, this, [this] { m_reduced.reset(); });
}

void RunController::run(bool traces)
{
    const Model model = m_document->history().model();
    m_document->startTask(
        traces ? tr("Tracing…") : tr("Running…"),
        [=, inputs = m_document->inputOptions()](const Cancellation &cancellation) {
            return runModel(model, {inputs, traces, true, cancellation});
        },
        [=, this](const Result<RunReport> &report) {
            if (!report) {
                emit m_document->message(Document::Tone::Warning, report.error().message);
                return;
            }
            const Findings &findings = report->observation.findings;
            m_workspace->findChild<RunPanel *>()->showReport(model, *report);
            m_workspace->showPanel(findings.empty() ? "run" : "findings");
            m_document->setObservation(std::make_shared<Observation>(report->observation));
            if (!findings.empty())
                m_workspace->graphView()->reveal({findings.front().node});
            const QString outcome = !findings.empty() ? tr("See the findings.")
                                    : traces          ? tr("The trace has found nothing.")
                                                      : QString();
            emit m_document->message(!report->problem.isEmpty() ? Document::Tone::Failure
                                     : findings.empty()         ? Document::Tone::Success
                                                                : Document::Tone::Warning,
                                     report->text() + ' '
                                         + (report->problem.isEmpty() ? outcome : QString()));
        });
}

Toolchain RunController::toolchain() const
{
    const ProfilePtr &target = m_document->criteria().target;
    return target ? Preferences::load().toolchainFor(target->id) : Toolchain();
}

void RunController::askToolchain()
{
    if (!m_document->criteria().target) {
        emit m_document->message(Document::Tone::Warning, tr("Choose a target first."));
        return;
    }
    if (toolchain().command.isEmpty())
        editPreferences(m_workspace, m_document->catalog()->all(), m_document->criteria().target);
    if (toolchain().command.isEmpty())
        return;

    m_document->setLog({});
    m_workspace->showPanel("log");
    m_workspace->log()->append("$ " + toolchain().command.join(' ').toUtf8() + '\n');
    const auto show = [panel = QPointer(m_workspace->log())](const QByteArray &output) {
        QMetaObject::invokeMethod(qApp, [=] {
            if (panel)
                panel->append(output);
        });
    };
    m_document->startTask(
        tr("Asking the toolchain…"),
        [show, tool = toolchain(), model = m_document->history().model()](
            const Cancellation &cancellation) { return tool.run(model, cancellation, show); },
        [this](const Result<Toolchain::Outcome> &outcome) {
            if (outcome)
                m_document->setLog(outcome->output);
            emit m_document->message(!outcome               ? Document::Tone::Warning
                                     : outcome->hasFailed() ? Document::Tone::Failure
                                                            : Document::Tone::Success,
                                     outcome ? outcome->text() : outcome.error().message);
        });
}

void RunController::reduce()
{
    QMessageBox question(
        QMessageBox::Question, tr("Reduce"),
        tr("Opmend looks for a smallest part of the model that fails in the same way. Who judges?"),
        QMessageBox::Cancel, m_workspace);
    question.setCheckBox(new QCheckBox(tr("Save random &weights in place of the real ones")));
    const QAbstractButton *runtime = question.addButton("ONNX &Runtime", QMessageBox::AcceptRole);
    question.addButton(tr("The Target's &Toolchain"), QMessageBox::AcceptRole)
        ->setEnabled(!toolchain().command.isEmpty());
    if (question.exec() == QMessageBox::Cancel)
        return;
    const QString path =
        QFileDialog::getSaveFileName(m_workspace, tr("Save the Reduced Model As"),
                                     QFileInfo(m_document->path()).dir().filePath("reduced.onnx"),
                                     FileController::modelFilter());
    if (path.isEmpty())
        return;

    const ReductionOptions options{question.clickedButton() == runtime ? Toolchain() : toolchain(),
                                   m_document->inputOptions(), question.checkBox()->isChecked()};
    m_document->startTask(
        tr("Reducing…"),
        [=, model = m_document->history().model()](const Cancellation &cancellation) {
            return reduceModel(model,
                               {options.judge, options.inputs, options.hidesWeights, cancellation})
                .and_then([&](const Reduction &reduction) {
                    return writeProposal(Proposal::none(reduction.model), path, cancellation)
                        .map([&](const Written &) { return reduction; });
                });
        },
        [this, path](const Result<Reduction> &reduction) {
            if (reduction)
                m_reduced = reduction->model;
            emit m_document->message(reduction ? Document::Tone::Success : Document::Tone::Warning,
                                     reduction ? tr("Wrote %1.").arg(path) + ' ' + reduction->text()
                                               : reduction.error().message);
        });
}

void RunController::report()
{
    const QString withReduced = tr("Archive with the reduced model (*.zip)");
    QFileDialog dialog(m_workspace, tr("Write Report"),
                       QFileInfo(m_document->path()).dir().filePath("report.html"));
    dialog.setNameFilters(
        QStringList{tr("Page (*.html)"), tr("Archive with the whole model (*.zip)"), withReduced}
            .first(m_reduced ? 3 : 2));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    // The whole model goes out only if it was asked for.
    const bool attachesReduced =
        m_reduced && dialog.selectedNameFilter() != dialog.nameFilters().at(1);
    m_document->startTask(
        tr("Writing the report…"),
        [path, modelPath = m_document->path(), history = m_document->history(),
         criteria = m_document->criteria(), inputs = m_document->inputOptions(),
         log = m_document->logText(),
         attached = attachesReduced ? m_reduced : std::nullopt](const Cancellation &cancellation) {
            Report gathered =
                Report::gather(modelPath, history, criteria,
                               RunOptions{.inputs = inputs, .cancellation = cancellation});
            gathered.log = log ? log->bytes() : QByteArray();
            gathered.attached = attached;
            return gathered.write(path, cancellation);
        },
        [this, path](const Result<> &written) { m_document->reportWriting(path, written); });
}

} // namespace opmend
