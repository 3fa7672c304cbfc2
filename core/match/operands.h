// Reads a node's inputs and attributes so that it makes no difference which opset spells them.
#pragma once

#include "subject.h"

namespace opmend {

/// An attribute that later opsets have made an input.
struct MovedOperand
{
    std::string_view op;
    std::string_view attribute;
    size_t input = 0;
    bool isList = true;
};

std::span<const MovedOperand> movedOperands();

/// The attribute, the constant input that has taken its place, or its default.
Datum attributeDatum(const Subject &subject, const std::string &name);
/// The input, or as a tensor the attribute that stands for it.
Datum inputDatum(const Subject &subject, size_t position);

} // namespace opmend
