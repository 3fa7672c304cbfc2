// Asks a toolchain about models: side by side, each only once, and counting the runs.
#pragma once

#include "answerstore.h"
#include "core/runtime/process/runner.h"
#include "toolchain.h"

#include <QDeadlineTimer>

#include <cmath>

namespace opmend {

class ToolRun;

struct Question
{
    Model model;
    Tensors inputs;
    QString title;       ///< Why it is asked, for the list of attempts.
    bool isPiece = true; ///< The output for a whole model is passed on, and it has the full time.
};

/// Called on the examiner's thread. Runs are numbered from 1.
struct RunObserver
{
    std::function<void(int run, const QString &title)> started;
    std::function<void(int run, const Answer &)> ended;
    std::function<void(const QByteArray &)> printed;
};

struct ExaminerOptions
{
    /// For all runs together.
    QDeadlineTimer deadline = QDeadlineTimer::Forever;
    int jobs = 0; ///< How many may run at once; 0 for as many as there are cores, up to 4.
    RunObserver observer;
    Cancellation cancellation;
};

/// It must stay on the thread that has made it.
class Examiner
{
public:
    explicit Examiner(Toolchain toolchain, ExaminerOptions options = {});
    ~Examiner();
    Q_DISABLE_COPY_MOVE(Examiner)

    const Toolchain &toolchain() const { return m_toolchain; }
    const Cancellation &cancellation() const { return m_options.cancellation; }
    AnswerStore &store() { return m_store; }
    int runCount() const { return m_runCount; }
    /// Whether the toolchain is given inputs.
    bool takesInputs() const { return m_toolchain.isPythonPackage(); }
    /// How many guesses are worth asking at once. For a quick toolchain, fewer runs count for more.
    size_t width() const;

    /// After cancellation or the deadline, or if a run could not be started, every answer that is
    /// not known yet is a time-out.
    bool isOver() const;
    const std::optional<Error> &problem() const { return m_problem; }

    Answer ask(const Question &question);
    std::vector<Answer> askAll(const std::vector<Question> &questions);

    /// Past the store, for a failure that may be a toolchain's whim.
    Answer askAgain(const Question &question);

    /// A model that it has accepted. It is asked again after many failures in a row.
    void setControl(const Question &control) { m_control = control; }
    /// Asks it now, unless the last run has ended well. If it fails, that is the `problem`.
    void confirmWorking();

    void setRunsInOurFolder(bool inOurs) { m_toolchain.runsInOurFolder = inOurs; }
    /// For pieces of a model that hangs the toolchain, which would each take the full time.
    void setPatience(double seconds) { m_patience = seconds; }

private:
    struct Running;

    size_t jobs() const;
    QByteArray keyOf(const Question &question) const;
    std::vector<Answer> collect(const std::vector<Question> &questions);
    std::optional<Running> start(const Question &question);
    std::optional<Answer> finish(Running &running, const Question &question);

    Toolchain m_toolchain;
    ExaminerOptions m_options;
    AnswerStore m_store;
    std::optional<Scratch> m_driver;
    std::optional<Runner> m_reference;
    std::optional<Error> m_problem;
    std::optional<Question> m_control;
    int m_failuresInRow = 0;
    double m_patience = INFINITY;
    int m_runCount = 0;
    double m_lastSeconds = 0;
};

} // namespace opmend
