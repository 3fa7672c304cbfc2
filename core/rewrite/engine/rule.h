// The two kinds of rewrite: a Rule replaces single nodes, and a Pass works on the whole model.
#pragma once

#include "builder.h"
#include "core/diagnosis/diagnosis.h"

#include <variant>

namespace opmend {

/// The parts of simplifying that the user can switch off.
enum class SimplifyGroup {
    Initializers,
    Dead,
    Constants,
    Shapes,
    Branches,
    Duplicates,
    NoOps,
    Chains,
    Splits,
    Arithmetic,
    Conv,
    Gemm
};

struct Rule
{
    QString id; ///< Scripts and recipes name it, so it never changes.
    Phrase title;
    std::vector<std::string> ops; ///< As "Conv" or "com.microsoft.Gelu".
    Replacement replace;
    Codes repairs; ///< The findings that it is offered for.
    Exactness exactness = Exactness::Exact;
    /// Simplifying then uses it. It must make the graph smaller, and must not undo another rule.
    std::optional<SimplifyGroup> group;
    /// In place of `ops`: the nodes that are worth a try.
    bool (*isCandidate)(const Model &, const Node &) = nullptr;
    /// The planner applies it to all refused nodes at once, since a neighbour that kept its form
    /// would hold the result back.
    bool isJoint = false;

    ChangeKind kind() const { return {title, id}; }
    bool concerns(const Model &model, const Node &node) const;
};

using Rules = std::vector<Rule>;

struct Pass
{
    /// `nodes` narrows it down, where that makes sense; empty means everywhere.
    using Run = std::function<Result<Edit>(const Diagnosis &, const std::vector<NodeId> &nodes)>;

    QString id; ///< As a Rule's.
    Phrase title;
    Run run;
    Codes repairs;
    /// Whether it helps with a finding that has one of those codes. By default it does.
    std::function<bool(const Diagnosis &, const Finding &)> helps;
    /// In place of `helps`, where one search serves many findings: which of these nodes it helps.
    std::function<std::set<NodeId>(const Diagnosis &, const std::vector<NodeId> &)> helpsAmong;
    Exactness exactness = Exactness::Exact;
    /// It changes only what its nodes need, so it may tidy up after another rewrite.
    bool isLocal = false;
    /// Callers must adapt, so the planner uses it only against errors, and last.
    bool changesInterface = false;

    /// A Run of a function that edits the whole model, counts what it does, and may refuse.
    static Run editing(void (*change)(Rewriter &, const Diagnosis &));
};

/// A Rule or a Pass, for those that only list, offer and apply them.
class Rewrite
{
public:
    Rewrite(Rule rule)
        : m_content(std::move(rule))
    {}
    Rewrite(Pass pass)
        : m_content(std::move(pass))
    {}

    const Rule *rule() const { return std::get_if<Rule>(&m_content); }
    const Pass *pass() const { return std::get_if<Pass>(&m_content); }

    const QString &id() const { return rule() ? rule()->id : pass()->id; }
    const Phrase &title() const { return rule() ? rule()->title : pass()->title; }
    /// For where no node is at hand to tell what "it" is.
    QString titleWithOperators() const;
    const Codes &repairs() const { return rule() ? rule()->repairs : pass()->repairs; }
    Exactness exactness() const { return rule() ? rule()->exactness : pass()->exactness; }
    bool isLocal() const { return rule() || pass()->isLocal; }
    bool changesInterface() const { return pass() && pass()->changesInterface; }

private:
    std::variant<Rule, Pass> m_content;
};

using Rewrites = std::vector<Rewrite>;

/// The codes of findings that a node's own form causes.
Codes operatorFaults();
/// Those, and the ones that go away with the node.
Codes foldableFaults();

} // namespace opmend
