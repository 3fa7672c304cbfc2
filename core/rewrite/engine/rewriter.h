#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/inference/nodeinference.h"
#include "core/base/refusal.h"
#include "core/model/edit.h"

namespace opmend {

class Builder;

/// Builds what replaces a node and returns the values for its outputs; none if the rule's pattern
/// is not there. It only adds nodes, so giving up at any point leaves the model as it was.
using NodeRule = std::function<Values(Builder &, const Node &)>;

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
    /// For edits that change shapes: sets an input's type, or infers a node's outputs afresh.
    void assume(ValueId id, const ValueType &type) { setFact(id, m_inference.intern({type})); }
    Findings reinfer(NodeId id);

    /// Pinned nodes are neither rewritten nor removed.
    void pin(const std::set<NodeId> &nodes) { m_pinned = nodes; }
    bool isPinned(NodeId id) const { return m_pinned.contains(id); }

    /// The error is empty where the rule's pattern is not there.
    Result<> apply(NodeId id, const NodeRule &rule, const QString &title);
    /// Whether `apply` would succeed; changes nothing.
    Result<> dryRun(NodeId id, const NodeRule &rule);
    /// Turns a Constant node into an initializer, where its graph can have one.
    bool hoistConstant(NodeId id);
    /// Removes these values if nothing uses them, and then whatever only they used.
    void removeUnused(Values values);

    void count(const QString &title, int times = 1) { m_result.counts[title] += times; }
    void note(const QString &text) { m_result.notes += text; }
    int changeCount() const;
    Edit commit(const QString &label) &&;

private:
    friend class Builder;

    Result<Values> build(Builder &builder, const Node &node, const NodeRule &rule);
    ValueId asProduced(Builder &builder, const Node &node, ValueId former, ValueId result,
                       const Values &earlier);
    void takeOver(const Builder &builder, ValueId former, ValueId result);
    void setFact(ValueId id, FactPtr fact);

    Transaction m_edit;
    NodeInference m_inference;
    FactPtr m_unknown;
    std::vector<FactPtr> m_facts;
    std::set<NodeId> m_pinned;
    std::map<std::pair<GraphId, std::string>, ValueId> m_smallConstants;
    Edit m_result;
};

} // namespace opmend
