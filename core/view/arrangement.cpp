#include "arrangement.h"

#include "core/model/queries.h"

namespace opmend {
namespace {

/// Orders nodes so that those of one unit follow each other wherever their dependences allow.
/// Nodes go by their position in an order of running.
class UnitOrder
{
public:
    UnitOrder(std::vector<int> unitOf, const std::vector<std::vector<int>> &sources)
        : m_unitOf(std::move(unitOf))
        , m_readers(sources.size())
        , m_awaitedByNode(sources.size())
        , m_isPlaced(sources.size())
    {
        for (int node = 0; node < std::ssize(sources); ++node) {
            const size_t unit = m_unitOf[node];
            m_members.resize(std::max(m_members.size(), unit + 1));
            m_awaitedByUnit.resize(m_members.size());
            m_members[unit].push_back(node);
            for (const int source : sources[node]) {
                m_readers[source].push_back(node);
                ++m_awaitedByNode[node];
                m_awaitedByUnit[unit] += m_unitOf[source] != m_unitOf[node];
            }
        }
    }

    std::vector<std::vector<int>> runs() &&
    {
        for (int unit = 0; unit < std::ssize(m_members); ++unit) {
            if (m_awaitedByUnit[unit] == 0)
                m_ready.insert(unit);
        }
        std::vector<std::vector<int>> runs;
        for (size_t first = 0; first < m_isPlaced.size();) {
            // Units that wait for each other: the earliest goes as far as it can.
            const int unit =
                m_ready.empty() ? m_unitOf[first] : m_ready.extract(m_ready.begin()).value();
            runs.push_back(placeWhatCanRun(unit));
            while (first < m_isPlaced.size() && m_isPlaced[first])
                ++first;
        }
        return runs;
    }

private:
    std::vector<int> placeWhatCanRun(int unit)
    {
        std::vector<int> run;
        for (const int node : std::exchange(m_members[unit], {})) {
            if (m_awaitedByNode[node] > 0) {
                m_members[unit].push_back(node);
                continue;
            }
            run.push_back(node);
            m_isPlaced[node] = true;
            for (const int reader : m_readers[node]) {
                --m_awaitedByNode[reader];
                if (const int other = m_unitOf[reader];
                    other != unit && --m_awaitedByUnit[other] == 0)
                    m_ready.insert(other);
            }
        }
        return run;
    }

    std::vector<int> m_unitOf;
    std::vector<std::vector<int>> m_members;
    std::vector<std::vector<int>> m_readers;
    std::vector<int> m_awaitedByNode;
    std::vector<int> m_awaitedByUnit;
    std::vector<bool> m_isPlaced;
    std::set<int> m_ready;
};

class Arranger
{
public:
    Arranger(const Model &model, const Scopes &scopes, const Folding &folding, bool stacksRepeats)
        : m_model(model)
        , m_scopes(scopes)
        , m_folding(folding)
        , m_stacksRepeats(stacksRepeats)
        , m_holders(scopes.size(), 0)
    {
        for (int scope = 1; scope < int(scopes.size()); ++scope) {
            const bool shows =
                folding.isCollapsed(scopes[scope]) || folding.isFramed(scopes[scope]);
            m_holders[scope] = shows ? scope : m_holders[scopes[scope].parent];
        }
    }

    std::vector<Piece> piecesOf(const std::vector<NodeId> &nodes) &&
    {
        addContents(0, nodes);
        return std::move(m_pieces);
    }

private:
    /// The outermost collapsed or framed scope within `outer` that has the node; -1 for none.
    int partOf(NodeId id, int outer) const
    {
        int part = -1;
        for (int scope = m_holders[m_scopes.innermost(id)]; scope != outer;
             scope = m_holders[m_scopes[scope].parent])
            part = scope;
        return part;
    }

    std::vector<std::vector<int>> sourcesAmong(const std::vector<NodeId> &nodes) const
    {
        std::unordered_map<NodeId, int> earlier;
        std::vector<std::vector<int>> sources(nodes.size());
        for (int i = 0; i < std::ssize(nodes); ++i) {
            for (const ValueId read : valuesShownAsRead(m_model, m_scopes, nodes[i])) {
                if (const auto found = earlier.find(m_model.value(read).producer);
                    found != earlier.end())
                    sources[i].push_back(found->second);
            }
            earlier[nodes[i]] = i;
        }
        return sources;
    }

