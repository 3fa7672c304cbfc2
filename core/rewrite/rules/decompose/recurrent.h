// Unrolls LSTM, GRU and RNN over a sequence of static length.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules recurrentDecompositions();

/// Whether `sequence_lens` is left out, or says that no row has padding.
bool hasFullSequences(const Builder &b, const Node &layer);

/// Runs `build` on a layer as it is with `layout` at 0, and transposes around that if need be.
Values inTimeMajorLayout(Builder &b, Node layer, Values (*build)(Builder &, const Node &));
/// The layer itself with `layout` at 0.
Values timeMajorLayer(Builder &b, const Node &layer);

} // namespace opmend
