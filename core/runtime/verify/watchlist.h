// Chooses the tensors that a verification compares, and how closely.
#pragma once

#include "core/runtime/probes/probes.h"
#include "modelpair.h"
#include "sections.h"

namespace opmend {

struct WatchedTensor
{
    std::string name; ///< Among the results of a run.
    ValueId edited;   ///< Empty for an output that has gone.
    ValueId original;
    bool isOutput = false;
    bool isInner = false; ///< Of a subgraph or function.
    double tolerance = 0;
    double leastScale = 0;
    std::optional<Section> section; ///< If only that is meant.
};

struct WatchList
{
    /// In running order, so that the first difference is the cause of the others.
    std::vector<WatchedTensor> tensors;
    /// Results of random operators that the edited model takes from the original's run.
    std::vector<ValueId> sharedDraws;
    bool hasRandomOutput = false; ///< It is left out.
    bool isThinned = false;       ///< Not every change has a tensor of its own.

    /// The outputs and, if the models share their history, the results of each changed node that
    /// the original has too, thinned out where they would not fit in memory at these sizes.
    static WatchList of(const ModelPair &pair, const DimSizes &sizes);
    /// Those values of one model, for whatever gives tensors of the same names.
    static WatchList ofValues(const Model &model, const Analysis &analysis,
                              const std::vector<ValueId> &values,
                              const VerificationOptions &options);

    /// `sharedDraws`, as BorrowedTensors takes them.
    std::map<ValueId, ElementType> drawTypes(const Analysis &analysis) const;
    Probes originalProbes(const ModelPair &pair) const;
    /// With a marker in each graph that has changed.
    Probes editedProbes(const ModelPair &pair) const;
};

std::vector<ValueId> outputsOf(const Model &model);
/// What the main graph's replaced DynamicQuantizeLinear nodes read, where both models have it.
std::vector<ValueId> dynamicallyQuantized(const ModelPair &pair);

} // namespace opmend
