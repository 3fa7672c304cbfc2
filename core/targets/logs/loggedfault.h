// A fault that a log has shown, and whether it still stands in an edited model.
#pragma once

#include "core/analysis/analysis.h"
#include "core/targets/profile/profile.h"

namespace opmend {

struct LoggedFault
{
    Finding finding;
    /// It is at every node of `ops` that breaks this or, without `ops`, in a model that does.
    std::optional<Condition> require;
    QStringList ops;
    /// Opmend's own findings that are behind it: those at its place or, if it has none, anywhere.
    std::optional<Finding::Reason> cause;
    bool endsWithCause = false; ///< Even if its node stays as it is.
    std::string attribute;      ///< The one that was refused or missed.
};

struct AnalysedModel
{
    const Model &model;
    const Analysis &analysis;
};

/// The findings in `now` for faults that were logged for `then`. `judge` made their causes.
Findings standingFindings(const std::vector<LoggedFault> &faults, const AnalysedModel &then,
                          const AnalysedModel &now, const Profile *judge);

/// Whether a finding is about a node, its results or a tensor.
bool concernsPlace(const Model &model, const Finding &finding, NodeId node, ValueId value);

} // namespace opmend
