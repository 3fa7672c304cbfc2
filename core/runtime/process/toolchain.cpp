#include "toolchain.h"

#include "core/base/platform.h"
#include "core/io/files/save.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace opmend {
namespace {

/// The system's temporary folder is often in memory, and a model can be larger than that.
QString scratchTemplate()
{
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/opmend";
    return (QDir().mkpath(folder) ? folder : QDir::tempPath()) + "/run-XXXXXX";
}

} // namespace

QString Toolchain::Outcome::text() const
{
    if (end == End::TimedOut)
        return Tr::tr("The toolchain did not finish in the time allowed.");
    if (end == End::Crashed)
        return Tr::tr("The toolchain crashed with signal %1.").arg(status);
    return status == 0 ? Tr::tr("The toolchain finished with status 0.")
                       : Tr::tr("The toolchain failed with status %1.").arg(status);
}

Result<Toolchain::Outcome>
Toolchain::run(const Model &model, const Cancellation &cancellation,
               const std::function<void(const QByteArray &)> &onOutput) const
{
    constexpr qsizetype mostKept = 16 << 20;
    if (command.mid(1).filter("{}").isEmpty())
        return failure(Tr::tr("The command needs {} where the model's path belongs."));
    const QTemporaryDir scratch(scratchTemplate());
    if (!scratch.isValid())
        return failure(scratch.errorString());
    const QString path = scratch.filePath("model.onnx");
    if (const auto saved = saveModel(model, path, cancellation); !saved)
        return failure(saved.error());

    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setChildProcessModifier(platform::leadProcessGroup);
    process.start(command.first(), command.mid(1).replaceInStrings("{}", path));
    if (!process.waitForStarted())
        return failure(Tr::tr("%1 cannot be started.").arg(command.first()) + ' '
                       + process.errorString());

    const qint64 group = process.processId();
    const QDeadlineTimer deadline(std::chrono::seconds{secondsAllowed});
    Outcome outcome;
    for (bool isLast = false; !isLast;) {
        isLast = process.waitForFinished(50) || cancellation.isRequested() || deadline.hasExpired();
        const QByteArray piece = process.readAll();
        if (onOutput && !piece.isEmpty() && outcome.output.size() < mostKept)
            onOutput(piece);
        outcome.output += piece;
        if (outcome.output.size() > 3 * mostKept)
            outcome.output.remove(mostKept, outcome.output.size() - 2 * mostKept);
    }
    if (process.state() != QProcess::NotRunning)
        outcome.end = Outcome::End::TimedOut;
    else if (process.exitStatus() == QProcess::CrashExit)
        outcome.end = Outcome::End::Crashed;
    outcome.status = process.exitCode();
    platform::killProcessGroup(group);
    process.waitForFinished();
    return cancellation.isRequested() ? failure(Error::cancelled()) : Result<Outcome>(outcome);
}

} // namespace opmend
