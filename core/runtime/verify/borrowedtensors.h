// Feeds a model some tensors of the original's run, so that the two can be compared.
#pragma once

#include "core/runtime/inputs/testinputs.h"

namespace opmend {

/// What a model takes from the original's run in place of its own, because two runs could not agree
/// on what follows: random draws, and the results of earlier pieces with their rounding.
class BorrowedTensors
{
public:
    /// Values of the main graph, each with the type that it has in `model`. Their producers still
    /// run, so they can be compared.
    BorrowedTensors(const Model &model, const std::map<ValueId, ElementType> &values);

    /// With an input for each.
    const Model &model() const { return m_model; }
    /// The inputs of that model, from the test inputs and the original's results.
    Result<Tensors> inputs(Tensors given, const Tensors &expected) const;

private:
    Model m_model;
    std::map<std::string, std::string> m_inputNames;
};

} // namespace opmend
