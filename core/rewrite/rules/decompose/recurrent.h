// Unrolls LSTM, GRU and RNN over a sequence of static length.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules recurrentDecompositions();

/// What is done to the inputs and to each state before they meet the weights.
using OperandStep = ValueId (*)(Builder &, ValueId);
/// For a layer whose `layout` is 0.
Values unrolledLayer(Builder &b, const Node &layer, OperandStep prepare);

/// Whether `sequence_lens` is left out, or says that no row has padding.
bool hasFullSequences(const Builder &b, const Node &layer);

/// Runs `build` on a layer as it is with `layout` at 0, and transposes around that if need be.
Values inTimeMajorLayout(Builder &b, Node layer, Values (*build)(Builder &, const Node &));
/// The layer itself with `layout` at 0.
Values timeMajorLayer(Builder &b, const Node &layer);

} // namespace opmend
