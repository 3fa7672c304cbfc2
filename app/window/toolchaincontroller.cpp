#include "toolchaincontroller.h"

#include "core/base/textfile.h"
#include "core/commands/pipeline.h"
#include "core/session/preferences.h"
#include "widgets/editors/logpanel.h"
#include "widgets/panels/attemptspanel.h"
#include "workspace.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace opmend {
namespace {

/// A function that any thread may call, for as long as it likes, and that calls the panel on its
/// own.
template<typename Panel, typename... Arguments>
std::function<void(Arguments...)> forwardedTo(Panel *panel, void (Panel::*method)(Arguments...))
{
    return [panel = QPointer(panel), method](Arguments... arguments) {
        QMetaObject::invokeMethod(qApp, [=] {
            if (panel)
                (panel->*method)(arguments...);
        });
    };
}

Tone toneOf(const Answer &answer)
{
    if (answer.status == Answer::Status::TimedOut)
        return Tone::Warning;
    return answer.isAccepted() ? Tone::Success : Tone::Failure;
}

} // namespace

ToolchainController::ToolchainController(Workspace *workspace)
    : QObject(workspace)
    , m_workspace(workspace)
    , m_session(workspace->session())
{
    connect(m_session->document(), &Document::opened, this, [this] {
        m_isAsking = false;
        m_smallestFailing.reset();
    });
}

RunObserver ToolchainController::observer() const
{
    auto *attempts = m_workspace->panel<AttemptsPanel>();
    return {forwardedTo(attempts, &AttemptsPanel::addRun),
            forwardedTo(attempts, &AttemptsPanel::endRun),
            forwardedTo(m_workspace->panel<LogPanel>(), &LogPanel::append)};
}

template<typename Outcome>
void ToolchainController::inquire(
    const QString &activity, const std::function<Result<Outcome>(Inquiry &)> &work,
    const std::function<void(const Outcome &, const QString &, int)> &done)
{
    struct Report
    {
        Outcome outcome;
        Toolchain toolchain;
        int runs = 0;
    };
    const ProfilePtr target = m_session->checker()->criteria().target;
    if (!target)
        return m_session->messages()->post(Tone::Warning, tr("Choose a target first."));
    const auto inThread =
        [work, target, catalog = m_session->catalog(), observer = observer(),
         inputs = m_session->verifier()->inputs(),
         preferences = Preferences::load()](const Cancellation &cancellation) -> Result<Report> {
        const Result<Toolchain> toolchain = preferences.toolchainFor(*target, cancellation);
        if (!toolchain)
            return failure(toolchain.error().reworded(
                toolchain.error().message + ' '
                + tr("Say where it is under Toolchains, in File › Preferences.")));
        Examiner examiner(*toolchain, {.observer = observer, .cancellation = cancellation});
        Inquiry inquiry(examiner, *catalog, target, inputs);
        return work(inquiry).map([&](const Outcome &outcome) {
            return Report{outcome, *toolchain, examiner.runCount()};
        });
    };
    const auto whenDone = [this, done](const Result<Report> &report) {
        m_isAsking = false;
        if (report) {
            const QString untried =
                report->toolchain.caveat().isEmpty() ? "" : " (" + tr("untried adapter") + ')';
            return done(report->outcome, report->toolchain.title() + untried, report->runs);
        }
        m_workspace->panel<AttemptsPanel>()->setSummary(report.error().message);
        m_session->messages()->warn(report.error());
    };
    const bool wasAsking = std::exchange(m_isAsking, true);
    if (!m_session->startTask(activity, inThread, whenDone)) {
        m_isAsking = wasAsking;
        return;
    }
    m_workspace->banner()->hide();
    m_workspace->panel<AttemptsPanel>()->begin(activity);
    m_workspace->showPanel("attempts");
}

void ToolchainController::showHearing(const Hearing &hearing, const QString &toolchain, int runs)
{
    m_session->checker()->setHearing(hearing);
    m_workspace->panel<AttemptsPanel>()->setSummary(
        Tr::tr("%1, after %n run(s): %2", nullptr, runs).arg(toolchain, hearing.answer.title()));
}

void ToolchainController::ask()
{
    inquire<Hearing>(
        tr("Asking the toolchain…"),
        [model = m_session->document()->model()](Inquiry &inquiry) {
            return askAbout(inquiry, model);
        },
        [this](const Hearing &hearing, const QString &toolchain, int runs) {
            showHearing(hearing, toolchain, runs);
            if (!hearing.answer.isAccepted() || hearing.answer.hostNodeCount() > 0)
                m_workspace->showPanel("problems");
            m_session->messages()->post(toneOf(hearing.answer),
                                        toolchain + ": " + hearing.answer.text());
        });
}

