#include "report.h"

#include "core/base/filereplacement.h"
#include "core/base/textfile.h"
#include "core/commands/pipeline.h"
#include "core/io/files/save.h"
#include "core/runtime/process/runner.h"

#include <QDirIterator>
#include <QFileInfo>
#include <QSysInfo>
#include <QTemporaryDir>

#include <zip.h>

namespace opmend {
namespace {

bool addToZip(zipFile zip, const QString &name, const QString &path,
              const Cancellation &cancellation)
{
    constexpr uLong utf8Names = 1 << 11;
    QFile file(path);
    const QDateTime now = QDateTime::currentDateTime();
    zip_fileinfo info{};
    info.tmz_date.tm_year = now.date().year();
    info.tmz_date.tm_mon = now.date().month() - 1;
    info.tmz_date.tm_mday = now.date().day();
    // Weights hardly compress, and trying takes minutes.
    const int level = file.size() > 64 << 20 ? 0 : Z_DEFAULT_COMPRESSION;
    bool isSound = file.open(QIODevice::ReadOnly)
                   && zipOpenNewFileInZip4_64(
                          zip, name.toUtf8().constData(), &info, nullptr, 0, nullptr, 0, nullptr,
                          level == 0 ? 0 : Z_DEFLATED, level, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                          Z_DEFAULT_STRATEGY, nullptr, 0, 0, utf8Names, file.size() > INT32_MAX)
                          == ZIP_OK;
    while (isSound && !file.atEnd()) {
        const QByteArray piece = file.read(4 << 20);
        isSound = !piece.isEmpty() && !cancellation.isRequested()
                  && zipWriteInFileInZip(zip, piece.constData(), unsigned(piece.size())) == ZIP_OK;
    }
    return isSound && zipCloseFileInZip(zip) == ZIP_OK;
}

Result<> zipFolder(const QDir &folder, const QString &draft, const QString &path,
                   const Cancellation &cancellation)
{
    zipFile zip = zipOpen64(QFile::encodeName(draft).constData(), APPEND_STATUS_CREATE);
    bool isSound = zip != nullptr;
    for (QDirIterator files(folder.path(), QDir::Files | QDir::Hidden,
                            QDirIterator::Subdirectories);
         isSound && files.hasNext();) {
        const QString file = files.next();
        isSound = addToZip(zip, folder.relativeFilePath(file), file, cancellation);
    }
    isSound = zip && zipClose(zip, nullptr) == ZIP_OK && isSound;
    if (const int error = std::max(errno, 1); !isSound)
        return failure(cancellation.isRequested()
                           ? Tr::tr("Cancelled.")
                           : Tr::tr("Cannot write %1: %2.").arg(path, qt_error_string(error)));
    return {};
}

} // namespace

Report Report::gather(const QString &path, const History &history, Criteria criteria,
                      const std::optional<RunOptions> &options)
{
    Report report{.modelName = QFileInfo(path).fileName(),
                  .history = history,
                  .run = Tr::tr("The model was not run.")};
    if (options) {
        const Result<RunReport> ran = runModel(history.model(), *options);
        report.run = ran ? ran->text() : report.run + ' ' + ran.error().message;
        // A trace that the user has made says more than a plain run.
        if (ran && (!criteria.run || criteria.run->revision != history.model().revision()))
            criteria.run = std::make_shared<Observation>(ran->observation);
    }
    if (options && history.position() > 0)
        report.verification = verifyOnRequest(
            history.total(), {.inputs = options->inputs, .cancellation = options->cancellation});
    report.diagnosis = diagnose(history.model(), criteria);
    return report;
}

Result<> Report::checkName(const QString &path)
{
    if (!QStringList{"html", "zip"}.contains(QFileInfo(path).suffix().toLower()))
        return failure(Tr::tr("%1 must end in .html or .zip.").arg(path));
    return {};
}

Result<> Report::write(const QString &path, const Cancellation &cancellation) const
{
    const QString format = QFileInfo(path).suffix().toLower();
    if (cancellation.isRequested())
        return failure(Error::cancelled());
    if (format == "html")
        return writeFile(path, html());
    if (Result<> named = checkName(path); !named)
        return named;

    FileReplacement archive(path);
    if (Result<> opened = archive.open(); !opened)
        return opened;
    const QTemporaryDir scratch(QFileInfo(archive.place()).dir().filePath(".report-XXXXXX"));
    if (!scratch.isValid())
        return failure(Tr::tr("Cannot write %1: %2.").arg(path, scratch.errorString()));
    const QDir folder(scratch.path());
    Result<> written =
        saveModel(attached.value_or(diagnosis.model),
                  folder.filePath(attached ? "reduced.onnx" : "model.onnx"), cancellation)
            .map([](const auto &) {});
    const std::map<QString, QByteArray> texts{
        {"report.html", html()},
        {"versions.txt", versionsText().toUtf8()},
        {"log.txt", log},
        {"config.yaml", diagnosis.criteria.config.value_or("").toUtf8()},
        {"recipe.yaml", history.position() > 0 ? history.recipeFrom(0).toYaml() : ""}};
    for (const auto &[name, text] : texts)
        written = written && !text.isEmpty() ? writeFile(folder.filePath(name), text) : written;
    return written.and_then([&] { return archive.draftPath(); })
        .and_then(
            [&](const QString &draft) { return zipFolder(folder, draft, path, cancellation); })
        .and_then([&] { return archive.commit(); });
}

QString versionsText()
{
    return QString("Opmend %1\nONNX %2\nONNX Runtime %3\nQt %4\n%5, %6\n")
        .arg(QCoreApplication::applicationVersion(), OPMEND_ONNX_VERSION,
             runtimeVersion().value_or("-"), qVersion(), QSysInfo::prettyProductName(),
             QSysInfo::currentCpuArchitecture());
}

} // namespace opmend
