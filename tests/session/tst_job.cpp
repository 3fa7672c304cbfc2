#include "tests/support/support.h"

#include "core/base/refusal.h"
#include "core/session/job.h"

#include <QSignalSpy>
#include <QThreadPool>

namespace opmend {

class JobTest : public QObject
{
    Q_OBJECT

    static QString untilCancelled(const Cancellation &cancellation)
    {
        while (!cancellation.isRequested())
            QThread::msleep(1);
        return "stopped";
    }

    static void drain()
    {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
    }

    template<typename Exception>
    static Error errorOfThrowing(const Exception &exception)
    {
        Job job;
        Error error;
        job.start([exception](const Cancellation &) -> int { throw Exception(exception); },
                  [&](const Result<int> &result) { error = result.error(); });
        drain();
        return error;
    }

private slots:
    void workRunsElsewhereAndItsResultArrivesHere()
    {
        Job job;
        const QSignalSpy changes(&job, &Job::runningChanged);
        QThread *worker = nullptr;
        QThread *receiver = nullptr;
        job.start([](const Cancellation &) { return QThread::currentThread(); },
                  [&](const Result<QThread *> &thread) {
                      worker = *thread;
                      receiver = QThread::currentThread();
                  });
        QVERIFY(job.isRunning());
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(receiver, QThread::currentThread());
        QVERIFY(worker && worker != receiver);
        QCOMPARE(changes.size(), 2);
    }

    void anExceptionBecomesAnError()
    {
        const Error bug = errorOfThrowing(std::out_of_range("index 7"));
        QCOMPARE(bug.kind, Error::Kind::Bug);
        VERIFY_CONTAINS(bug.message, "index 7");
        QCOMPARE(errorOfThrowing(std::bad_alloc()).kind, Error::Kind::OutOfMemory);
        QCOMPARE(errorOfThrowing(Refusal{{"No."}}), Error{"No."});
        QCOMPARE(errorOfThrowing(42).kind, Error::Kind::Bug);
    }

    void startingAgainDropsTheEarlierResult()
    {
        Job job;
        QStringList results;
        const auto collect = [&](const Result<QString> &result) { results += *result; };
        job.start(untilCancelled, collect);
        job.start([](const Cancellation &) { return QString("second"); }, collect);
        drain();
        QCOMPARE(results, QStringList{"second"});
    }

    void cancellingAndDestroyingDropItButInterruptingDoesNot()
    {
        QStringList results;
        const auto collectAs = [&](const QString &name) {
            return [&results, name](const Result<QString> &) { results += name; };
        };
        Job cancelled;
        Job interrupted;
        cancelled.start(untilCancelled, collectAs("cancelled"));
        interrupted.start(untilCancelled, collectAs("interrupted"));
        Job().start(untilCancelled, collectAs("destroyed"));
        cancelled.cancel();
        interrupted.interrupt();
        QVERIFY(!cancelled.isRunning());
        QVERIFY(interrupted.isRunning());
        drain();
        QCOMPARE(results, QStringList{"interrupted"});
    }

    void doneMayStartTheNextRun()
    {
        Job job;
        int total = 0;
        job.start([](const Cancellation &) { return 1; },
                  [&](const Result<int> &first) {
                      job.start([first](const Cancellation &) { return *first + 1; },
                                [&](const Result<int> &second) { total = *second; });
                  });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(total, 2);
    }

    void progressIsKnownOnlyWhileItRuns()
    {
        Job job;
        job.start(
            [](const Cancellation &cancellation) {
                cancellation.part(1, 4).report(0.5);
                return untilCancelled(cancellation);
            },
            [](const Result<QString> &) {});
        QTRY_COMPARE(job.progress(), std::optional(0.375));
        job.cancel();
        QVERIFY(!job.progress());
    }
};

OPMEND_TEST(JobTest)

} // namespace opmend

#include "tst_job.moc"
