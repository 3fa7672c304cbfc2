#include "model.h"

#include <algorithm>

namespace opmend {
namespace {

template<typename IdType>
std::vector<IdType> liveIds(const Model &model, size_t count)
{
    std::vector<IdType> ids;
    ids.reserve(count);
    for (uint32_t index = 0; index < count; ++index) {
        if (model.contains(IdType{index}))
            ids.push_back({index});
    }
    return ids;
}

size_t functionKey(const std::string &name, const std::string &domain, const std::string &overload)
{
    const std::hash<std::string> hash;
    return qHashMulti(0, hash(name), hash(domain), hash(overload));
}

} // namespace

bool Model::contains(GraphId id) const
{
    if (id.index >= m_graphs.size())
        return false;
    if (graph(id).owner)
        return contains(graph(id).owner);
    return id == mainGraph() || graph(id).function;
}

std::vector<NodeId> Model::nodes(GraphId id) const
{
    std::vector<NodeId> ids;
    ids.reserve(graph(id).nodeCount);
    for (NodeId each = graph(id).first; each; each = node(each).next)
        ids.push_back(each);
    return ids;
}

std::vector<ValueId> Model::initializers(GraphId id) const
{
    std::vector<ValueId> ids = graph(id).initializers;
    std::erase_if(ids, [this](ValueId each) { return !value(each).initializer; });
    return ids;
}

std::vector<NodeId> Model::allNodes() const
{
    return liveIds<NodeId>(*this, m_nodes.size());
}

std::vector<ValueId> Model::allValues() const
{
    return liveIds<ValueId>(*this, m_values.size());
}

std::vector<GraphId> Model::allGraphs() const
{
    return liveIds<GraphId>(*this, m_graphs.size());
}

GraphId Model::parent(GraphId id) const
{
    const NodeId owner = graph(id).owner;
    return owner ? node(owner).graph : GraphId();
}

GraphId Model::root(GraphId id) const
{
    while (const GraphId outer = parent(id))
        id = outer;
    return id;
}

const Opsets &Model::opsets(GraphId id) const
{
    const auto &function = graph(root(id)).function;
    return function ? function->opsets : m_header.opsets;
}

GraphId Model::calledFunction(const Node &call) const
{
    if (m_functionIndex.isEmpty())
        return {};
    GraphId first;
    for (auto [each, end] =
             m_functionIndex.equal_range(functionKey(call.op, call.domain, call.overload));
         each != end; ++each) {
        const Graph &body = graph(*each);
        if (body.function && body.name == call.op && body.function->domain == call.domain
            && body.function->overload == call.overload)
            first = std::min(first, *each);
    }
    return first;
}

void Model::indexFunction(GraphId id)
{
    const Graph &body = graph(id);
    if (body.function)
        m_functionIndex.insert(
            functionKey(body.name, body.function->domain, body.function->overload), id);
}

} // namespace opmend
