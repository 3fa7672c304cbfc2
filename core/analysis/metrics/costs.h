// What a node costs in parameters and arithmetic, and which kind of operator it is.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

enum class OperatorKind { Layer, Normalization, Activation, Pooling, Arithmetic, Movement, Other };

OperatorKind kindOf(const Node &node);
QString kindTitle(OperatorKind kind);

/// The elements of the constants that a node reads.
int64_t parametersOf(const Model &model, NodeId id);

/// Counts multiply-accumulates, with every dynamic dimension at 1.
class MacCounter
{
public:
    MacCounter(const Model &model, const Analysis &analysis);

    /// Those of convolutions, matrix products and recurrent layers; 0 where a shape is unknown.
    int64_t of(NodeId id) const;

private:
    const Model &m_model;
    const Analysis &m_analysis;
    DimSizes m_ones;
};

/// 1 for each dynamic dimension of the inputs.
DimSizes unitSizes(const Model &model);

} // namespace opmend
