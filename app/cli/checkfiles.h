// The files that `check` writes on request: JUnit XML, and the findings to accept.
#pragma once

#include "core/diagnosis/acceptance.h"
#include "junit.h"

#include <QCommandLineParser>

namespace opmend::cli {

/// One rule for the exit status and the files, so that they cannot disagree.
bool failsCheck(const QCommandLineParser &parser, const Finding &finding);
bool failsCheck(const QCommandLineParser &parser, const Diagnosis &diagnosis);

class CheckFiles
{
public:
    /// Stops at once on a file that cannot be written.
    explicit CheckFiles(const QCommandLineParser &parser);

    /// Once for each target. The diagnosis has lost the `ignored` findings.
    void add(const Diagnosis &diagnosis, const Findings &ignored, const QString &summary);
    void write() const;

private:
    JunitSuite suiteOf(const Diagnosis &diagnosis, const Findings &ignored,
                       const QString &summary) const;
    void checkPaths() const;

    const QCommandLineParser &m_parser;
    std::vector<JunitSuite> m_suites;
    Acceptances m_former; ///< In the file that is to be brought up to date.
    Acceptances m_acceptances;
    QStringList m_targets;
};

} // namespace opmend::cli
