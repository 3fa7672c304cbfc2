// Cuts pieces that run alone out of a model.
#pragma once

#include "core/diagnosis/diagnosis.h"

namespace opmend {

/// A piece of a model's main graph that runs alone. Constants go with every part that reads them.
struct Part
{
    enum class Runs { Anywhere, OnDevice, OnHost };

    Model model;
    Runs runs = Runs::Anywhere;
    QString reason; ///< Why it ends where it does, if Opmend has chosen that.

    /// The names of the nodes that give its outputs, which is how toolchains take a cut.
    QStringList endNodes() const;
};

using Parts = std::vector<Part>;

/// Fails if too little is known of a tensor for it to be a part's input or output.
Result<> checkCutAt(const Diagnosis &diagnosis, ValueId id);

/// Outputs are what the rest of the model reads from these nodes.
Result<Part> extractNodes(const Diagnosis &diagnosis, const std::set<NodeId> &nodes);
/// One part for each share, of which the later ones read from the earlier. What is in no share is
/// computed in each part that needs it.
Result<Parts> extractChain(const Diagnosis &diagnosis, const std::vector<std::set<NodeId>> &shares);
/// As `extractNodes`, for a model that may be faulty: outputs need no known type, what has none as
/// an input is computed inside, and known values become constants.
Result<Part> isolateNodes(const Diagnosis &diagnosis, const std::set<NodeId> &nodes);
/// The same as a toolchain would meet them in the whole: constants and shapes are still computed,
/// and an output that nothing reads stays unread.
Result<Part> nodesInContext(const Diagnosis &diagnosis, const std::set<NodeId> &nodes);
/// What computes `to`, back to `from` or to the model's inputs.
Result<Part> extractBetween(const Diagnosis &diagnosis, const Values &from, const Values &to);

} // namespace opmend
