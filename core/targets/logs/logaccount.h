// What one incident of a log amounts to, in the log's own terms.
#pragma once

#include "logincidents.h"

namespace opmend {

/// Operators that one line says the toolchain lacks.
struct OperatorRefusal
{
    Finding finding;
    QString quote;
    QStringList ops;
};

struct LogAccount
{
    const LogMessage *message = nullptr; ///< Null if no profile knows the words.
    LogGroups groups;
    Finding finding; ///< Without a place or evidence.
    QString quote;
    std::vector<Place> places;
    QStringList ops;
    QString attribute;
    bool missesAttribute = false;
    QString missingName; ///< One that the log gives and the model lacks.
    bool isWrapper = false;
    bool isMereComplaint = false;
    QString limit;            ///< A condition that the log's own words state.
    QString omittedAttribute; ///< One that the log calls missing in so many words.
    std::vector<OperatorRefusal> refusals;

    bool blamesModel() const;
};

LogAccount accountOf(const LogIncident &incident, const LogProse &prose, const LogPlaces &places);

} // namespace opmend
