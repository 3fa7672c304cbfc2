// Puts the nodes of a graph into the order in which they are boxed and framed.
#pragma once

#include "folding.h"

namespace opmend {

struct Piece
{
    enum class Kind { Node, Group, FrameStart, FrameEnd };

    Kind kind = Kind::Node;
    std::vector<NodeId> nodes; ///< All that it holds; none for a frame's end.
    int scope = -1;
    int lastScope = -1; ///< Of a group that stands for several alike.
    int copies = 1;
};

/// What lines lead to a node: an If whose branches show gets their results.
std::vector<ValueId> valuesShownAsRead(const Model &model, const Scopes &scopes, NodeId id);

/// In an order of running that keeps each scope together. One that is left and entered again comes
/// in several pieces, so that collapsing cannot make a cycle.
std::vector<Piece> arrange(const Model &model, const Scopes &scopes, const Folding &folding,
                           const std::vector<NodeId> &nodes, bool stacksRepeats);

} // namespace opmend
