// Makes a model smaller by applying the simplifications until none is left.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

/// What the command line and recipes call a pass.
struct SimplifyGroupInfo
{
    SimplifyGroup group;
    QString id;
    QString title;
};

std::vector<SimplifyGroupInfo> simplifyGroups();

struct SimplifyOptions
{
    ProfilePtr target; ///< If given, no verdict of this target gets worse.
    bool notesOmissions =
        true; ///< Whether a note lists the rewrites that the target has ruled out.
    std::set<NodeId> pinned;
    std::set<SimplifyGroup> skipped;
    std::set<QString> leftOut; ///< The IDs of single rewrites.
    Cancellation cancellation;
    /// Every rule shrinks the graph, so only a bug or a very deep chain gets this far. The edit
    /// then has a note that says so.
    int mostRounds = 50;
};

/// The edit is empty if there is nothing to simplify.
Edit simplify(const Model &model, const SimplifyOptions &options = {});

} // namespace opmend
