// Computes and stores once what a model has several times.
#pragma once

#include "core/rewrite/engine/rule.h"

#include <unordered_map>

namespace opmend {

/// Remembers the nodes of a sweep, to replace one that computes what an earlier one does. Each
/// function gives NoMatch if there is no such earlier node.
class EarlierResults
{
public:
    explicit EarlierResults(Rewriter &rewriter)
        : m_rewriter(rewriter)
    {}

    /// By one with the same operator, attributes and inputs.
    Attempt mergeEqualNode(NodeId id);
    /// By a value with the same expressions of dimensions, however it is computed.
    Attempt shareDimensions(NodeId id);

    static const ChangeKind &mergingNodes();
    static const ChangeKind &sharingDimensions();

private:
    Values sameNode(NodeId id);
    Values sameDimensions(NodeId id);
    Attempt replace(NodeId id, const Values &earlier, const ChangeKind &kind);

    Rewriter &m_rewriter;
    std::unordered_map<std::string, NodeId> m_nodes;
    std::map<std::pair<GraphId, const Fact *>, ValueId> m_dimensions;
};

/// Among the initializers of one graph, up to this size.
void mergeEqualInitializers(Rewriter &rewriter, int64_t mostBytes);

const ChangeKind &constantMerging();

Rewrites duplicatePasses();

} // namespace opmend
