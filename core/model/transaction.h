// The only way to change a model.
#pragma once

#include "model.h"

#include <set>
#include <unordered_set>

namespace opmend {

/// One finished edit. Undo and redo pick one of its snapshots.
struct Patch
{
    QString label;
    Model before;
    Model after;
    std::vector<NodeId> added;
    std::vector<NodeId> changed;
    std::vector<NodeId> removed;
};

/// Keeps uses, producers and node order consistent; dropping it without `commit` changes nothing.
class Transaction
{
public:
    enum class Message { Graph, Function, Node, Declaration, Tensor };

    explicit Transaction(Model model = {});

    /// The state so far. Copy what you need from it before the next change.
    const Model &model() const { return m_model; }
    ModelHeader &header() { return m_model.m_header; }

    /// `graph` holds no values or nodes yet.
    GraphId addGraph(Graph graph);
    /// Removes a local function with all that it holds.
    void removeFunction(GraphId body);
    void setImports(GraphId root, Opsets opsets);

    ValueId addValue(GraphId graph, std::string name);
    void renameValue(ValueId id, std::string name);
    /// `wanted`, with a number appended if a node or value has that name.
    std::string uniqueName(const std::string &wanted);

    void addInput(GraphId graph, Declaration input);
    void removeInput(ValueId id);
    void addOutput(GraphId graph, Declaration output);
    void addValueInfo(GraphId graph, Declaration info);
    /// Lets `change` edit the type of each input, output and `value_info` entry of a graph.
    void retype(GraphId graph, const std::function<void(ValueId, ValueType &)> &change);
    void removeValueInfo(GraphId graph, const std::function<bool(const Declaration &)> &isObsolete);
    /// The values that stop being outputs stay for as long as they are defined or used.
    void clearOutputs(GraphId graph);
    void setInputs(GraphId graph, const std::vector<Declaration> &inputs);
    void setOutputs(GraphId graph, const std::vector<Declaration> &outputs);
    void renameGraph(GraphId graph, std::string name);
    void setInitializer(ValueId id, TensorPtr tensor);

    /// Inserts before `successor`, or last. The node becomes the producer of its outputs and the
    /// owner of its subgraphs.
    NodeId insertNode(GraphId graph, Node node, NodeId successor = {});
    /// Its outputs stay, for another node to produce, until `commit` drops the unused ones.
    void removeNode(NodeId id);
    void moveToEnd(NodeId id) { move(id, {}); }
    void move(NodeId id, NodeId successor);
    /// Gives a node another name, operator, inputs, outputs and attributes.
    void updateNode(NodeId id, const Node &node);
    void setInput(NodeId id, size_t index, ValueId value);
    /// The former output is left without a producer.
    void setOutput(NodeId id, size_t index, ValueId value);
    /// Redirects the nodes that read `from`; graph outputs stay.
    void replaceUses(ValueId from, ValueId to);
    void renameNode(NodeId id, std::string name);
    /// Adds or replaces an attribute that holds no graph.
    void setAttribute(NodeId id, Attribute attribute);

    /// Lets `change` edit what the file said of each node, value and graph beyond what we model.
    void editRemainders(const std::function<void(Message, Remainder &)> &change);

    Patch commit(QString label) &&;

private:
    void link(NodeId id, NodeId successor);
    void unlink(NodeId id);
    void dropUse(ValueId value, Use use);
    void clearGraph(GraphId id);
    void dropOrphans();
    bool claimName(const std::string &name);

    Model m_before;
    Model m_model;
    std::set<NodeId> m_touched; ///< Among the nodes that were there before.
    std::vector<ValueId> m_possibleOrphans;
    std::unordered_set<ValueId> m_clearedInitializers; ///< Their graphs list them until `commit`.
    std::unordered_set<std::string> m_names; ///< Those handed out or, once there are many, all.
    bool m_hasAllNames = false;
};

} // namespace opmend
