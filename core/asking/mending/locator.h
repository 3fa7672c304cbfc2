// Finds the few nodes of a model that a toolchain fails on.
#pragma once

#include "core/asking/inquiry/inquiry.h"

namespace opmend {

struct Fault
{
    Specimen piece;            ///< It fails as the whole does, and keeps its IDs.
    std::vector<NodeId> steps; ///< In running order.
    NodeId culprit;            ///< The step that the others were gathered around.
    Answer answer;             ///< On the piece.
    bool isWidened = false;    ///< Its other steps are only there for their tensors' sake.

    QString label() const;
};

/// From the log and the profile or, where they do not lead to it, by bisection. Nothing if the
/// inquiry ends first, or the model has no step.
std::optional<Fault> locateFault(Inquiry &inquiry, const Specimen &whole, const Answer &answer);

/// Computed from data, and not float32 of rank 4 or less.
bool isOddTensor(const Specimen &specimen, ValueId id);
bool hasHighRankAtEdge(const Fault &fault);
/// The same fault in a piece with no odd tensor as an input or output, as far as a few
/// more steps achieve that. Nothing if that is no other piece, or does not fail.
std::optional<Fault> withPlainEdges(Inquiry &inquiry, const Specimen &whole, const Fault &fault);

/// A step, then the others by their distance from it, up to `count`.
std::vector<NodeId> stepsAround(const Specimen &specimen, NodeId centre, size_t count,
                                const std::set<NodeId> &allowed);

} // namespace opmend
