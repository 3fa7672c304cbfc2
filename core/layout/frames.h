// Lays out a graph with frames, from the inside out.
#pragma once

#include "layout.h"

namespace opmend {

/// Graphviz's own clusters would have to lie within one band, and move when another is opened.
Layout layOutWithFrames(const LayoutInput &input, const Cancellation &cancellation);

} // namespace opmend