void ToolchainController::fix()
{
    using Outcome = std::pair<LoopResult, Learned>;
    const LoopOptions options{
        .verification = VerificationOptions{m_session->verifier()->inputs()},
        .applied = forwardedTo(m_workspace->panel<AttemptsPanel>(), &AttemptsPanel::addChange)};
    inquire<Outcome>(
        tr("Mending with the toolchain…"),
        [options, model = m_session->document()->model()](Inquiry &inquiry) {
            return fixUntilAccepted(inquiry, model, options).map([&](const LoopResult &result) {
                completeLessons(inquiry, model);
                return Outcome(result, Learned::from(inquiry));
            });
        },
        [this](const Outcome &outcome, const QString &toolchain, int runs) {
            Proposal proposal = outcome.first.proposal;
            const Answer &answer = outcome.first.hearing.answer;
            m_learned = outcome.second;
            m_smallestFailing = outcome.first.smallestFailing;
            proposal.edit.notes.prepend(toolchain + ": " + answer.text());
            if (proposal.edit.isEmpty())
                m_session->messages()->post(toneOf(answer), proposal.edit.remarks().join(' '));
            else
                m_session->edits()->apply(proposal);
            if (m_session->document()->model().revision() == proposal.result().revision())
                showHearing(outcome.first.hearing, toolchain, runs);
        });
}

QString ToolchainController::chooseProfilePath()
{
    const ProfilePtr &target = m_session->checker()->criteria().target;
    if (const Result<> allowed = checkInheritable(target, *m_session->catalog()); !allowed) {
        m_session->messages()->warn(allowed.error());
        return {};
    }
    QDir().mkpath(Catalog::defaultUserFolder());
    const QString name = "my-" + (target ? target->id : "toolchain") + ".yaml";
    const QString path = QFileDialog::getSaveFileName(
        m_workspace, tr("Save the Profile As"), QDir(Catalog::defaultUserFolder()).filePath(name),
        tr("Profiles (*.yaml)"));
    return !path.isEmpty() && m_session->mayWrite(path) ? path : QString();
}

void ToolchainController::probe()
{
    QMessageBox question(
        QMessageBox::Question, tr("Probe"),
        tr("Opmend gives the toolchain small models, and writes its answers as a profile. Every "
           "operator takes a few thousand runs. You can stop at any time, and go on later with the "
           "same file."),
        QMessageBox::Cancel, m_workspace);
    const QAbstractButton *ofModel =
        question.addButton(tr("This &Model's Forms"), QMessageBox::AcceptRole);
    question.addButton(tr("&Every Operator"), QMessageBox::AcceptRole);
    const QString path = question.exec() == QMessageBox::Cancel ? QString() : chooseProfilePath();
    if (path.isEmpty())
        return;
    std::vector<Model> models;
    if (question.clickedButton() == ofModel)
        models.push_back(m_session->document()->model());
    inquire<ProbeResult>(
        tr("Probing the toolchain…"),
        [=](Inquiry &inquiry) {
            return probeToolchain(inquiry, models, path).and_then([&](const ProbeResult &result) {
                return writeFile(path, result.profile).map([&] { return result; });
            });
        },
        [this, path](const ProbeResult &result, const QString &, int runs) {
            m_workspace->panel<AttemptsPanel>()->setSummary(result.text(runs));
            m_session->messages()->post(result.isComplete ? Tone::Success : Tone::Warning,
                                        tr("Wrote %1.").arg(path) + ' ' + result.text(runs));
            if (const Result<ProfilePtr> written = m_session->catalog()->find(path);
                written && result.isComplete)
                m_session->checker()->setTarget(*written);
        });
}

void ToolchainController::saveProfile()
{
    if (const QString path = chooseProfilePath(); !path.isEmpty())
        m_session->messages()->reportWriting(path, writeFile(path, m_learned->profileFor(path)));
}

void ToolchainController::saveFailingModel()
{
    const QString path = QFileDialog::getSaveFileName(
        m_workspace, tr("Save the Smallest Failing Model As"),
        QFileInfo(m_session->document()->path()).dir().filePath("failing.onnx"),
        FileController::modelFilter());
    if (path.isEmpty() || !m_session->mayWrite(path))
        return;
    m_session->startTask(
        tr("Saving…"),
        [path, model = *m_smallestFailing](const Cancellation &cancellation) {
            return writeProposal(Proposal::none(model), path, cancellation)
                .map([](const Written &) {});
        },
        [this, path](const Result<> &written) {
            m_session->messages()->reportWriting(path, written);
        });
}

} // namespace opmend
