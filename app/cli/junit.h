// The results of `check` as JUnit XML, which CI servers show.
#pragma once

#include <QStringList>

#include <vector>

namespace opmend::cli {

struct JunitCase
{
    enum class State { Passed, Failed, Skipped };

    QString name;
    State state = State::Passed;
    QString type;
    QString message;
};

struct JunitSuite
{
    QString name;
    std::vector<JunitCase> cases;
};

QByteArray junitXml(const std::vector<JunitSuite> &suites);

} // namespace opmend::cli
