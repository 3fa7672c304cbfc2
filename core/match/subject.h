// What a profile's condition is asked about, and the names that it can use.
#pragma once

#include "core/analysis/analysis.h"
#include "datum.h"

namespace opmend {

struct Subject
{
    const Model &model;
    const Analysis &analysis;
    const IdMap<NodeId, bool> &folded;
    NodeId node;
    ValueId tensor;
    bool isFallback = false;
    /// What `opset` gives in place of the model's. The nodes are read as they stand.
    std::optional<int64_t> supposedOpset;
    /// How many nodes the target runs itself. Only a rule on the whole model knows.
    std::optional<int64_t> deviceNodes;
    /// If given, the Reshapes and their like that this model lacks do not count as neighbours.
    const Model *beforeWrapping = nullptr;

    /// Stored in the model, or folded by the target.
    bool isConstant(ValueId id) const;
};

using Arguments = std::span<const Datum>;

/// A name or function of the condition language. A name takes no arguments.
struct Builtin
{
    size_t arity = 0;
    Datum (*call)(const Subject &, Arguments) = nullptr;
};

const Builtin *findBuiltin(const std::string &name);
/// The elements of a small constant, as a flat list.
Datum valuesOf(const Fact &fact);

} // namespace opmend
