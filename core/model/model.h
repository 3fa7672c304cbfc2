// An ONNX model, valid or not, as a use-def graph.
#pragma once

#include "graph.h"
#include "table.h"

#include <QMultiHash>

namespace opmend {

/// Where saving puts large tensors. No file states it.
enum class WeightStorage { AsTheyAre, OneDataFile, FileForEach };

struct ModelHeader
{
    int64_t irVersion = 0;
    std::string producerName;
    std::string producerVersion;
    std::string description;
    Opsets opsets;
    std::vector<KeyValue> metadata;
    GraphId mainGraph;
    std::vector<GraphId> functions;
    Remainder remainder;
    WeightStorage storage = WeightStorage::AsTheyAre;
};

/// Copies are cheap and never change; a Transaction makes new ones.
class Model
{
public:
    const ModelHeader &header() const { return m_header; }
    /// Equal for copies of one snapshot, and for no others.
    uint64_t revision() const { return m_revision; }
    GraphId mainGraph() const { return m_header.mainGraph; }

    const Node &node(NodeId id) const { return m_nodes[id]; }
    const Value &value(ValueId id) const { return m_values[id]; }
    const Graph &graph(GraphId id) const { return m_graphs[id]; }

    bool contains(NodeId id) const { return id.index < m_nodes.size() && node(id).graph; }
    bool contains(ValueId id) const { return id.index < m_values.size() && value(id).graph; }
    bool contains(GraphId id) const;

    template<typename T>
    IdMap<NodeId, T> nodeMap(const T &initial = {}) const
    {
        return IdMap<NodeId, T>(m_nodes.size(), initial);
    }
    template<typename T>
    IdMap<ValueId, T> valueMap(const T &initial = {}) const
    {
        return IdMap<ValueId, T>(m_values.size(), initial);
    }

    /// In file order, which in an invalid model is not the order of running.
    std::vector<NodeId> nodes(GraphId id) const;
    /// Unlike the graph's own list, without those that an open Transaction has removed.
    std::vector<ValueId> initializers(GraphId id) const;
    /// Those of subgraphs and functions too, by ID.
    std::vector<NodeId> allNodes() const;
    std::vector<ValueId> allValues() const;
    std::vector<GraphId> allGraphs() const;

    /// The graph around a subgraph; empty for the main graph and for functions.
    GraphId parent(GraphId id) const;
    GraphId root(GraphId id) const;
    /// The imports in force inside a graph.
    const Opsets &opsets(GraphId id) const;
    int64_t standardOpset(GraphId id) const { return importedVersion(opsets(id), "").value_or(0); }
    /// The body of the local function that a node calls.
    GraphId calledFunction(const Node &call) const;

private:
    friend class Transaction;

    /// Lets calls find a graph under its present name, if it is a function.
    void indexFunction(GraphId id);

    uint64_t m_revision = 0;
    ModelHeader m_header;
    Table<Node, 64> m_nodes;
    Table<Value, 64> m_values;
    Table<Graph, 1> m_graphs;
    /// By the hash of name, domain and overload. Renamed and removed ones stay in it.
    QMultiHash<size_t, GraphId> m_functionIndex;
};

} // namespace opmend
