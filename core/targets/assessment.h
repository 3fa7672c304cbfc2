// Holds a model against a target's profile.
#pragma once

#include "core/targets/profile/profile.h"

namespace opmend {

/// A target's view of a model. What breaks ONNX's own rules is the Analysis's business.
struct Assessment
{
    IdMap<NodeId, Verdict> verdicts;
    Findings findings;
};

/// What the same nodes are judged under, to tell a real repair from one that only hides a fault.
struct Supposition
{
    /// As if the model had this one. What differs then is all that is about the opset.
    std::optional<int64_t> opset;
    /// As if the Reshapes and their like that this model lacks did not stand between neighbours.
    const Model *beforeWrapping = nullptr;
};

Assessment assess(const Model &model, const Analysis &analysis, const Profile &profile,
                  const Supposition &supposition = {});

/// A quick guess at one node's verdict, without folding, patterns or undecided rules.
Verdict verdictOnForm(const Subject &about, const Profile &profile);

/// Into how many pieces the nodes that the device cannot run cut the main graph.
int devicePartitions(const Model &model, const IdMap<NodeId, Verdict> &verdicts);

} // namespace opmend
