// Searches for the rewrites that make a target accept a model.
#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/model/edit.h"

namespace opmend {

struct FixOptions
{
    Criteria criteria;
    bool allowsApproximations = false;
    Cancellation cancellation;
    std::set<QString> leftOut; ///< The IDs of rewrites that are not to be used.
};

/// Applies rewrites for as long as each leaves the target with less to object to. The edit's notes
/// say what is left to do about the errors that remain.
Edit fixForTarget(const Model &model, const FixOptions &options);

} // namespace opmend
