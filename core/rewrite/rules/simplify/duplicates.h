#pragma once

#include "core/rewrite/engine/rewriter.h"

namespace opmend {

/// Remembers the nodes of a sweep, to find one that computes what an earlier one does.
class EarlierResults
{
public:
    explicit EarlierResults(const Rewriter &rewriter)
        : m_rewriter(rewriter)
    {}

    /// The outputs of an earlier node with the same operator, attributes and inputs.
    Values sameNode(NodeId id);
    /// An earlier value with the same expressions of dimensions, however it is computed.
    Values sameDimensions(NodeId id);

private:
    const Rewriter &m_rewriter;
    std::unordered_map<std::string, NodeId> m_nodes;
    std::map<std::pair<GraphId, const Fact *>, ValueId> m_dimensions;
};

/// Among the initializers of one graph, up to this size.
void mergeEqualInitializers(Rewriter &rewriter, int64_t mostBytes);

} // namespace opmend
