// What edits have made of a node: which nodes stand for it now, and in what they differ from it.
#pragma once

#include "loggedfault.h"

namespace opmend {

/// Finds the nodes of the same operator that have taken a node's place.
class Heirs
{
public:
    Heirs(const Model &then, const Model &now);

    std::vector<NodeId> of(NodeId old);

private:
    std::vector<NodeId> behind(std::vector<ValueId> results, const Node &old) const;
    std::vector<NodeId> copiesOf(const Node &old);

    const Model &m_then;
    const Model &m_now;
    std::optional<std::map<std::string, std::vector<NodeId>>> m_newNodes; ///< By operator.
};

/// Compares a node with an heir. How an opset spells an operator is no difference.
class NodeChange
{
public:
    NodeChange(const AnalysedModel &then, NodeId old, const AnalysedModel &now, NodeId heir);

    bool changesTypes() const;
    bool changesRanks() const;
    bool changesSizes() const;
    bool changesAttribute(const std::string &name) const;
    bool storesMoreInputs() const;
    bool makesShapesStatic() const;
    /// Whether anything differs, be it only a default that is written out.
    bool changesForm() const;

private:
    template<typename Describe>
    bool changesTensors(const Describe &describe) const;

    AnalysedModel m_then;
    AnalysedModel m_now;
    const Node &m_old;
    const Node &m_heir;
    bool m_isRespelt;
};

bool hasStaticShape(const Analysis &analysis, ValueId id);

} // namespace opmend
