#include "document.h"

#include "core/commands/pipeline.h"
#include "core/commands/proof.h"
#include "core/io/files/load.h"
#include "core/io/files/save.h"
#include "core/io/openfile.h"
#include "core/rewrite/offers.h"

#include <QFileInfo>

namespace opmend {

Document::Tone Document::toneOf(const Verification &verification)
{
    constexpr std::array tones{Tone::Success, Tone::Warning, Tone::Failure};
    return tones[size_t(verification.status)];
}

Document::Document(std::shared_ptr<const Catalog> catalog, QObject *parent)
    : QObject(parent)
    , m_catalog(std::move(catalog))
{
    connect(&m_watch, &FileWatch::changed, this, [this] {
        if (!isSaving())
            emit changedOnDisk();
    });
}

QString Document::activity() const
{
    if (m_loading.isRunning())
        return tr("Opening…");
    if (m_saving.isRunning())
        return tr("Saving…");
    if (m_planning.isRunning())
        return tr("Editing…");
    if (m_task.isRunning())
        return m_taskActivity;
    if (m_checking.isRunning() || m_readingLog.isRunning())
        return tr("Checking…");
    return m_verifying.isRunning() ? tr("Verifying…") : QString();
}

void Document::open(const QString &path, const Recipe &recipe, const QString &snapshot)
{
    m_loading.start(
        [=, catalog = m_catalog](const Cancellation &cancellation) {
            return loadModel(snapshot.isEmpty() ? path : snapshot)
                .and_then([&](const Model &model) {
                    return opmend::replay(recipe, model, *catalog, cancellation)
                        .map([&](const std::vector<Proposal> &steps) {
                            History history(model);
                            for (const Proposal &step : steps)
                                history.push(step);
                            if (!snapshot.isEmpty())
                                history.markSaved(0);
                            return history;
                        });
                });
        },
        [this, path](const Result<History> &history) {
            if (history) {
                m_waiting.clear();
                m_planning.cancel();
                m_verifying.cancel();
                m_task.cancel();
                m_path = QFileInfo(path).absoluteFilePath();
                m_history = *history;
                m_criteria.log.reset();
                m_inputs = {};
                watchFiles();
                emit opened();
                emit historyChanged();
                readLogText();
                recheck();
                verifyPending();
            } else {
                emit message(Tone::Failure, history.error().message);
                emit openingFailed();
            }
            emit activityChanged();
        });
    emit activityChanged();
}

void Document::watchFiles()
{
    const Model &model = m_history.model();
    QStringList paths{m_path};
    for (const ValueId id : model.graph(model.mainGraph()).initializers) {
        const ExternalData *data = model.value(id).initializer->external();
        if (data && data->range.file && paths.size() < 8
            && !paths.contains(data->range.file->path()))
            paths += data->range.file->path();
    }
    m_watch.watch(paths);
}

void Document::save(const QString &path)
{
    // Two saves to one file could finish in either order.
    if (isSaving())
        return;
    const Model model = m_history.model();
    m_saving.start(
        [model, path](const Cancellation &cancellation) {
            return saveModel(model, path, cancellation);
        },
        [this, path, revision = model.revision(),
         origin = m_history.modelAt(0).revision()](const Result<QStringList> &warnings) {
            if (!warnings) {
                emit message(Tone::Failure, warnings.error().message);
            } else if (origin == m_history.modelAt(0).revision()) {
                m_path = QFileInfo(path).absoluteFilePath();
                m_history.markSaved(revision);
                watchFiles();
                emit message(warnings->isEmpty() ? Tone::Plain : Tone::Warning,
                             tr("Saved %1. %2").arg(m_path, warnings->join(' ')));
                emit historyChanged();
                emit saved();
            }
            emit activityChanged();
        });
    emit activityChanged();
}

void Document::setTarget(ProfilePtr target)
{
    m_criteria.target = std::move(target);
    emit criteriaChanged();
    recheck();
}

void Document::setLog(const QByteArray &text)
{
    m_logText = text.trimmed().isEmpty() ? nullptr : std::make_shared<LogText>(text);
    m_criteria.log.reset();
    emit criteriaChanged();
    readLogText();
    if (!m_logText)
        recheck();
}

void Document::setConfig(const QString &text)
{
    m_criteria.config = text.trimmed().isEmpty() ? std::nullopt : std::optional(text);
    recheck();
}

void Document::setObservation(std::shared_ptr<const Observation> observation)
{
    m_criteria.run = std::move(observation);
    recheck();
}

void Document::readLogText()
{
    m_readingLog.cancel();
    if (!m_logText || !isOpen())
        return;
    m_readingLog.start(
        [text = m_logText, model = m_history.model(), catalog = m_catalog,
         target = m_criteria.target](const Cancellation &) {
            return std::make_shared<const LogReading>(
                readLog(*text, model, analyse(model), *catalog, target));
        },
        [this](const std::shared_ptr<const LogReading> &reading) {
            m_criteria.log = reading;
            setTarget(m_criteria.target ? m_criteria.target : reading->toolchain);
        });
    emit activityChanged();
}

void Document::recheck(std::shared_ptr<const Analysis> known)
{
    if (!isOpen())
        return;
    if (m_diagnosis && m_diagnosis->model.revision() == m_history.model().revision())
        known = m_diagnosis->analysis;
    m_checking.start(
        [model = m_history.model(), criteria = m_criteria,
         known](const Cancellation &cancellation) {
            const auto analysis =
                known ? known : std::make_shared<const Analysis>(analyse(model, cancellation));
            if (cancellation.isRequested())
                return DiagnosisPtr();
            auto diagnosis = std::make_shared<Diagnosis>(diagnose(model, criteria, analysis));
            offerFixes(*diagnosis);
            diagnosis->statistics =
                std::make_shared<Statistics>(statisticsOf(model, analysis.get()));
            return DiagnosisPtr(diagnosis);
        },
        [this](const DiagnosisPtr &diagnosis) {
            m_diagnosis = diagnosis;
            emit diagnosisChanged();
            emit activityChanged();
        });
    emit activityChanged();
}

void Document::run(const Commands &commands)
{
    m_waiting.push_back(commands);
    runNext();
}

void Document::runNext()
{
    if (m_planning.isRunning() || m_waiting.empty())
        return;
    m_planning.start(
        [commands = m_waiting.front(), model = m_history.model(),
         criteria = m_criteria](const Cancellation &cancellation) {
            return perform(model, commands, criteria, cancellation);
        },
        [this](const Result<Proposal> &step) {
            if (step)
                apply(*step);
            else
                emit message(Tone::Warning, step.error().message);
            runNext();
            emit activityChanged();
        });
    m_waiting.pop_front();
    emit activityChanged();
}

void Document::replay(const Recipe &recipe)
{
    m_planning.start(
        [recipe, model = m_history.model(), catalog = m_catalog](const Cancellation &cancellation) {
            return opmend::replay(recipe, model, *catalog, cancellation);
        },
        [this](const Result<std::vector<Proposal>> &steps) {
            if (!steps)
                emit message(Tone::Failure,
                             steps.error().message + ' ' + tr("Nothing was applied."));
            for (const Proposal &step : steps.value_or(std::vector<Proposal>()))
                apply(step);
            runNext();
            emit activityChanged();
        });
    emit activityChanged();
}

void Document::apply(const Proposal &step, const std::optional<Verification> &verification)
{
    const Edit &edit = step.edit;
    if (edit.patch.before.revision() != m_history.model().revision()) {
        emit message(Tone::Warning,
                     tr("The model has changed since “%1” was planned. Nothing was applied.")
                         .arg(edit.patch.label));
        return;
    }
    if (edit.isEmpty()) {
        emit message(Tone::Warning,
                     (QStringList{tr("There is nothing to change.")} + edit.notes).join(' '));
        return;
    }
    m_history.push(step, verification);
    emit edited(edit);
    if (verification)
        announce(edit.patch.label, edit.notes, *verification);
    else if (edit.exactness == Exactness::ChangesMeaning)
        emit message(edit.notes.isEmpty() ? Tone::Plain : Tone::Warning,
                     (QStringList{edit.patch.label + '.'} + edit.notes).join(' '));
    recheck(edit.analysis);
    emit historyChanged();
    verifyPending();
}

void Document::moveTo(size_t position)
{
    m_waiting.clear();
    m_planning.cancel();
    m_history.moveTo(position);
    emit historyChanged();
    recheck();
}

void Document::verifyPending()
{
    const auto step = std::ranges::find_if(m_history.steps(),
                                           [](const Step &each) { return !each.verification; });
    if (m_verifying.isRunning() || step == m_history.steps().end())
        return;
    m_verifying.start(
        [proposal = Proposal(*step), inputs = m_inputs](const Cancellation &cancellation) {
            return verifyProposal(proposal, {.inputs = inputs, .cancellation = cancellation});
        },
        [this, edit = step->edit](const Verification &verification) {
            m_history.setVerification(edit.patch.after.revision(), verification);
            announce(edit.patch.label, edit.notes, verification);
            emit historyChanged();
            verifyPending();
            emit activityChanged();
        });
    emit activityChanged();
}

void Document::verifyAll()
{
    m_verifying.start(
        [edit = m_history.total(), inputs = m_inputs](const Cancellation &cancellation) {
            return verifyOnRequest(edit, {.inputs = inputs, .cancellation = cancellation});
        },
        [this](const Verification &verification) {
            announce(tr("Compared with the file as opened"), {}, verification);
            verifyPending();
            emit activityChanged();
        });
    emit activityChanged();
}

void Document::cancel()
{
    m_saving.interrupt();
    m_task.interrupt();
    m_loading.cancel();
    m_waiting.clear();
    m_planning.cancel();
    m_verifying.cancel();
    for (const Step &step : m_history.steps()) {
        if (!step.verification)
            m_history.setVerification(step.edit.patch.after.revision(),
                                      {.reason = tr("Cancelled.")});
    }
    emit historyChanged();
    emit activityChanged();
}

void Document::announce(const QString &label, const QStringList &notes,
                        const Verification &verification)
{
    emit message(toneOf(verification),
                 (QStringList{label + ". " + verification.text()} + notes).join('\n'));
}

void Document::reportWriting(const QString &path, const Result<> &written)
{
    emit message(written ? Tone::Plain : Tone::Failure,
                 written ? tr("Wrote %1.").arg(path) : written.error().message);
}

} // namespace opmend
