// What a toolchain has said of one model.
#pragma once

#include "core/model/model.h"
#include "scratch.h"

#include <map>

namespace opmend {

struct Answer
{
    enum class Status { Accepted, WrongResult, Refused, TimedOut };

    Status status = Status::Accepted;
    Ending ending;
    QByteArray log;
    QString complaint; ///< The toolchain's own words for a refusal, or what is amiss with a result.
    /// By the name of a node, if the toolchain tells where each runs.
    std::optional<std::map<std::string, bool>> onHost;
    bool hasComparedValues = false;
    std::string wrongOutput;
    double seconds = 0;

    /// For a question that was never asked, since the time was up.
    static Answer none() { return {Status::TimedOut, {Ending::Kind::TimedOut}}; }

    bool isAccepted() const { return status == Status::Accepted; }
    int hostNodeCount() const;
    bool placesOnHost(const std::string &node) const
    {
        return onHost && onHost->contains(node) && onHost->at(node);
    }
    /// As JSON has it.
    QString statusId() const;
    /// "Refused", "Accepted, 3 nodes on the host", ...
    QString title() const;
    /// The title with the reason.
    QString text() const;
};

/// The first line that reads like an error, and the last line. After a crash that only says how far
/// the work had come, so it is left out.
std::pair<QString, QString> tellingLines(const QByteArray &log, const Ending &ending);
/// Without sizes, counts, times and scratch paths, which differ between runs that fail alike.
QString generalised(QString message);

/// Whether a piece of `whole` has failed for the reason that it has. Names and numbers do not
/// count, and a complaint that lists faults may list fewer.
bool failsAlike(const Answer &ofPiece, const Answer &ofWhole, const Model &whole);

} // namespace opmend
