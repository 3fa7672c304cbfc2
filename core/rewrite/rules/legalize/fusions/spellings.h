// Recognises the activations and normalizations that exporters spell out in many ways.
#pragma once

#include "formulas.h"

namespace opmend {

struct Spelling
{
    enum class Kind {
        Gelu,
        TanhGelu,
        HardSwish,
        HardSigmoid,
        Swish,
        Mish,
        LayerNorm,
        RmsNorm,
        L2Norm,
        GroupNorm
    };

    Kind kind = Kind::Gelu;
    ValueId x;
    /// Of a HardSigmoid, and the first also of a Swish.
    double alpha = 1;
    double beta = 0;

    std::vector<int64_t> axes; ///< Of a normalization: ascending, and counted from the back.
    double epsilon = 0;        ///< Of an L2 norm: the least length that it divides by.
    ValueId scale;
    ValueId bias;
    int64_t groups = 0;

    std::set<NodeId> nodes;
    /// Its operators in postfix order, with "x", "#" for a constant and "^" for a repeated value.
    std::string postfix;
};

/// What the nodes that end with this one compute.
std::optional<Spelling> spellingEndingAt(const Subject &subject, NodeId end);

std::optional<Spelling> activationGiving(const FormulaReader &reader, ValueId y);
std::optional<Spelling> normalizationGiving(const FormulaReader &reader, ValueId y);

} // namespace opmend
