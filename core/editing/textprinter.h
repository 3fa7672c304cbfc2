// Writes ONNX's text syntax without losing a digit or a name, which ONNX's own printer does.
#pragma once

#include "core/analysis/analysis.h"
#include "core/base/result.h"

namespace opmend {

/// The stored tensors of a model, by the keys that its text refers to them with.
std::map<std::string, TensorPtr> referableTensors(const Model &model);

class TextPrinter
{
public:
    /// Gives the entries that stand for a tensor's data, or nothing to have it written out.
    using Referrer = std::function<QString(const TensorPtr &)>;

    /// What an attribute is written as if the syntax has no form for it.
    static constexpr std::string_view keptAttribute = "(as in the model)";

    /// By default, large tensors refer to the model's own.
    explicit TextPrinter(const Model &model, Referrer referrer = {});

    QString graph(GraphId id, int depth = 0) const;
    /// Some nodes of one graph, as a graph whose inputs are what they read. With `withConstants`,
    /// constants are its initializers instead.
    QString selection(const std::vector<NodeId> &nodes, const Analysis &analysis,
                      bool withConstants = false) const;
    QString node(NodeId id, int depth = 0) const;
    QString attribute(const Attribute &attribute, int depth = 0) const;
    QString tensor(const TensorPtr &tensor, const std::string &name) const;

    static QString type(const ValueType &type);
    static QString title(const Graph &graph);
    static QString name(const std::string &name);
    static QString quoted(std::string_view text);
    /// Whether ONNX's parser can read the elements back.
    static bool isWritable(const Tensor &tensor);

private:
    QString names(const std::vector<ValueId> &ids) const;
    QString declared(ValueId id, const ValueType &valueType) const;
    QString body(const std::vector<NodeId> &nodes, const std::vector<ValueId> &constants,
                 int depth) const;

    const Model &m_model;
    Referrer m_referrer;
};

/// Those of `nodes` that share the first one's graph, in its order.
std::vector<NodeId> inFileOrder(const Model &model, const std::vector<NodeId> &nodes);

/// What some nodes read from the rest of the model, and what the rest reads from them.
struct Boundary
{
    std::vector<ValueId> inputs;
    std::vector<ValueId> outputs;
};
Boundary boundaryOf(const Model &model, const std::vector<NodeId> &ordered);

} // namespace opmend
