#include "scopes.h"

#include "core/analysis/metrics/costs.h"
#include "core/io/codec/metadata.h"
#include "core/model/queries.h"
#include "names.h"

#include <QByteArrayList>

#include <ranges>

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

std::string joinedPath(const std::string &outer, std::string_view inner)
{
    return outer + (outer.empty() || inner.empty() ? "" : "/") + std::string(inner);
}

} // namespace

bool showsItsBranches(const Model &model, const Node &node)
{
    if (!node.is("If") || node.graph != model.mainGraph())
        return false;
    size_t inside = 0;
    for (const GraphId branch : node.subgraphs())
        inside += model.graph(branch).nodeCount;
    return 4 * inside >= model.graph(node.graph).nodeCount;
}

Scopes::Scopes(const Model &model, GraphId graph)
    : m_scopes(1)
    , m_stated(model.nodeMap(0))
    , m_byPath{{"", 0}}
{
    std::vector<NodeId> homeless;
    addGraph(model, graph, 0, homeless);
    m_innermost = m_stated;
    if (m_scopes.size() > 1)
        joinReaders(model, homeless);
    countOperators(model);
    if (isLarge() && gatherLooseNodes())
        countOperators(model);
}

void Scopes::addGraph(const Model &model, GraphId graph, int root, std::vector<NodeId> &homeless)
{
    const std::string rootPath = m_scopes[root].path;
    std::optional<int> lastStated;
    for (const NodeId id : runningOrder(model, graph).nodes) {
        const Node &node = model.node(id);
        // What a rewrite has added has no metadata, and stays with the node before it.
        if (const auto path = pathFromMetadata(node))
            lastStated = scopeAt(joinedPath(rootPath, *path));
        m_stated[id] =
            lastStated ? *lastStated : scopeAt(joinedPath(rootPath, pathFromName(node.name)));
        if (showsItsBranches(model, node))
            addBranches(model, id, homeless);
        else if (!lastStated && node.name.find('/') == std::string::npos)
            homeless.push_back(id);
        m_nodes.push_back(id);
    }
}

void Scopes::addBranches(const Model &model, NodeId id, std::vector<NodeId> &homeless)
{
    m_branchings.insert(id);
    const std::string number =
        m_branchings.size() > 1 ? ' ' + std::to_string(m_branchings.size()) : "";
    for (const Attribute &attribute : model.node(id).attributes) {
        for (const GraphId branch : attribute.items<GraphId>()) {
            const int scope =
                scopeAt(joinedPath(m_scopes[stated(id)].path, attribute.name + number));
            m_scopes[scope].isBranch = true;
            addGraph(model, branch, scope, homeless);
        }
    }
}

void Scopes::joinReaders(const Model &model, const std::vector<NodeId> &homeless)
{
    // Where few nodes name a scope, the last of them would swallow the whole model.
    const bool takesLayers = 4 * homeless.size() < 3 * m_nodes.size();
    auto positions = model.nodeMap(SIZE_MAX);
    for (size_t i = 0; i < m_nodes.size(); ++i)
        positions[m_nodes[i]] = i;
    for (const NodeId id : std::views::reverse(homeless)) {
        const Node &node = model.node(id);
        size_t first = SIZE_MAX;
        for (const ValueId output : node.outputs) {
            if (!output)
                continue;
            for (const Use &use : model.value(output).uses)
                first = std::min(first, positions.at(enclosingNode(model, use.node, node.graph)));
        }
        if (first != SIZE_MAX && (takesLayers || kindOf(node) != OperatorKind::Layer))
            m_innermost[id] = innermost(m_nodes[first]);
    }
}

/// A language model computes its mask in a hundred nodes of its outermost module, which would bury
/// the layers. They get a scope beside those.
bool Scopes::gatherLooseNodes()
{
    constexpr int mostLoose = 16;
    std::map<int, int> homes;
    for (int scope = 0, count = int(m_scopes.size()); scope < count; ++scope) {
        const int all = m_scopes[scope].operators;
        int own = all;
        for (const int child : m_scopes[scope].children)
            own -= m_scopes[child].operators;
        if (all > m_scopes[0].operators / 4 && own > mostLoose && own < all / 2)
            homes[scope] = scopeAt(joinedPath(m_scopes[scope].path, "(other nodes)"));
    }
    for (const NodeId id : m_nodes) {
        if (const auto home = homes.find(innermost(id)); home != homes.end() && !hasBranchesOf(id))
            m_innermost[id] = home->second;
    }
    for (const auto &[scope, home] : homes)
        m_scopes[home].name = Tr::tr("other nodes").toStdString();
    return !homes.empty();
}

void Scopes::countOperators(const Model &model)
{
    std::vector<size_t> signatures(m_scopes.size());
    for (Scope &scope : m_scopes)
        scope.operators = 0;
    for (const NodeId id : m_nodes) {
        if (model.node(id).is("Constant"))
            continue;
        const size_t hash = std::hash<std::string>()(model.node(id).op);
        for (int scope = innermost(id); scope >= 0; scope = m_scopes[scope].parent) {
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
            if (m_scopes[child].operators >= smallestBlock && !m_scopes[child].isBranch)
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

int Scopes::find(const std::string &path) const
{
    const auto found = m_byPath.find(path);
    return found == m_byPath.end() ? -1 : found->second;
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
            if (scope.isBranch || (scope.copies == 1 && !isNumbered && scope.operators > total / 8))
                open.push_back(child);
            else if (scope.operators > 2)
                paths.insert(scope.path);
        }
    }
    return paths;
}

std::set<std::string> Scopes::repeatedBlocks() const
{
    constexpr int smallestBlock = 6;
    std::set<std::string> paths;
    for (std::vector<int> open{0}; !open.empty();) {
        const Scope &scope = m_scopes[open.back()];
        open.pop_back();
        if (scope.copies >= 3 && scope.operators >= smallestBlock)
            paths.insert(scope.path);
        else
            open.insert(open.end(), scope.children.begin(), scope.children.end());
    }
    return paths;
}

std::set<NodeId> nodesUnder(const Model &model, GraphId graph, const std::string &name)
{
    const Scopes scopes(model, graph);
    std::set<NodeId> nodes;
    for (const NodeId id : model.nodes(graph)) {
        if (isInScope(model.node(id).name, name) || isInScope(scopes[scopes.stated(id)].path, name))
            nodes.insert(id);
    }
    return nodes;
}

} // namespace opmend
