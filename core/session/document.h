#pragma once

#include "core/commands/pipeline.h"
#include "filewatch.h"
#include "history.h"
#include "job.h"

#include <deque>

namespace opmend {

/// One open model with its history, its target, log and config, and the latest diagnosis.
/// All long work runs in the background.
class Document : public QObject
{
    Q_OBJECT

public:
    enum class Tone { Plain, Success, Warning, Failure };

    static Tone toneOf(const Verification &verification);

    explicit Document(std::shared_ptr<const Catalog> catalog, QObject *parent = nullptr);

    const std::shared_ptr<const Catalog> &catalog() const { return m_catalog; }
    const QString &path() const { return m_path; }
    bool isOpen() const { return !m_path.isEmpty(); }
    const History &history() const { return m_history; }
    const Criteria &criteria() const { return m_criteria; }
    /// Null until the first is ready. It may lag behind the history, and carries its own model.
    const DiagnosisPtr &diagnosis() const { return m_diagnosis; }
    const std::shared_ptr<const LogText> &logText() const { return m_logText; }
    /// What is going on in the background; empty if nothing is.
    QString activity() const;

    /// How far that has come, from 0 to 1, where it can tell.
    std::optional<double> progress() const { return (isSaving() ? m_saving : m_task).progress(); }
    bool isChangedOnDisk() const { return m_watch.hasChanged(); }

    /// A failure, of the recipe too, leaves what is open as it is. A `snapshot` is read in place of
    /// the file, and counts as unsaved.
    void open(const QString &path, const Recipe &recipe = {}, const QString &snapshot = {});
    void save(const QString &path);
    bool isEditing() const { return m_planning.isRunning(); }
    bool isSaving() const { return m_saving.isRunning(); }

    void setTarget(ProfilePtr target);
    void setLog(const QByteArray &text);
    void setConfig(const QString &text);
    void setObservation(std::shared_ptr<const Observation> observation);
    void setInputOptions(InputOptions options) { m_inputs = std::move(options); }
    const InputOptions &inputOptions() const { return m_inputs; }

    /// As one step, after those that are still waiting.
    void run(const Commands &commands);
    /// Verifies it afterwards, unless that has been done.
    void apply(const Proposal &step, const std::optional<Verification> &verification = {});
    /// All its steps or none.
    void replay(const Recipe &recipe);
    void moveTo(size_t position);
    /// Compares the current model with the file as opened.
    void verifyAll();
    /// Other long work on the model, one at a time. On `cancel` it is asked to stop, and still ends
    /// in `done`.
    template<typename Work, typename Done>
    void startTask(const QString &activity, Work work, Done done)
    {
        if (m_task.isRunning()) {
            emit message(Tone::Warning,
                         tr("Wait until this has finished, or cancel it: %1").arg(m_taskActivity));
            return;
        }
        m_taskActivity = activity;
        m_task.start(std::move(work), [this, done = std::move(done)](const auto &result) {
            done(result);
            emit activityChanged();
        });
        emit activityChanged();
    }
    void cancel();
    /// Tells the user of a file that was written beside the model, or was not.
    void reportWriting(const QString &path, const Result<> &written);

signals:
    void opened();
    void openingFailed();
    void saved();
    void changedOnDisk();
    void edited(const opmend::Edit &edit);
    void historyChanged();
    void diagnosisChanged();
    void criteriaChanged();
    void activityChanged();
    void message(opmend::Document::Tone tone, const QString &text);

private:
    void watchFiles();
    void runNext();
    void recheck(std::shared_ptr<const Analysis> known = nullptr);
    void readLogText();
    void verifyPending();
    void announce(const QString &label, const QStringList &notes, const Verification &verification);

    std::shared_ptr<const Catalog> m_catalog;
    QString m_path;
    History m_history;
    Criteria m_criteria;
    InputOptions m_inputs;
    std::shared_ptr<const LogText> m_logText;
    DiagnosisPtr m_diagnosis;
    std::deque<Commands> m_waiting;
    FileWatch m_watch;
    Job m_loading;
    Job m_saving;
    Job m_planning;
    Job m_checking;
    Job m_readingLog;
    Job m_verifying;
    Job m_task;
    QString m_taskActivity;
};

} // namespace opmend
