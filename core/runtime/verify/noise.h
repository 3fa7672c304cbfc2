// Makes a model show what rounding does to it.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

/// Each element of those values is moved by up to a few rounding steps, differently in each run and
/// the same in each process. Only floats move: those computed from data, and the scales of integer
/// kernels.
Model withRoundingNoise(const Model &model, const Analysis &analysis,
                        const std::set<ValueId> &values);

/// A difference that is at most so many times what such noise does counts as rounding.
constexpr double noiseMargin = 8;
/// Noise also breaks ties, which would excuse ">=" for ">". Where it can, it excuses only so much.
constexpr double mostTolerancesOfNoise = 100;

/// Whether a node is an activation that errs by a share of its range, however small its results.
bool saturates(const Node &node);
/// Whether a small change of a node's inputs can make its results jump.
bool hasSteps(const Node &node, const Analysis &analysis);

} // namespace opmend
