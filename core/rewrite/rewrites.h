#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/rewrite/engine/rewriter.h"

namespace opmend {

/// A change that can be offered for a finding. It has either a rule for single nodes, or a
/// function for the whole model.
struct Rewrite
{
    QString id;
    QString title;
    Codes repairs;
    Exactness exactness = Exactness::Exact;

    std::function<bool(const Model &, const Node &)> concerns;
    NodeRule rule;

    /// `nodes` narrows it down, where that makes sense; empty means everywhere.
    std::function<Result<Edit>(const Diagnosis &, const std::vector<NodeId> &nodes)> onModel;
    /// Whether `onModel` helps with a finding that has one of its codes. By default it does.
    std::function<bool(const Diagnosis &, const Finding &)> helps;
    /// `onModel` changes only what its nodes need, so it may tidy up after another rewrite.
    bool isLocal = false;
    /// Callers must adapt, so the planner uses it only against errors, and last.
    bool changesInterface = false;
};

using Rewrites = std::vector<Rewrite>;

const Rewrites &allRewrites();
const Rewrite *findRewrite(const QString &id);

enum class OnRefusal { Fail, Skip };

/// On `nodes`; without any, wherever it fits.
Result<Edit> applyRewrite(const Rewrite &rewrite, const Diagnosis &diagnosis,
                          const std::vector<NodeId> &nodes = {},
                          OnRefusal onRefusal = OnRefusal::Fail);
/// Fills in each finding's `fixes`.
void offerFixes(Diagnosis &diagnosis);
/// The nodes of those findings that offer a rewrite; nothing if none does.
std::optional<std::vector<NodeId>> nodesOffering(const std::vector<const Finding *> &findings,
                                                 const Rewrite &rewrite);
/// The rules that apply to some of these nodes, with or without a finding, and to which.
std::vector<std::pair<const Rewrite *, std::vector<NodeId>>>
rewritesFor(const Diagnosis &diagnosis, const std::vector<NodeId> &nodes);

/// For a Rewrite's `concerns`.
std::function<bool(const Model &, const Node &)> isOneOf(std::vector<std::string> ops);
/// The codes of findings that a node's own form causes.
Codes operatorFaults();

} // namespace opmend
