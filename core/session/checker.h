// Keeps the diagnosis of a document's model up to date with its edits, target, log and config.
#pragma once

#include "core/asking/inquiry/measuring.h"
#include "core/causes/cause.h"
#include "document.h"

namespace opmend {

class Checker : public QObject
{
    Q_OBJECT

public:
    Checker(const Document *document, std::shared_ptr<const Catalog> catalog, Messages *messages);

    const Criteria &criteria() const { return m_criteria; }
    const std::shared_ptr<const LogText> &logText() const { return m_logText; }
    /// Null until the first is ready. It may lag behind the history, and carries its own model.
    const DiagnosisPtr &diagnosis() const { return m_diagnosis; }
    /// It follows each diagnosis, first without the cures that take long to find and then with
    /// them.
    const ExplanationPtr &explanation() const { return m_explanation; }
    bool isBusy() const
    {
        return m_checking.isRunning() || m_readingLog.isRunning() || m_explaining.isRunning();
    }

    void setTarget(ProfilePtr target);
    void setLog(const QByteArray &text);
    /// It takes the place of the log, until there is another log or target.
    void setHearing(const Hearing &hearing);
    void setConfig(const QString &text);
    void setObservation(std::shared_ptr<const Observation> observation);

signals:
    void criteriaChanged();
    void diagnosisChanged();
    void explanationChanged();
    void busyChanged();

private:
    void dropHearing();
    void readLogText();
    void explainDiagnosis();
    void findCures();
    void recheck(std::shared_ptr<const Analysis> known = nullptr);

    const Document *m_document;
    std::shared_ptr<const Catalog> m_catalog;
    Messages *m_messages;
    Criteria m_criteria;
    std::shared_ptr<const LogText> m_logText;
    DiagnosisPtr m_diagnosis;
    ExplanationPtr m_explanation;
    Job m_checking;
    Job m_explaining;
    Job m_readingLog;
};

} // namespace opmend
