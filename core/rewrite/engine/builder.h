// What a rule reads the model and adds nodes through.
#pragma once

#include "core/io/elements.h"
#include "rewriter.h"

namespace opmend {

using Ints = std::vector<int64_t>;
using Attributes = std::vector<Attribute>;

/// New nodes stand before the one being replaced and are named under it. Each is checked and
/// inferred as it is added. Whatever cannot be done or known throws a Refusal, so rules need no
/// error handling.
class Builder
{
public:
    /// Rules are written for this opset, whatever the model's is.
    static constexpr int64_t rulesOpset = 24;

    Builder(Rewriter &rewriter, NodeId site);

    Rewriter &rewriter() const { return m_rewriter; }
    const Model &model() const { return m_rewriter.model(); }
    NodeId site() const { return m_site; }
    GraphId graph() const { return m_graph; }
    int64_t opset() const { return model().standardOpset(m_graph); }
    /// The opset that the node being rewritten was written for.
    int64_t sourceOpset = 0;

    const Fact &fact(ValueId id) const { return m_rewriter.fact(id); }
    ElementType element(ValueId id) const;
    Shape shape(ValueId id) const;
    int64_t rank(ValueId id) const { return std::ssize(shape(id)); }
    /// Counts from the front.
    int64_t axis(ValueId id, int64_t axis) const;
    int64_t size(ValueId id, int64_t axis) const;
    Ints integers(ValueId id) const;
    int64_t firstInteger(ValueId id) const;
    Elements elements(ValueId id) const;
    /// The same, for a rule that only carries the numbers over and works whatever they are.
    Elements weights(ValueId id) const;
    bool isStored(ValueId id) const;
    /// The one value that every element of a constant has.
    std::optional<double> uniformValue(ValueId id) const;
    /// Null unless a standard `op` that is not pinned produces the value.
    const Node *producer(ValueId id, std::string_view op) const;
    /// The same, if nothing but one input reads the value.
    const Node *soleProducer(ValueId id, std::string_view op) const;
    bool isUsed(ValueId id) const { return id && (isAdded(id) || model().value(id).isUsed()); }

    /// Adds an operator as `rulesOpset` has it, in the form that the model's opset needs.
    ValueId op(const std::string &type, Values inputs, Attributes attributes = {});
    Values ops(const std::string &type, Values inputs, size_t outputs, Attributes attributes = {});
    /// Adds a node as it is. With `outputs` at 0, it gets those that `node` has.
    Values place(Node node, size_t outputs = 0);
    /// Stand-ins for the outputs of a node that will not be placed, with the facts that they would
    /// have at `writtenFor`.
    Values foresee(Node node, int64_t writtenFor);

    ValueId constant(const TensorPtr &tensor);
    ValueId constant(ElementType type, Ints dims, const std::vector<double> &values);
    ValueId ints(const Ints &values) { return constant(int64List(values)); }
    ValueId integer(int64_t value)
    {
        return constant(makeTensor(ElementType::Int64, {}, Ints{value}));
    }
    ValueId number(double value, ValueId like) { return constant(element(like), {}, {value}); }

    ValueId add(ValueId a, ValueId b) { return b ? op("Add", {a, b}) : a; }
    ValueId sub(ValueId a, ValueId b) { return op("Sub", {a, b}); }
    ValueId mul(ValueId a, ValueId b) { return b ? op("Mul", {a, b}) : a; }
    ValueId div(ValueId a, ValueId b) { return op("Div", {a, b}); }
    ValueId plus(ValueId x, double term) { return term == 0 ? x : add(x, number(term, x)); }
    ValueId times(ValueId x, double factor) { return factor == 1 ? x : mul(x, number(factor, x)); }
    ValueId cast(ValueId x, ElementType to);
    ValueId reshape(ValueId x, const Ints &target);
    ValueId transpose(ValueId x, const Ints &permutation);
    ValueId unsqueeze(ValueId x, const Ints &axes);
    ValueId squeeze(ValueId x, const Ints &axes);
    ValueId slice(ValueId x, int64_t axis, int64_t start, int64_t end, int64_t step = 1);
    ValueId concat(const Values &parts, int64_t axis);
    ValueId reduce(const std::string &type, ValueId x, const Ints &axes, bool keepsDims = true);
    /// Sizes of some axes as a 1-D tensor: a constant if they are static.
    ValueId dims(ValueId x, const Ints &axes);

    bool isAdded(ValueId id) const { return std::ranges::binary_search(m_addedValues, id); }
    const Values &addedValues() const { return m_addedValues; }
    const std::vector<NodeId> &addedNodes() const { return m_addedNodes; }
    void discard();

    /// Whether the rule has looked at other nodes, or at more of a constant than its fact holds.
    bool hasLookedAround() const { return m_hasLookedAround; }
    /// For a rule that does so through `model`.
    void lookAround() const { m_hasLookedAround = true; }

private:
    std::string newName(const std::string &suffix);
    ValueId newValue(const std::string &name, FactPtr fact);
    QString quoted(ValueId id) const;
    void lookInto(ValueId constant) const;

    Rewriter &m_rewriter;
    NodeId m_site;
    GraphId m_graph;
    mutable bool m_hasLookedAround = false;
    Values m_addedValues;
    std::vector<NodeId> m_addedNodes;
};

/// A Reshape target that gives `to` from `from` at every size, with 0 for a dimension that stays
/// and -1 for one other that is dynamic.
std::optional<Ints> constantTarget(const std::optional<Shape> &from, const Shape &to);

} // namespace opmend
