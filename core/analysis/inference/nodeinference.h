// Gives the facts of one node's outputs.
#pragma once

#include "core/ops/inference.h"
#include "fact.h"

#include <unordered_map>

namespace opmend {

struct NodeOutcome
{
    std::vector<FactPtr> outputs; ///< One for each output; never null.
    Findings findings;            ///< They name no node.
};

/// Equal facts are one object, so a node that repeats another, as the layers of a model do, costs
/// one lookup.
class NodeInference
{
public:
    FactPtr intern(Fact fact);
    FactPtr unknown() { return intern({}); }

    NodeOutcome infer(const NodeFacts &facts, const Opsets &imports,
                      const SubgraphInference &subgraphs = {});

    /// Equal for nodes that must have equal outcomes.
    static std::string signature(const NodeFacts &facts);

private:
    NodeOutcome compute(const NodeFacts &facts, const Opsets &imports,
                        const SubgraphInference &subgraphs);

    std::unordered_map<std::string, FactPtr> m_facts;
    std::unordered_map<std::string, NodeOutcome> m_outcomes;
};

} // namespace opmend
