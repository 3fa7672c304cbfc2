// Sets aside the findings that `--ignore` names.
#pragma once

#include "core/diagnosis/diagnosis.h"

namespace opmend::cli {

class IgnoredFindings
{
public:
    /// Each word is CODE or CODE:NODE. Stops on a code that neither Opmend nor a profile has.
    IgnoredFindings(const QStringList &words, const std::vector<ProfilePtr> &profiles);

    /// Removes them from the diagnosis, and returns them.
    Findings takeFrom(Diagnosis &diagnosis);
    /// The words that have matched nothing so far.
    QStringList idleWords() const;

private:
    struct Entry
    {
        QString word;
        FindingCode code;
        QString name;
        bool hasMatched = false;
    };

    std::vector<Entry> m_entries;
};

/// Of what is left. It never says “supported”, since to ignore a finding does not cure it.
QString summaryWithIgnored(const Diagnosis &diagnosis, size_t ignored);

} // namespace opmend::cli
