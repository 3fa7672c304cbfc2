// What many edits have to do before their work, or after it.
#pragma once

#include "rewriter.h"

namespace opmend {

inline constexpr auto initializerFreezingId = "freeze-initializers";

/// Pins these nodes, the invalid ones, and the nodes whose subgraphs hold either.
void pinWithInvalidNodes(Rewriter &rewriter, const Analysis &analysis, std::set<NodeId> nodes = {});

/// Turns initializers that are listed as inputs into constants, and says so.
void freezeInitializers(Rewriter &rewriter);

/// Lists each producer before its readers, and otherwise keeps the order.
void sortNodes(Rewriter &rewriter);

/// Removes the functions and imports that edits since `before` have left unused.
void dropAbandoned(Rewriter &rewriter, const Model &before);

/// Finishes an edit of the inputs' shapes or types: refreshes the rest, and fails if a node no
/// longer fits.
Result<Edit> commitShapes(Rewriter &&rewriter, const Model &before, const Phrase &label,
                          bool keepsClaims);

} // namespace opmend
