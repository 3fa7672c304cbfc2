// What the runs of one verification have shown so far, and the conclusion from that.
#pragma once

#include "verification.h"

#include <unordered_set>

namespace opmend {

struct Evidence
{
    int runs = 0;
    int forcedGraphs = 0;
    QString runtime;
    /// Values of the edited model that were compared, and those of them that held numbers in a run.
    std::unordered_set<ValueId> compared;
    std::unordered_set<ValueId> exercised;
    std::map<GraphId, std::set<Trial::Values>> reached; ///< With which kinds of value.
    bool hasInformativeOutput = false;
    bool hasRandomOutput = false;

    double difference = 0;
    std::optional<double> tolerance;
    /// The largest difference of an output that was beyond its tolerance, and is rounding noise.
    double drift = 0;
    QString doubt; ///< Why a run has shown neither that the models agree nor that they differ.

    /// Keeps the difference that has used most of what it was allowed.
    void addDifference(double error, double allowed);
    /// The changed nodes that no run has reached, or of whose results nothing was compared.
    std::vector<NodeId> unproved(const Model &edited, const std::vector<NodeId> &changed) const;

    /// For runs that have found no difference.
    Verification conclusion(const Model &edited, const std::vector<NodeId> &changed) const;
};

/// For a result that does not load or run: a limit of the runtime or the machine is not its fault.
Verification::Status statusAfter(const Error &error);

/// As `not_run` lists them.
QStringList namesOf(const Model &model, const std::vector<NodeId> &nodes);

} // namespace opmend
