#include "superseded.h"

#include "load.h"
#include "storedtensors.h"

#include <QDir>

#include <set>

namespace opmend {
namespace {

/// Takes out of `paths` what a model refers to, by whatever link.
void dropUsedBy(const QString &modelPath, QStringList &paths)
{
    if (paths.isEmpty())
        return;
    std::set<QString> used;
    for (const QString &path : dataFilesOfModelAt(modelPath))
        used.insert(QFileInfo(path).canonicalFilePath());
    paths.removeIf(
        [&](const QString &path) { return used.contains(QFileInfo(path).canonicalFilePath()); });
}

QString unusedNote(const QStringList &paths, const QString &modelPath)
{
    constexpr qsizetype mostNamed = 12;
    QString names = paths.mid(0, mostNamed).join(", ");
    if (paths.size() > mostNamed)
        names += ' ' + Tr::tr("and %1 more").arg(paths.size() - mostNamed);
    return Tr::tr("Now unused by %1, and kept in case another model needs the data: %2.")
        .arg(QFileInfo(modelPath).fileName(), names);
}

} // namespace

QStringList dataFilesOfModelAt(const QString &modelPath)
{
    const Result<Model> model = peekAtModel(modelPath);
    return model ? dataFilesOf(*model, modelPath) : QStringList();
}

bool isDataOfNeighbour(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isFile() || file.isSymLink() || file.size() == 0 || peekAtModel(path))
        return false;
    QStringList unused{path};
    for (const QString &name : file.dir().entryList({"*.onnx"}, QDir::Files))
        dropUsedBy(file.dir().filePath(name), unused);
    return unused.isEmpty();
}

QStringList retireDataFiles(const QStringList &former, const QString &modelPath, OwnDataFiles &own)
{
    QStringList unused = former;
    unused.removeIf([](const QString &path) { return !QFileInfo(path).isFile(); });
    dropUsedBy(modelPath, unused);

    QStringList removable;
    for (const QString &path : std::as_const(unused)) {
        if (const auto entry = own.extract(path);
            entry && entry.mapped() == platform::statusOf(path))
            removable += path;
    }
    if (!removable.isEmpty()) {
        // A copy or a part that was made meanwhile may share it, whatever its name.
        const QDir folder = QFileInfo(modelPath).dir();
        for (const QString &name : folder.entryList(QDir::Files | QDir::Hidden)) {
            if (!former.contains(folder.filePath(name)))
                dropUsedBy(folder.filePath(name), removable);
        }
    }
    for (const QString &path : std::as_const(removable)) {
        if (QFile::remove(path))
            unused.removeOne(path);
    }
    return unused.isEmpty() ? QStringList() : QStringList{unusedNote(unused, modelPath)};
}

} // namespace opmend
