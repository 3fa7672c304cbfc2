// All that is known of a model without running it.
#pragma once

#include "core/analysis/inference/fact.h"
#include "core/base/cancellation.h"
#include "core/model/finding.h"
#include "core/model/model.h"

#include <set>

namespace opmend {

/// What a value depends on, from least to most.
enum class Constness : uint8_t { Constant, StaticShape, DynamicDims, Data };

QString constnessTitle(Constness constness);

struct Dependence
{
    Constness constness = Constness::Data;
    ValueId cause; ///< The next step towards what keeps it from being more constant.
};

/// In a function body, what holds for every call.
struct Analysis
{
    IdMap<ValueId, FactPtr> facts;
    IdMap<ValueId, Dependence> dependences;
    IdMap<ValueId, ValueType> declared; ///< What the file claims.
    std::set<GraphId> untakenBranches;
    Findings findings;
    /// The model fails below these sizes, so the facts hold from them on. Any other can be 0.
    DimSizes smallestSizes;

    const Fact &fact(ValueId id) const { return *facts.at(id); }
    const ValueType &type(ValueId id) const { return fact(id).type; }
    /// The inferred type or, where inference has no shape, the file's claim. For display only.
    const ValueType &shownType(ValueId id) const;
    Constness constness(ValueId id) const { return dependences.at(id).constness; }

    NodeFacts nodeFacts(const Model &model, NodeId id) const;
    /// From a value back to the input or operator that keeps it from being constant.
    std::vector<ValueId> pathToCause(ValueId id) const;
};

/// Facts, and the findings of single nodes.
Analysis inferFacts(const Model &model, const Cancellation &cancellation = {});
/// Facts, and everything that breaks ONNX's rules.
Analysis analyse(const Model &model, const Cancellation &cancellation = {});

/// A main input's type as inference reads it. A dimension is `input[axis]` if it has no name, a
/// placeholder, or a name that any one input repeats, since nothing holds those sizes equal.
ValueType inputType(const Model &model, const Declaration &input);
/// The same for every main input, in their order.
std::vector<ValueType> inputTypes(const Model &model);
/// "input[axis]".
std::string axisName(const Model &model, ValueId input, size_t axis);
/// Whether a declared dimension is dynamic and has no name, or one such as "None".
bool isPlaceholder(const Dim &dim);

} // namespace opmend
