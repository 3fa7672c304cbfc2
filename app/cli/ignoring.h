// Sets aside the findings that `--ignore` and `--accepted` name.
#pragma once

#include "core/diagnosis/acceptance.h"

#include <QCommandLineParser>

namespace opmend::cli {

class IgnoredFindings
{
public:
    /// Stops on a code that neither Opmend nor a profile has.
    IgnoredFindings(const QCommandLineParser &parser, const std::vector<ProfilePtr> &profiles);

    /// Removes them from the diagnosis, and returns them.
    Findings takeFrom(Diagnosis &diagnosis);
    /// On the entries that have matched nothing so far, or too much.
    QStringList notices() const;

private:
    struct Entry
    {
        QString label;
        Acceptance acceptance;
        bool hasApplied = false; ///< To a target that was checked.
        size_t mostMatched = 0;
    };

    std::vector<Entry> m_entries;
    bool m_hasKeptRefusal = false;
};

QString refusalNotice();

/// Of what is left. It never says “supported”, since to ignore a finding does not cure it.
QString summaryWithIgnored(const Diagnosis &diagnosis, size_t ignored);

} // namespace opmend::cli
