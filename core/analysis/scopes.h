// The tree of modules that a graph's nodes came from.
#pragma once

#include "core/model/model.h"

#include <set>
#include <unordered_map>

namespace opmend {

/// The modules that a graph's nodes came from, by their names ("/model/layers.0/mlp/Add") or by the
/// metadata of PyTorch's newer exporter. Scope 0 is the whole graph.
class Scopes
{
public:
    struct Scope
    {
        std::string path; ///< "model/layers.0"
        std::string name;
        int parent = -1;
        std::vector<int> children;
        int operators = 0; ///< Nodes other than Constant, those of inner scopes too.
        int original = -1; ///< The first sibling with the same operators, if there are several.
        int copies = 1;    ///< How many those are.
    };

    Scopes(const Model &model, GraphId graph);

    size_t size() const { return m_scopes.size(); }
    const Scope &operator[](int index) const { return m_scopes[index]; }
    int innermost(NodeId id) const { return m_innermost.at(id); }
    bool holds(int scope, int inner) const;
    std::vector<NodeId> nodesIn(int scope) const;

    /// The paths to collapse so that the graph shows as its layers.
    std::set<std::string> layers() const;
    bool isLarge() const { return m_scopes[0].operators > 1500; }

private:
    int scopeAt(std::string_view path);
    void markCopies(const std::vector<size_t> &signatures);

    std::vector<Scope> m_scopes;
    std::vector<NodeId> m_nodes;
    IdMap<NodeId, int> m_innermost;
    std::unordered_map<std::string, int> m_byPath;
};

/// The nodes whose names or scopes lie under `name`, such as "layers.0" or "/model/layers.0".
std::set<NodeId> nodesUnder(const Model &model, GraphId graph, const std::string &name);

} // namespace opmend
