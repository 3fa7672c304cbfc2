// The findings that a subcommand reports, with their causes, as text and as JSON.
#pragma once

#include "core/causes/cause.h"

#include <QJsonArray>
#include <QJsonObject>

namespace opmend::cli {

class Listing
{
public:
    explicit Listing(bool listsConsequences = false)
        : m_listsConsequences(listsConsequences)
    {}

    /// The diagnosis must have its fixes offered. Without `isListed`, all its findings are.
    void add(const DiagnosisPtr &diagnosis,
             const std::function<bool(const Finding &)> &isListed = {});

    const QString &text() const { return m_text; }
    /// As "findings" and "causes".
    void addTo(QJsonObject &json) const;

private:
    bool m_listsConsequences;
    QString m_text;
    QJsonArray m_findings;
    QJsonArray m_causes;
};

} // namespace opmend::cli
