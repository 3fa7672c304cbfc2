#include "scratch.h"

#include "core/base/platform/places.h"

#include <QDir>
#include <QStandardPaths>

namespace opmend {
namespace {

/// The system's temporary folder is often in memory, and a model can be larger than that.
QString scratchTemplate(const Site &site)
{
    if (!site.sharedFolder.isEmpty())
        return site.outerFolder() + "/run-XXXXXX";
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/opmend";
    return (QDir().mkpath(folder) ? folder : QDir::tempPath()) + "/run-XXXXXX";
}

} // namespace

QString Ending::text() const
{
    if (kind == Kind::TimedOut)
        return Tr::tr("The toolchain did not finish in the time allowed.");
    if (kind == Kind::Crashed)
        return Tr::tr("The toolchain crashed with signal %1.").arg(status);
    return status == 0 ? Tr::tr("The toolchain finished with status 0.")
                       : Tr::tr("The toolchain failed with status %1.").arg(status);
}

Scratch::Scratch(Site site)
    : m_site(std::move(site))
    , m_folder(scratchTemplate(m_site))
{
    if (m_folder.isValid())
        QDir(path()).mkdir("work");
}

Scratch::~Scratch()
{
    // The supervisor takes that as the sign to end everything.
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

Result<> Scratch::check() const
{
    return m_folder.isValid() ? Result<>() : failure(m_folder.errorString());
}

QString Scratch::path(const QString &name) const
{
    return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
}

Result<> Scratch::start(const QStringList &command, bool runsInOurFolder)
{
    QStringList words = m_site.prefixWords();
    QStringList sweep;
    if (!words.isEmpty()) {
        // Killing `docker exec` leaves its command running. Only ours have this folder's name.
        sweep = words + QStringList{"pkill", "-f", QDir(path()).dirName()};
        words += {"env", "-C", pathInside("work")};
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("ORT_DISABLE_TELEMETRY", "1");
    environment.insert("DO_NOT_TRACK", "1");
    if (m_site.prefix.isEmpty() && QDir(path()).mkdir("tmp"))
        environment.insert("TMPDIR", path("tmp"));
    m_process.setProcessEnvironment(environment);
    if (!runsInOurFolder)
        m_process.setWorkingDirectory(path("work"));
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(path("log.txt"), QIODevice::Append);
    m_process.start(platform::workerProgram(),
                    QStringList{"--supervise", path(), QString::number(sweep.size())} + sweep
                        + words + command);
    if (!m_process.waitForStarted())
        return failure(Tr::tr("%1 cannot be started.").arg(m_process.program()) + ' '
                       + m_process.errorString());
    return {};
}

std::optional<Ending> Scratch::ending()
{
    if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(0))
        return std::nullopt;
    const bool hasCrashed = m_process.exitStatus() == QProcess::CrashExit;
    return Ending{hasCrashed ? Ending::Kind::Crashed : Ending::Kind::Exited, m_process.exitCode()};
}

QByteArray readRunLog(const QString &path)
{
    constexpr qint64 mostOfEachEnd = 16 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    if (file.size() <= 2 * mostOfEachEnd)
        return file.readAll();
    const QByteArray start = file.read(mostOfEachEnd);
    file.seek(file.size() - mostOfEachEnd);
    return start + '\n' + file.read(mostOfEachEnd);
}

} // namespace opmend
