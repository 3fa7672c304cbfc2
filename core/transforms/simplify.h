#pragma once

#include "core/rewrite/engine/rewriter.h"
#include "core/targets/profile/profile.h"

namespace opmend {

struct SimplifyPass
{
    QString id;
    QString title;
};

std::vector<SimplifyPass> simplifyPasses();

struct SimplifyOptions
{
    ProfilePtr target; ///< If given, no verdict of this target gets worse.
    std::set<NodeId> pinned;
    QStringList skippedPasses;
    Cancellation cancellation;
};

/// The edit is empty if there is nothing to simplify.
Result<Edit> simplify(const Model &model, const SimplifyOptions &options = {});

} // namespace opmend
