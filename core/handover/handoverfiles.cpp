#include "handoverfiles.h"

#include "vendorformat.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/refusal.h"
#include "core/base/textfile.h"
#include "core/io/files/save.h"
#include "core/model/queries.h"
#include "core/partition/partfiles.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <cmath>

namespace opmend {

namespace {

constexpr auto handoverManifest = "handover.json";

/// Empty for a link, and for what cannot be read.
QString digestOf(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const QFileInfo info(path);
    return info.isFile() && !info.isSymLink() && file.open(QIODevice::ReadOnly)
                   && hash.addData(&file)
               ? QString(hash.result().toHex())
               : QString();
}

void writeCalibration(const Handover &handover, const QDir &folder,
                      const Cancellation &cancellation)
{
    std::optional<Runner> feeding;
    if (handover.feeder)
        orRefuse(feeding.emplace(cancellation).load(*handover.feeder));
    const auto read = [&](size_t index) {
        if (cancellation.isRequested())
            refuse(Error::cancelled());
        Tensors tensors = orRefuse(handover.samples.atSample(index)).tensors;
        if (feeding)
            tensors.merge(orRefuse(feeding->run(orRefuse(fitInputs(tensors, *handover.feeder)))));
        std::vector<Numbers> inputs;
        for (const DeviceInput &input : handover.inputs) {
            const Numbers &numbers = inputs.emplace_back(Numbers::of(tensors.at(input.name)));
            if (!std::ranges::all_of(numbers.values,
                                     [](double each) { return std::isfinite(each); }))
                refuse(Tr::tr("The sample %1 gives NaN or Inf, which would spoil the calibration.")
                           .arg(handover.samples.samples.names.value(qsizetype(index))));
        }
        return inputs;
    };
    vendorFormat(handover.target->handoverFormat).writeCalibration(handover, read, folder);
}

QJsonArray writeParts(const Handover &handover, const QDir &folder,
                      const Cancellation &cancellation)
{
    QJsonArray list;
    const auto write = [&](const Part &part, const char *name) {
        orRefuse(saveModel(part.model, folder.filePath(name), cancellation));
        list += manifestEntry(part, name);
    };
    if (handover.feeder)
        write({*handover.feeder, Part::Runs::OnHost}, Handover::feederFile);
    write(handover.device, Handover::deviceFile);
    if (handover.host)
        write({*handover.host, Part::Runs::OnHost}, Handover::hostFile);
    return list;
}

QJsonObject writeDraft(const Handover &handover, const QDir &draft,
                       const Cancellation &cancellation)
{
    const QJsonArray parts = writeParts(handover, draft, cancellation);
    for (const TextFile &file : handover.texts) {
        const QString path = draft.filePath(file.name);
        orRefuse(writeFile(path, file.text.toUtf8()));
        if (file.text.startsWith("#!"))
            QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
    }
    if (handover.calibrationSize > 0)
        writeCalibration(handover, draft, cancellation);
    QJsonObject digests;
    for (QDirIterator files(draft.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        digests[draft.relativeFilePath(path)] = digestOf(path);
    }
    QJsonObject manifest{{"format", 1},
                         {"target", handover.target->id},
                         {"parts", parts},
                         {"samples", qint64(handover.calibrationSize)},
                         {"files", digests}};
    orRefuse(writeFile(draft.filePath(handoverManifest), QJsonDocument(manifest).toJson()));
    return manifest;
}

/// The files of an earlier hand-over that nobody has changed, and its manifest.
QStringList untouchedFilesIn(const QDir &folder)
{
    QFile file(folder.filePath(handoverManifest));
    if (!QFileInfo(file).isFile() || file.size() > limits::textBytes
        || !file.open(QIODevice::ReadOnly))
        return {};
    const QJsonDocument manifest = QJsonDocument::fromJson(file.readAll());
    if (manifest["format"] != 1 || !manifest["files"].isObject() || !manifest["parts"].isArray())
        return {};
    // A manifest from elsewhere must not reach beyond the files that a hand-over has.
    const QString inside = folder.canonicalPath() + '/';
    QStringList names{handoverManifest};
    for (const QString &name : manifest["files"].toObject().keys()) {
        const QString digest = digestOf(folder.filePath(name));
        if (!digest.isEmpty() && manifest["files"][name] == digest
            && QFileInfo(folder.filePath(name)).canonicalFilePath() == inside + name)
            names += name;
    }
    return names;
}

void refuseStrangers(const QDir &folder, const QStringList &names, const QStringList &untouched)
{
    const QSet<QString> known(untouched.begin(), untouched.end());
    QStringList suspects = names;
    // A toolchain reads whatever lies among the calibration data.
    for (QDirIterator files(folder.filePath("calibration"), QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString name = folder.relativeFilePath(files.next());
            name.startsWith("calibration/input_"))
            suspects += name;
    }
    for (const QString &name : std::as_const(suspects)) {
        if (isTaken(folder.filePath(name)) && !known.contains(name))
            refuse(
                Tr::tr("%1 is in the way, and is not as an earlier hand-over wrote it. Move it, or "
                       "choose another folder.")
                    .arg(folder.filePath(name)));
    }
}

QJsonObject saved(const Handover &handover, const QDir &folder, const Cancellation &cancellation,
                  const InputFiles &inputs)
{
    const QStringList untouched = untouchedFilesIn(folder);
    for (const QString &name : untouched) {
        orRefuse(inputs.checkOutput(folder.filePath(name)));
        orRefuse(InputGuard::checkWriting(folder.filePath(name)));
    }
    const QTemporaryDir draft(folder.filePath(".handover-XXXXXX"));
    if (!draft.isValid())
        refuse(Tr::tr("The folder %1 cannot be written to.").arg(folder.path()));
    QJsonObject manifest = writeDraft(handover, QDir(draft.path()), cancellation);
    const QStringList names = QStringList(handoverManifest) + manifest["files"].toObject().keys();
    refuseStrangers(folder, names, untouched);

    for (const QString &name : untouched)
        QFile::remove(folder.filePath(name));
    for (const QString &name : names) {
        if (!folder.mkpath(QFileInfo(name).path())
            || !QFile::rename(draft.filePath(name), folder.filePath(name)))
            refuse(Tr::tr("%1 could not be written, so the folder is incomplete.")
                       .arg(folder.filePath(name)));
    }
    return manifest;
}

} // namespace

Result<QJsonObject> saveHandover(const Handover &handover, const QString &folder,
                                 const Cancellation &cancellation, const InputFiles &inputs)
{
    const bool isNew = !isTaken(folder);
    if (!QDir().mkpath(folder))
        return failure(Tr::tr("The folder %1 cannot be created.").arg(folder));
    Result<QJsonObject> manifest = unlessRefused(
        [&] { return saved(handover, QDir(absolutePath(folder)), cancellation, inputs); });
    if (!manifest && isNew)
        QDir().rmdir(folder);
    return manifest;
}

} // namespace opmend
