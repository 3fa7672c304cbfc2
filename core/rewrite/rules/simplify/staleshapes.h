// Corrects the stored shapes that contradict the graph.
#pragma once

#include "core/rewrite/engine/rewriter.h"

namespace opmend {

/// A runtime puts up with a stale shape that it cannot check, and simplifying lets it check more.
/// A file in which none is stale keeps its declarations as they are.
void correctStaleShapes(Rewriter &rewriter);

} // namespace opmend
