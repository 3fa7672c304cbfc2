// How a model stands with a target after some edits: what the planner compares.
#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/model/edit.h"

namespace opmend {

/// What a target holds against a model, the worst first. A step must lower it, which cannot go on
/// for ever.
struct Objections
{
    int invalid = 0;
    int refusalsOfModel = 0;
    int refusedNodes = 0;
    int wrongResults = 0;
    int doubtsOfModel = 0; ///< Such as its opset, which puts every node in doubt.
    int unconfirmed = 0;
    int fallbacks = 0;

    static Objections in(const Findings &findings);
    Objections &add(const Finding &finding, int times = 1);

    auto operator<=>(const Objections &) const = default;

    bool isEmpty() const { return *this == Objections(); }
    Objections refusals() const { return {invalid, refusalsOfModel, refusedNodes, wrongResults}; }
};

/// An error, or a warning that the results will be wrong.
bool isRefusal(const Finding &finding);

struct Standing
{
    Edit edit; ///< All of them, from the model that the planner was given.
    Diagnosis diagnosis;
    Objections objections;

    static Standing after(Edit edit, const Criteria &criteria);

    /// Whether the target has a host for the nodes that it refuses.
    bool mayBeCut() const;
    const Model &model() const { return diagnosis.model; }
    Standing followedBy(const Edit &next) const;
    /// Whether it has fewer objections, and not just because a refused head matches no more,
    /// because Reshapes hide a refused group, or because one doubt has been traded for another.
    bool improvesOn(const Standing &other) const;
};

} // namespace opmend
