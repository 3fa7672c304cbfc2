#include "recovery.h"

#include "core/base/textfile.h"
#include "core/io/files/save.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace opmend {
namespace {

constexpr auto editsFile = "/edits.yaml";
constexpr auto snapshotFile = "/snapshot.onnx";

QString recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/opmend/recovery/";
}

Result<> writeRecovery(const QString &folder, const Recipe &recipe,
                       const std::optional<Model> &snapshot, OwnDataFiles &snapshotData)
try {
    constexpr uint64_t largestSnapshot = 512 << 20;
    // The model may be private.
    QDir().mkpath(recoveryFolder());
    QDir().mkdir(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!snapshot)
        return writeFile(folder + editsFile, recipe.toYaml()).map([&] {
            QFile::remove(folder + snapshotFile);
        });
    if (storedBytes(*snapshot) > largestSnapshot) {
        QDir(folder).removeRecursively();
        return failure(Tr::tr("Saved steps have been undone, and the model is too large to copy."));
    }
    return saveModel(*snapshot, folder + snapshotFile, snapshotData)
        .and_then(
            [&](const QStringList &) { return writeFile(folder + editsFile, recipe.toYaml()); });
} catch (...) {
    return failure(Error::fromException());
}

} // namespace

void Recovery::Orphan::restoreIn(Document *document) const
{
    // It lives until the first answer, so that a later model's opening discards nothing.
    auto *waiting = new QObject(document);
    connect(document, &Document::opened, waiting, [waiting, orphan = *this] {
        orphan.discard();
        waiting->deleteLater();
    });
    connect(document, &Document::openingFailed, waiting, &QObject::deleteLater);
    document->open(recipe.model, recipe, recipe.steps.empty() ? folder + snapshotFile : QString());
}

void Recovery::Orphan::discard() const
{
    QDir(folder).removeRecursively();
}

std::vector<Recovery::Orphan> Recovery::orphans()
{
    std::vector<Orphan> found;
    for (const QFileInfo &entry :
         QDir(recoveryFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QLockFile lock(entry.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (!lock.tryLock())
            continue;
        // What cannot be read may be a newer Opmend's, and is left for it.
        const Result<Recipe> recipe =
            readTextFile(entry.filePath() + editsFile, limits::logBytes).and_then(Recipe::fromYaml);
        if (recipe)
            found.push_back({entry.filePath(), *recipe});
    }
    return found;
}

Recovery::Recovery(const Document *document, Messages *messages, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_messages(messages)
    , m_folder(recoveryFolder() + QUuid::createUuid().toString(QUuid::Id128))
    , m_lock(m_folder + ".lock")
{
    m_writer.setMaxThreadCount(1);
    connect(document, &Document::historyChanged, this, &Recovery::update);
}

Recovery::~Recovery()
{
    m_writer.clear();
    m_writer.waitForDone();
    QDir(m_folder).removeRecursively();
}

void Recovery::update()
{
    const History &history = m_document->history();
    const uint64_t revision = history.isModified() ? history.model().revision() : 0;
    if (std::exchange(m_revision, revision) == revision)
        return;
    m_writer.clear();
    if (!history.isModified())
        return m_writer.start([folder = m_folder] { QDir(folder).removeRecursively(); });

    if (!m_lock.isLocked() && QDir().mkpath(recoveryFolder()))
        m_lock.tryLock();
    // Steps lead forward only, so a state from before the last save needs a copy.
    const std::optional<size_t> saved = history.savedPosition();
    Recipe recipe = saved ? history.recipeFrom(*saved) : Recipe();
    recipe.model = m_document->path();
    m_writer.start([this, recipe,
                    snapshot = saved ? std::nullopt : std::optional(history.model())] {
        if (const Result<> written = writeRecovery(m_folder, recipe, snapshot, m_snapshotData);
            !written) {
            QMetaObject::invokeMethod(this, [this, written] {
                m_messages->post(
                    Tone::Warning,
                    tr("A crash would lose the unsaved edits. %1").arg(written.error().message));
            });
        }
    });
}

} // namespace opmend
