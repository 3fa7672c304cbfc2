#include "document.h"

#include "core/base/paths.h"
#include "core/commands/lookuptables.h"
#include "core/commands/pipeline.h"
#include "core/io/files/load.h"
#include "core/io/files/save.h"
#include "core/io/files/storedtensors.h"
#include "core/io/openfile.h"

namespace opmend {
namespace {

struct FinishedSave
{
    QStringList notes;
    OwnDataFiles ownData;
};

Result<History> replayedHistory(const QString &path, const Recipe &recipe, const Catalog &catalog,
                                const Cancellation &cancellation)
{
    const Result<Model> model = loadModel(path);
    if (!model)
        return failure(model.error());
    return replay(recipe, *model, catalog, cancellation)
        .map([&](const std::vector<Proposal> &proposals) {
            History history(*model);
            for (const Proposal &proposal : proposals)
                history.push(proposal);
            return history;
        });
}

} // namespace

Document::Document(std::shared_ptr<const Catalog> catalog, Messages *messages)
    : m_catalog(std::move(catalog))
    , m_messages(messages)
{
    connect(&m_watch, &FileWatch::changed, this, [this] {
        if (!isSaving())
            emit changedOnDisk();
    });
    for (const Job *job : {&m_opening, &m_saving})
        connect(job, &Job::runningChanged, this, &Document::busyChanged);
}

void Document::open(const QString &path, const Recipe &recipe, const QString &snapshot)
{
    m_opening.start(
        [=, catalog = m_catalog](const Cancellation &cancellation) {
            Result<History> history = replayedHistory(snapshot.isEmpty() ? path : snapshot, recipe,
                                                      *catalog, cancellation);
            if (history && !snapshot.isEmpty())
                history->markSaved(0);
            return history;
        },
        [this, path](const Result<History> &history) {
            if (!history) {
                m_messages->fail(history.error());
                emit openingFailed();
                return;
            }
            m_history = *history;
            m_ownData.clear();
            m_inputs.add(dataFilesOf(m_history.modelAt(0), path));
            adoptPath(path);
            emit opened();
            emit historyChanged();
        });
}

InputFiles Document::inputs() const
{
    InputFiles files = m_inputs;
    files.add(dataFilesOf(model(), m_path));
    for (const auto &[path, status] : m_ownData)
        files.add(path);
    return files;
}

void Document::adoptPath(const QString &path)
{
    m_path = absolutePath(path);
    m_inputs.add(m_path, FileRole::Model);
    watchFiles();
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
    m_saving.start(
        [edit = m_history.total().edit, model = model(), path, inputs = inputs(),
         own = isSamePlace(path, m_path) ? m_ownData
                                         : OwnDataFiles()](const Cancellation &cancellation) {
            OwnDataFiles ownData = own;
            return inputs.checkOutput(path, FileRole::Model)
                .and_then([&] { return saveModel(model, path, ownData, cancellation); })
                .map([&](const QStringList &notes) {
                    return FinishedSave{notes + saveLookupTables(edit, path), ownData};
                });
        },
        [this, path, revision = model().revision(),
         origin = m_history.modelAt(0).revision()](const Result<FinishedSave> &written) {
            if (!written)
                return m_messages->fail(written.error());
            const bool isStillOpen = origin == m_history.modelAt(0).revision();
            if (!isStillOpen)
                return;
            m_ownData = written->ownData;
            m_history.markSaved(revision);
            adoptPath(path);
            m_messages->post(written->notes.isEmpty() ? Tone::Plain : Tone::Warning,
                             tr("Saved %1. %2").arg(m_path, written->notes.join(' ')));
            emit historyChanged();
            emit saved();
        });
}

void Document::cancel()
{
    m_saving.interrupt();
    m_opening.cancel();
}

void Document::push(const Proposal &proposal, const std::optional<Verification> &verification)
{
    m_history.push(proposal, verification);
    emit edited(proposal.edit);
    emit historyChanged();
}

void Document::moveTo(size_t position)
{
    m_history.moveTo(position);
    emit moved();
    emit historyChanged();
}

void Document::setVerification(uint64_t revision, const Verification &verification)
{
    m_history.setVerification(revision, verification);
    emit historyChanged();
}

} // namespace opmend
