// A model's file and the history of its edits.
#pragma once

#include "core/base/inputfiles.h"
#include "core/io/files/superseded.h"
#include "filewatch.h"
#include "history.h"
#include "job.h"
#include "messages.h"

namespace opmend {

class Document : public QObject
{
    Q_OBJECT

public:
    /// The catalog has the targets that a recipe names.
    Document(std::shared_ptr<const Catalog> catalog, Messages *messages);

    const QString &path() const { return m_path; }
    bool isOpen() const { return !m_path.isEmpty(); }
    const History &history() const { return m_history; }
    const Model &model() const { return m_history.model(); }
    bool isChangedOnDisk() const { return m_watch.hasChanged(); }

    /// A failure, of the recipe too, leaves what is open as it is. A `snapshot` is read in place of
    /// the file, and counts as unsaved.
    void open(const QString &path, const Recipe &recipe = {}, const QString &snapshot = {});
    void save(const QString &path);
    bool isOpening() const { return m_opening.isRunning(); }
    bool isSaving() const { return m_saving.isRunning(); }
    std::optional<double> progress() const { return m_saving.progress(); }
    void cancel();

    /// For a file that the work on this model reads, such as a log. Data files are known anyway.
    void noteInput(const QString &path, FileRole role = FileRole::Other)
    {
        m_inputs.add(path, role);
    }
    /// What nothing that is written for this model may replace.
    InputFiles inputs() const;

    /// It must start at the current model.
    void push(const Proposal &proposal, const std::optional<Verification> &verification);
    void moveTo(size_t position);
    /// For the step that led to this revision, if it is still there.
    void setVerification(uint64_t revision, const Verification &verification);

signals:
    void opened();
    void openingFailed();
    void saved();
    void changedOnDisk();
    void edited(const opmend::Edit &edit);
    /// By undo or redo.
    void moved();
    /// After each of those that has changed the history, and after a step's verification.
    void historyChanged();
    void busyChanged();

private:
    void adoptPath(const QString &path);
    void watchFiles();

    std::shared_ptr<const Catalog> m_catalog;
    Messages *m_messages;
    QString m_path;
    History m_history;
    InputFiles m_inputs;
    OwnDataFiles m_ownData; ///< Written for `m_path` since the model was opened.
    FileWatch m_watch;
    Job m_opening;
    Job m_saving;
};

} // namespace opmend