    void addContents(int outer, const std::vector<NodeId> &nodes)
    {
        std::vector<int> unitOf;
        std::unordered_map<int, int> units;
        int unitCount = 0;
        for (const NodeId id : nodes) {
            const int part = partOf(id, outer);
            unitOf.push_back(part < 0 ? unitCount
                                      : units.try_emplace(part, unitCount).first->second);
            unitCount = std::max(unitCount, unitOf.back() + 1);
        }
        if (units.empty()) {
            for (const NodeId id : nodes)
                m_pieces.push_back({Piece::Kind::Node, {id}});
            return;
        }
        for (const std::vector<int> &run : UnitOrder(unitOf, sourcesAmong(nodes)).runs()) {
            std::vector<NodeId> members;
            members.reserve(run.size());
            for (const int position : run)
                members.push_back(nodes[position]);
            addPart(partOf(members.front(), outer), members);
        }
    }

    void addPart(int scope, const std::vector<NodeId> &nodes)
    {
        if (scope < 0 || (nodes.size() == 1 && m_scopes[scope].operators > 1)) {
            m_pieces.push_back({Piece::Kind::Node, nodes});
        } else if (!m_folding.isCollapsed(m_scopes[scope])) {
            m_pieces.push_back({Piece::Kind::FrameStart, nodes, scope});
            addContents(scope, nodes);
            m_pieces.push_back({Piece::Kind::FrameEnd});
        } else if (repeatsLastPiece(scope, nodes)) {
            Piece &stack = m_pieces.back();
            stack.nodes.insert(stack.nodes.end(), nodes.begin(), nodes.end());
            stack.lastScope = scope;
            ++stack.copies;
        } else {
            m_pieces.push_back({Piece::Kind::Group, nodes, scope, scope});
        }
    }

    /// Only a chain is stacked: the projections of q, k and v are alike too, but stand side by
    /// side.
    bool repeatsLastPiece(int scope, const std::vector<NodeId> &nodes) const
    {
        if (!m_stacksRepeats || m_pieces.empty() || m_pieces.back().kind != Piece::Kind::Group)
            return false;
        const Piece &last = m_pieces.back();
        const auto comesFromLast = [&](ValueId read) {
            const NodeId producer = m_model.value(read).producer;
            return producer && !heldTensor(m_model, read)
                   && m_scopes.holds(last.lastScope, m_scopes.innermost(producer));
        };
        return m_scopes[scope].original >= 0 && scope != last.lastScope
               && m_scopes[scope].original == m_scopes[last.scope].original
               && nodes.size() * last.copies == last.nodes.size()
               && std::ranges::any_of(nodes, [&](NodeId id) {
                      return std::ranges::any_of(valuesRead(m_model, id), comesFromLast);
                  });
    }

    const Model &m_model;
    const Scopes &m_scopes;
    const Folding &m_folding;
    bool m_stacksRepeats;
    std::vector<int> m_holders; ///< By scope: the innermost that shows and holds it, or 0.
    std::vector<Piece> m_pieces;
};

} // namespace

std::vector<ValueId> valuesShownAsRead(const Model &model, const Scopes &scopes, NodeId id)
{
    if (!scopes.hasBranchesOf(id))
        return valuesRead(model, id);
    std::vector<ValueId> reads = model.node(id).inputs;
    for (const GraphId branch : model.node(id).subgraphs()) {
        for (const Declaration &output : model.graph(branch).outputs)
            reads.push_back(output.value);
    }
    std::erase(reads, ValueId());
    return reads;
}

std::vector<Piece> arrange(const Model &model, const Scopes &scopes, const Folding &folding,
                           const std::vector<NodeId> &nodes, bool stacksRepeats)
{
    return Arranger(model, scopes, folding, stacksRepeats).piecesOf(nodes);
}

} // namespace opmend
