// The lines of a log that say something of a fault or of a node.
#pragma once

#include "logplaces.h"
#include "logprose.h"

namespace opmend {

/// One message on one line, or a line that shows a failure in words that no profile knows.
struct LogStatement
{
    int line = 0;
    const LogMessage *message = nullptr;
    LogGroups groups;
    Verdict verdict = Verdict::Unsupported;
    bool isWrapper = false;
    bool isMereComplaint = false;
    std::vector<Place> places;
    QStringList ops;

    /// Its message knows what kind of fault it is.
    bool isSpecific() const;
    /// It says why, and not only where or that.
    bool givesReason() const;
};

/// `speakers` are the profiles whose messages apply, the likeliest first. A failure before
/// `lastSuccess`, a line, has been overcome unless a message says otherwise.
std::vector<LogStatement> statementsOf(const LogScan &scan, const LogProse &prose,
                                       const LogPlaces &places,
                                       const std::vector<ProfilePtr> &speakers, int lastSuccess);

} // namespace opmend
