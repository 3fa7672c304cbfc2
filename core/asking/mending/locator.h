// Finds the few nodes of a model that a toolchain fails on.
#pragma once

#include "core/asking/inquiry/inquiry.h"

namespace opmend {

struct Fault
{
    Specimen piece; ///< It fails as the whole does, and keeps its IDs.
    std::vector<NodeId> steps; ///< In running order.
    NodeId culprit;            ///< The step that the others were gathered around.
    Answer answer;             ///< On the piece.

    QString label() const;
};

/// From the log and the profile or, where they do not lead to it, by bisection. Nothing if the
/// inquiry ends first, or the model has no step.
std::optional<Fault> locateFault(Inquiry &inquiry, const Specimen &whole, const Answer &answer);

/// A step, then the others by their distance from it, up to `count`.
std::vector<NodeId> stepsAround(const Specimen &specimen, NodeId centre, size_t count,
                                const std::set<NodeId> &allowed);

} // namespace opmend
