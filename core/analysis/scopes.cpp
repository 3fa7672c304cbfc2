#include "scopes.h"

#include "core/io/codec/metadata.h"
#include "names.h"

#include <QByteArrayList>

namespace opmend {
namespace {

/// From "['', 'model', 'model.layers.0', 'linear_3']", whose last entry is the node itself.
std::optional<std::string> pathFromMetadata(const Node &node)
{
    const std::string list =
        node.remainder.fields.empty() ? "" : nodeMetadata(node, "pkg.torch.onnx.name_scopes");
    if (list.empty())
        return std::nullopt;
    const QByteArrayList words = QByteArray::fromStdString(list).split('\'');
    std::string path;
    QByteArray outer;
    for (qsizetype i = 1; i + 2 < words.size(); i += 2) {
        if (words[i].isEmpty() || words[i].startsWith("_empty"))
            continue;
        const qsizetype repeated = words[i].startsWith(outer + '.') ? outer.size() + 1 : 0;
        path += (path.empty() ? "" : "/") + words[i].mid(repeated).toStdString();
        outer = words[i];
    }
    return path;
}

std::string_view pathFromName(std::string_view name)
{
    const size_t start = name.find_first_not_of('/');
    const size_t end = name.rfind('/');
    return end == std::string_view::npos || end < start ? "" : name.substr(start, end - start);
}

} // namespace

Scopes::Scopes(const Model &model, GraphId graph)
    : m_scopes(1)
    , m_nodes(model.nodes(graph))
    , m_innermost(model.nodeMap(0))
    , m_byPath{{"", 0}}
{
    std::vector<size_t> signatures;
    std::optional<int> lastStated;
    for (const NodeId id : m_nodes) {
        const Node &node = model.node(id);
        // What a rewrite has added has no metadata, and stays with the node before it.
        if (const auto path = pathFromMetadata(node))
            lastStated = scopeAt(*path);
        m_innermost[id] = lastStated ? *lastStated : scopeAt(pathFromName(node.name));
        signatures.resize(m_scopes.size());
        if (node.is("Constant"))
            continue;
        const size_t hash = std::hash<std::string>()(node.op);
        for (int scope = m_innermost[id]; scope >= 0; scope = m_scopes[scope].parent) {
            ++m_scopes[scope].operators;
            signatures[scope] += hash;
        }
    }
    for (Scope &scope : m_scopes)
        std::erase_if(scope.children, [this](int child) { return m_scopes[child].operators == 0; });
    markCopies(signatures);
}

int Scopes::scopeAt(std::string_view path)
{
    constexpr size_t longestPath = 1000;
    path = path.substr(0, longestPath);
    if (const auto known = m_byPath.find(std::string(path)); known != m_byPath.end())
        return known->second;
    const size_t slash = path.rfind('/');
    const int parent = slash == std::string_view::npos ? 0 : scopeAt(path.substr(0, slash));
    const int index = int(m_scopes.size());
    m_scopes.push_back({std::string(path), std::string(path.substr(slash + 1)), parent});
    m_scopes[parent].children.push_back(index);
    return m_byPath[std::string(path)] = index;
}

void Scopes::markCopies(const std::vector<size_t> &signatures)
{
    constexpr int smallestBlock = 3;
    for (const Scope &parent : m_scopes) {
        std::unordered_map<size_t, std::vector<int>> alike;
        for (const int child : parent.children) {
            if (m_scopes[child].operators >= smallestBlock)
                alike[signatures[child]].push_back(child);
        }
        for (const auto &[signature, siblings] : alike) {
            if (siblings.size() < 2)
                continue;
            for (const int sibling : siblings) {
                m_scopes[sibling].original = siblings.front();
                m_scopes[sibling].copies = int(siblings.size());
            }
        }
    }
}

bool Scopes::holds(int scope, int inner) const
{
    while (inner > scope)
        inner = m_scopes[inner].parent;
    return inner == scope;
}

std::vector<NodeId> Scopes::nodesIn(int scope) const
{
    std::vector<NodeId> nodes;
    std::ranges::copy_if(m_nodes, std::back_inserter(nodes),
                         [&](NodeId id) { return holds(scope, innermost(id)); });
    return nodes;
}

std::set<std::string> Scopes::layers() const
{
    const int total = m_scopes[0].operators;
    std::set<std::string> paths;
    for (std::vector<int> open{0}; !open.empty();) {
        const Scope &parent = m_scopes[open.back()];
        open.pop_back();
        for (const int child : parent.children) {
            const Scope &scope = m_scopes[child];
            const bool isNumbered = !scope.name.empty() && QChar(scope.name.back()).isDigit()
                                    && scope.operators <= total / 2;
            if (scope.copies == 1 && !isNumbered && scope.operators > total / 8)
                open.push_back(child);
            else if (scope.operators > 2)
                paths.insert(scope.path);
        }
    }
    return paths;
}

std::set<NodeId> nodesUnder(const Model &model, GraphId graph, const std::string &name)
{
    const Scopes scopes(model, graph);
    std::set<NodeId> nodes;
    for (const NodeId id : model.nodes(graph)) {
        if (isInScope(model.node(id).name, name)
            || isInScope(scopes[scopes.innermost(id)].path, name))
            nodes.insert(id);
    }
    return nodes;
}

} // namespace opmend
