#include "document.h"

#include "core/commands/pipeline.h"
#include "core/io/files/load.h"
#include "core/io/openfile.h"

#include <QFileInfo>

namespace opmend {
namespace {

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
            m_path = QFileInfo(path).absoluteFilePath();
            m_history = *history;
            watchFiles();
            emit opened();
            emit historyChanged();
        });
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
        [proposal = Proposal::none(model()), path](const Cancellation &cancellation) {
            return writeProposal(proposal, path, cancellation);
        },
        [this, path, revision = model().revision(),
         origin = m_history.modelAt(0).revision()](const Result<Written> &written) {
            if (!written)
                return m_messages->fail(written.error());
            const bool isStillOpen = origin == m_history.modelAt(0).revision();
            if (!isStillOpen)
                return;
            m_path = QFileInfo(path).absoluteFilePath();
            m_history.markSaved(revision);
            watchFiles();
            m_messages->post(written->warnings.isEmpty() ? Tone::Plain : Tone::Warning,
                             tr("Saved %1. %2").arg(m_path, written->warnings.join(' ')));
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
