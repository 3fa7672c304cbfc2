// Puts what a rule has built in the place of a node.
#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/inference/nodeinference.h"
#include "core/base/refusal.h"
#include "core/match/subject.h"
#include "core/model/edit.h"

namespace opmend {

class Builder;

/// Builds what replaces a node and returns the values for its outputs; none if the rule's pattern
/// is not there. It only adds nodes, so giving up at any point leaves the model as it was.
using Replacement = std::function<Values(Builder &, const Node &)>;

/// Marks a replacement that also knows the operator versions after `Builder::rulesOpset`. No other
/// is tried on a node that makes use of them.
struct ForAnyVersion
{
    Replacement replace;

    Values operator()(Builder &builder, const Node &node) const { return replace(builder, node); }
};

/// What has come of trying a rule on a node.
struct Attempt
{
    enum class Status { Applied, NoMatch, Failed };

    Status status = Status::NoMatch;
    Error error; ///< Why it has failed.
    /// The rule has looked at more than the node's own form and facts, so a node that is alike in
    /// those may fare differently.
    bool dependsOnSurroundings = false;

    bool hasApplied() const { return status == Status::Applied; }
    bool hasFailed() const { return status == Status::Failed; }
};

/// Applies rules to a model, and keeps the facts of its values up to date. A value that survives
/// keeps its name and its meaning, which is what verification relies on.
class Rewriter
{
public:
    Rewriter(const Model &model, const Analysis &analysis);
    explicit Rewriter(const Model &model);

    const Model &model() const { return m_edit.model(); }
    Transaction &edit() { return m_edit; }
    const FactPtr &factPtr(ValueId id) const;
    const Fact &fact(ValueId id) const { return *factPtr(id); }
    NodeFacts nodeFacts(const Node &node) const;
    /// For the conditions of a pattern.
    Subject subject() const { return {model(), m_analysis, m_folded}; }
    /// For edits that change shapes: sets an input's type, or infers a node's outputs afresh.
    void assume(ValueId id, const ValueType &type) { setFact(id, m_inference.intern({type})); }
    Findings reinfer(NodeId id);

    /// Pinned nodes are neither rewritten nor removed.
    void pin(const std::set<NodeId> &nodes) { m_pinned = nodes; }
    /// Also true for a node that `isTooNew`.
    bool isPinned(NodeId id) const { return m_pinned.contains(id) || isTooNew(id); }
    /// Whether Opmend does not know the version of a node's operator, or rules would misread it.
    bool isTooNew(NodeId id) const;

    Attempt apply(NodeId id, const Replacement &rule, const ChangeKind &kind);
    /// What `apply` would give; changes nothing. `inspect` sees each node that it would add.
    Attempt dryRun(NodeId id, const Replacement &rule,
                   const std::function<void(NodeId)> &inspect = {});
    /// Turns a Constant node into an initializer, where its graph can have one.
    bool hoistConstant(NodeId id);
    /// Removes these values if nothing uses them, and then whatever only they used.
    void removeUnused(Values values) { removeUnused(std::move(values), nullptr); }

    void count(const Phrase &title, int times = 1) { count(ChangeKind{title}, times); }
    void count(const ChangeKind &kind, int times = 1) { m_result.counts[kind] += times; }
    void note(const QString &text) { m_result.notes += text; }
    int changeCount() const;
    Edit commit(const QString &label) &&;

private:
    friend class Builder;

    struct RemovedNode
    {
        std::string op;
        std::string name;
        ValueId result;
    };

    /// Not even a conversion may touch it.
    bool isUntouchable(NodeId id) const;
    Attempt build(Builder &builder, const Node &node, const Replacement &rule, Values &results);
    ValueId asProduced(Builder &builder, const Node &node, ValueId former, ValueId result,
                       bool isRepeated);
    void takeOver(const Builder &builder, ValueId former, ValueId result);
    void removeUnused(Values values, std::vector<RemovedNode> *removed);
    void passNamesOn(const std::vector<RemovedNode> &removed, std::vector<NodeId> added);
    void setFact(ValueId id, FactPtr fact);

    Transaction m_edit;
    NodeInference m_inference;
    FactPtr m_unknown;
    Analysis m_analysis; ///< Only its facts are filled in.
    IdMap<NodeId, bool> m_folded;
    std::set<NodeId> m_pinned;
    std::map<std::pair<GraphId, std::string>, ValueId> m_smallConstants;
    Edit m_result;
};

} // namespace opmend
