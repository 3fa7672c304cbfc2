#include "checker.h"

#include "core/causes/explaining.h"
#include "core/rewrite/offers.h"

namespace opmend {

Checker::Checker(const Document *document, std::shared_ptr<const Catalog> catalog,
                 Messages *messages)
    : m_document(document)
    , m_catalog(std::move(catalog))
    , m_messages(messages)
{
    connect(document, &Document::opened, this, [this] {
        dropHearing();
        m_criteria.log.reset();
        readLogText();
        recheck();
    });
    connect(document, &Document::edited, this,
            [this](const Edit &edit) { recheck(edit.analysis); });
    connect(document, &Document::moved, this, [this] { recheck(); });
    for (const Job *job : {&m_checking, &m_explaining, &m_readingLog})
        connect(job, &Job::runningChanged, this, &Checker::busyChanged);
}

void Checker::setTarget(ProfilePtr target)
{
    if (target != m_criteria.target)
        dropHearing();
    m_criteria.target = std::move(target);
    emit criteriaChanged();
    recheck();
}

void Checker::setLog(const QByteArray &text)
{
    m_logText = text.trimmed().isEmpty() ? nullptr : std::make_shared<LogText>(text);
    m_criteria.log.reset();
    m_criteria.measurement.reset();
    emit criteriaChanged();
    readLogText();
    if (!m_logText)
        recheck();
}

void Checker::setHearing(const Hearing &hearing)
{
    m_readingLog.cancel();
    m_logText = std::make_shared<LogText>(hearing.answer.log);
    m_criteria = hearing.over(m_criteria);
    emit criteriaChanged();
    recheck();
}

void Checker::dropHearing()
{
    if (!std::exchange(m_criteria.measurement, nullptr))
        return;
    m_logText.reset();
    m_criteria.log.reset();
}

void Checker::setConfig(const QString &text)
{
    m_criteria.config = text.trimmed().isEmpty() ? std::nullopt : std::optional(text);
    recheck();
}

void Checker::setObservation(std::shared_ptr<const Observation> observation)
{
    m_criteria.run = std::move(observation);
    recheck();
}

void Checker::readLogText()
{
    m_readingLog.cancel();
    if (!m_logText || !m_document->isOpen())
        return;
    m_readingLog.start(
        [text = m_logText, model = m_document->model(), catalog = m_catalog,
         target = m_criteria.target](const Cancellation &) {
            return std::make_shared<const LogReading>(
                readLog(*text, model, analyse(model), *catalog, target));
        },
        [this](const Result<std::shared_ptr<const LogReading>> &reading) {
            if (!reading)
                return m_messages->fail(reading.error());
            m_criteria.log = *reading;
            setTarget(m_criteria.target ? m_criteria.target : m_criteria.log->toolchain);
        });
}

void Checker::recheck(std::shared_ptr<const Analysis> known)
{
    if (!m_document->isOpen())
        return;
    if (m_diagnosis && m_diagnosis->model.revision() == m_document->model().revision())
        known = m_diagnosis->analysis;
    m_explaining.cancel();
    m_checking.start(
        [model = m_document->model(), criteria = m_criteria,
         known](const Cancellation &cancellation) -> Result<DiagnosisPtr> {
            const auto analysis =
                known ? known : std::make_shared<const Analysis>(analyse(model, cancellation));
            if (cancellation.isRequested())
                return failure(Error::cancelled());
            auto diagnosis = std::make_shared<Diagnosis>(diagnose(model, criteria, analysis));
            offerFixes(*diagnosis);
            diagnosis->statistics =
                std::make_shared<Statistics>(statisticsOf(model, analysis.get()));
            return diagnosis;
        },
        [this](const Result<DiagnosisPtr> &diagnosis) {
            if (!diagnosis)
                return m_messages->fail(diagnosis.error());
            m_diagnosis = *diagnosis;
            emit diagnosisChanged();
            explainDiagnosis();
        });
}

void Checker::explainDiagnosis()
{
    m_explaining.start(
        [diagnosis = m_diagnosis](const Cancellation &cancellation) {
            return std::make_shared<const Explanation>(explain(diagnosis, cancellation));
        },
        [this](const Result<ExplanationPtr> &explanation) {
            if (!explanation)
                return m_messages->fail(explanation.error());
            m_explanation = *explanation;
            if (std::ranges::count(m_explanation->causes, Cause::Kind::Fault, &Cause::kind) > 0)
                findCures();
            emit explanationChanged();
        });
}

void Checker::findCures()
{
    m_explaining.start(
        [explanation = m_explanation](const Cancellation &cancellation) {
            return std::make_shared<const Explanation>(withCures(*explanation, cancellation));
        },
        [this](const Result<ExplanationPtr> &explanation) {
            if (!explanation)
                return m_messages->fail(explanation.error());
            m_explanation = *explanation;
            emit explanationChanged();
        });
}

} // namespace opmend
