// What a real toolchain has made of one snapshot, and how that overrules a profile.
#pragma once

#include "core/model/finding.h"
#include "core/model/model.h"

#include <map>

namespace opmend {

struct Measurement
{
    uint64_t revision = 0;
    QString toolchain;    ///< With its version.
    QString outcome;      ///< "accepted", "refused", ... in the user's language.
    bool isTaken = false; ///< It has converted the model, be it with wrong results.
    bool hasRightValues = false;
    /// For the nodes that its table of processors names.
    std::map<NodeId, bool> onHost;
    Findings findings; ///< Beside those of its log.

    /// Drops the predictions that have not come true, and adds its own findings.
    void applyTo(Findings &all, IdMap<NodeId, Verdict> &verdicts, const Model &model) const;
};

} // namespace opmend
