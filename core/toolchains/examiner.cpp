#include "examiner.h"

#include "pythondriver.h"
#include "toolrun.h"
#include "valuecheck.h"

#include <QThread>

namespace opmend {

struct Examiner::Running
{
    std::unique_ptr<ToolRun> run;
    int number = 0;
    size_t index = 0;
};

Examiner::Examiner(Toolchain toolchain, ExaminerOptions options)
    : m_toolchain(std::move(toolchain))
    , m_options(std::move(options))
{
    if (const Result<> checked = m_toolchain.check(); !checked)
        m_problem = checked.error();
}

Examiner::~Examiner() = default;

size_t Examiner::jobs() const
{
    constexpr int mostUnasked = 4; // A compiler can take gigabytes.
    if (m_toolchain.runsInOurFolder)
        return 1;
    return m_options.jobs > 0 ? m_options.jobs : std::min(QThread::idealThreadCount(), mostUnasked);
}

size_t Examiner::width() const
{
    constexpr double slowSeconds = 3;
    return m_lastSeconds < slowSeconds ? 1 : jobs();
}

bool Examiner::isOver() const
{
    return m_problem || m_options.cancellation.isRequested() || m_options.deadline.hasExpired();
}

Answer Examiner::ask(const Question &question)
{
    return askAll({question}).front();
}

QByteArray Examiner::keyOf(const Question &question) const
{
    const QByteArray key =
        AnswerStore::keyOf(question.model, takesInputs() ? question.inputs : Tensors());
    return key.isEmpty() || !m_toolchain.runsInOurFolder ? key : key + "-here";
}

Answer Examiner::askAgain(const Question &question)
{
    m_store.forget(keyOf(question));
    return collect({question}).front();
}

void Examiner::confirmWorking()
{
    if (!m_control || m_failuresInRow == 0 || isOver())
        return;
    // Twice, since a toolchain that only fails now and then is still of use.
    Answer answer = askAgain(*m_control);
    if (!answer.isAccepted())
        answer = askAgain(*m_control);
    if (!answer.isAccepted() && !isOver())
        m_problem = {
            Tr::tr(
                "%1 has stopped working: it now fails on a control model that it has accepted. %2")
                .arg(m_toolchain.title(), answer.text())};
}

std::vector<Answer> Examiner::askAll(const std::vector<Question> &questions)
{
    constexpr int suspiciouslyMany = 10;
    std::vector<Answer> answers = collect(questions);
    if (m_failuresInRow >= suspiciouslyMany)
        confirmWorking();
    return answers;
}

std::vector<Answer> Examiner::collect(const std::vector<Question> &questions)
{
    std::vector<Answer> answers(questions.size(), Answer::none());
    std::vector<QByteArray> keys(questions.size());
    std::vector<Running> running;
    for (size_t next = 0; next < questions.size() || !running.empty();) {
        if (next < questions.size() && running.size() < jobs()) {
            const size_t index = next++;
            keys[index] = keyOf(questions[index]);
            if (const Answer *known = m_store.find(keys[index]))
                answers[index] = *known;
            else if (std::optional<Running> started = start(questions[index]))
                running.emplace_back(std::move(*started)).index = index;
            continue;
        }
        const size_t ended = std::erase_if(running, [&](Running &each) {
            const std::optional<Answer> answer = finish(each, questions[each.index]);
            if (answer && !isOver())
                m_store.add(keys[each.index], *answer);
            answers[each.index] = answer.value_or(Answer::none());
            return answer.has_value();
        });
        if (ended == 0)
            QThread::msleep(3);
    }
    return answers;
}

std::optional<Examiner::Running> Examiner::start(const Question &question)
{
    if (isOver())
        return std::nullopt;
    Result<> started;
    if (m_toolchain.isPythonPackage() && !m_driver)
        started = startPythonDriver(m_driver.emplace(m_toolchain.site), m_toolchain.command.first(),
                                    QStringList("serve") + m_toolchain.command.mid(1));
    auto run = std::make_unique<ToolRun>(m_toolchain);
    if (started)
        started = run->start(question.model, question.inputs, m_driver ? &*m_driver : nullptr,
                             m_options.cancellation);
    if (!started) {
        if (started.error().kind != Error::Kind::Cancelled)
            m_problem = started.error();
        return std::nullopt;
    }
    ++m_runCount;
    if (m_options.observer.started)
        m_options.observer.started(m_runCount, question.title);
    return Running{std::move(run), m_runCount};
}

std::optional<Answer> Examiner::finish(Running &running, const Question &question)
{
    ToolRun &run = *running.run;
    std::optional<Ending> ending = run.ending();
    const double allowed =
        std::min(question.isPiece ? m_patience : INFINITY, double(m_toolchain.secondsAllowed));
    if (!ending && (isOver() || run.seconds() > allowed))
        ending = {Ending::Kind::TimedOut};
    if (!question.isPiece && m_options.observer.printed) {
        if (const QByteArray output = run.newOutput(); !output.isEmpty())
            m_options.observer.printed(output);
    }
    if (!ending)
        return std::nullopt;

    Answer answer = run.answer(*ending);
    if (const Tensors values = answer.isAccepted() ? run.values() : Tensors(); !values.empty()) {
        if (!m_reference)
            m_reference.emplace(m_options.cancellation);
        checkValues(answer, question.model, question.inputs, values,
                    m_toolchain.adapter->computesInFloat16, *m_reference);
    }
    // Without its driver, every model would seem to be refused.
    if (m_driver && m_driver->ending() && !m_problem)
        m_problem = {Tr::tr("%1 cannot be loaded, so its installation is broken: %2")
                         .arg(m_toolchain.title(), answer.complaint)};
    m_lastSeconds = answer.seconds;
    m_failuresInRow = answer.status <= Answer::Status::WrongResult ? 0 : m_failuresInRow + 1;
    if (m_options.observer.ended)
        m_options.observer.ended(running.number, answer);
    return answer;
}

} // namespace opmend
