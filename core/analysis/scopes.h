// The tree of modules that a graph's nodes came from.
#pragma once

#include "core/model/model.h"

#include <set>
#include <unordered_map>

namespace opmend {

/// The modules that a graph's nodes came from, by their names ("/model/layers.0/mlp/Add") or by the
/// metadata of PyTorch's newer exporter. Scope 0 is the whole graph. The branches of an If that
/// holds much of the graph are scopes too.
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
        bool isBranch = false;
    };

    Scopes(const Model &model, GraphId graph);

    size_t size() const { return m_scopes.size(); }
    const Scope &operator[](int index) const { return m_scopes[index]; }
    /// In the order of running, with the nodes of branches before their If.
    const std::vector<NodeId> &nodes() const { return m_nodes; }
    bool hasBranchesOf(NodeId id) const { return m_branchings.contains(id); }

    /// A node that names no scope is in that of its first reader.
    int innermost(NodeId id) const { return m_innermost.at(id); }
    /// As the file has it.
    int stated(NodeId id) const { return m_stated.at(id); }
    /// -1 if there is none.
    int find(const std::string &path) const;
    bool holds(int scope, int inner) const;
    std::vector<NodeId> nodesIn(int scope) const;

    /// The paths to collapse so that the graph shows as its layers.
    std::set<std::string> layers() const;
    /// The paths of the outermost blocks that come three times or more.
    std::set<std::string> repeatedBlocks() const;
    bool isLarge() const { return m_scopes[0].operators > 1500; }

private:
    void addGraph(const Model &model, GraphId graph, int root, std::vector<NodeId> &homeless);
    void addBranches(const Model &model, NodeId id, std::vector<NodeId> &homeless);
    void joinReaders(const Model &model, const std::vector<NodeId> &homeless);
    bool gatherLooseNodes();
    void countOperators(const Model &model);
    int scopeAt(std::string_view path);
    void markCopies(const std::vector<size_t> &signatures);

    std::vector<Scope> m_scopes;
    std::vector<NodeId> m_nodes;
    std::set<NodeId> m_branchings;
    IdMap<NodeId, int> m_stated;
    IdMap<NodeId, int> m_innermost;
    std::unordered_map<std::string, int> m_byPath;
};

/// Whether it is an If with much of the main graph inside, whose box alone would show nothing.
bool showsItsBranches(const Model &model, const Node &node);

/// The nodes whose names or scopes lie under `name`, such as "layers.0" or "/model/layers.0".
std::set<NodeId> nodesUnder(const Model &model, GraphId graph, const std::string &name);

} // namespace opmend
