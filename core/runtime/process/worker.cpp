#include "worker.h"

#include "core/base/platform/places.h"
#include "core/base/platform/platform.h"
#include "runtimelibrary.h"

#include <QProcess>
#include <QRegularExpression>

namespace opmend {
namespace {

constexpr int pollMilliseconds = 50;

} // namespace

Worker::Worker(Cancellation cancellation)
    : m_cancellation(std::move(cancellation))
    , m_process(std::make_unique<QProcess>())
{
    const Result<QString> library = runtimeLibrary();
    if (!library) {
        m_end = {library.error().message, Error::Kind::RuntimeLimit};
        return;
    }
    m_process->setProcessEnvironment(platform::workerEnvironment());
    m_process->setStandardErrorFile(QProcess::nullDevice());
    m_process->start(platform::workerProgram(), {*library});
}

Worker::~Worker()
{
    m_process->kill();
    m_process->waitForFinished();
}

void Worker::send(protocol::Request &request)
{
    if (!hasEnded() && m_process->waitForStarted()
        && protocol::Stream(std::bind_front(&Worker::write, this)).transfer(request))
        flush();
}

Result<protocol::Answer> Worker::receive(QDeadlineTimer deadline)
{
    protocol::Answer answer;
    protocol::Stream([&](char *bytes, size_t size) {
        return read(bytes, size, std::exchange(deadline, QDeadlineTimer::Forever));
    }).transfer(answer);
    if (m_end)
        return failure(*m_end);
    m_version = display(answer.version);
    if (m_version.isEmpty())
        return failure(Error{Tr::tr("%1 cannot be used as ONNX Runtime: %2")
                                 .arg(m_process->arguments().value(0), display(answer.error)),
                             answer.errorKind});
    if (answer.hasFailed)
        return failure(Error{runtimeMessage(answer.error), answer.errorKind});
    return answer;
}

bool Worker::write(const char *bytes, size_t size)
{
    // QProcess would keep a second copy of all that it is given.
    constexpr size_t piece = 1 << 20;
    for (size_t done = 0; done < size; done += piece) {
        m_process->write(bytes + done, qint64(std::min(piece, size - done)));
        if (m_process->bytesToWrite() >= qint64(piece) && !flush())
            return false;
    }
    return true;
}

bool Worker::flush()
{
    while (m_process->bytesToWrite() > 0) {
        if (!isWorthWaitingFor(QDeadlineTimer::Forever))
            return false;
        m_process->waitForBytesWritten(pollMilliseconds);
    }
    return true;
}

bool Worker::read(char *bytes, size_t size, QDeadlineTimer deadline)
{
    for (size_t done = 0; done < size && !hasEnded();) {
        if (m_process->bytesAvailable() > 0)
            done += size_t(std::max<qint64>(m_process->read(bytes + done, qint64(size - done)), 0));
        else if (isWorthWaitingFor(deadline))
            m_process->waitForReadyRead(pollMilliseconds);
    }
    return !hasEnded();
}

bool Worker::isWorthWaitingFor(QDeadlineTimer deadline)
{
    const bool isGone = m_process->state() == QProcess::NotRunning;
    if (m_cancellation.isRequested())
        m_end = Error::cancelled();
    else if (m_process->error() == QProcess::FailedToStart)
        m_end = {Tr::tr("%1 cannot be started.").arg(m_process->program()),
                 Error::Kind::RuntimeLimit};
    else if (isGone && platform::isKillSignal(m_process->exitCode()))
        m_end = {Tr::tr("ONNX Runtime was killed, most likely for lack of memory."),
                 Error::Kind::OutOfMemory};
    else if (isGone)
        m_end = {Tr::tr("ONNX Runtime crashed (status %1).").arg(m_process->exitCode())};
    else if (deadline.hasExpired())
        m_end = {Tr::tr("The run did not end in the time allowed."), Error::Kind::RuntimeLimit};
    if (m_end)
        m_process->kill();
    return !m_end;
}

QString runtimeMessage(std::string_view message)
{
    static const QRegularExpression origin(
        R"(\S*/\S+\.(cc|h|cpp):\d+ (.*?\)( const)?( \[with .*?\])? (?=\S))?)");
    return display(message).remove(origin).simplified();
}

} // namespace opmend
