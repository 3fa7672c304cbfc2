#include "dependence.h"

#include "core/model/queries.h"
#include "core/ops/operators.h"

namespace opmend {
namespace {

/// An operator that we do not know may be random or keep state.
bool isRepeatable(const Model &model, const Node &node, int depth = 0)
{
    std::vector<GraphId> bodies = node.subgraphs();
    if (const GraphId function = model.calledFunction(node))
        bodies.push_back(function);
    else if (isRandom(node) || !operatorInfo(node.op, node.domain, INT32_MAX))
        return false;
    constexpr int deepest = 4;
    return std::ranges::all_of(bodies, [&](GraphId body) {
        return depth < deepest
               && std::ranges::all_of(
                   model.nodes(body),
                   [&](NodeId inner) { return isRepeatable(model, model.node(inner), depth + 1); });
    });
}

} // namespace

std::optional<Dependence> nodeDependence(const Model &model, const Analysis &analysis, NodeId id)
{
    const Node &node = model.node(id);
    Dependence worst{Constness::Constant};
    for (const ValueId read : valuesRead(model, id)) {
        if (analysis.constness(read) > worst.constness)
            worst = {analysis.constness(read), read};
    }
    if (worst.constness < Constness::Data && !node.is("Constant") && !isRepeatable(model, node))
        return std::nullopt;
    return worst;
}

Dependence outputDependence(const std::optional<Dependence> &ofNode, const Fact &output)
{
    if (!ofNode)
        return {};
    Dependence worst = *ofNode;
    const bool isExpression =
        output.values && std::ranges::all_of(*output.values, [](const Scalar &value) {
            return value.real || value.whole.isKnown();
        });
    if (isExpression) {
        const Constness most = output.isNumeric() ? Constness::StaticShape : Constness::DynamicDims;
        worst.constness = std::min(worst.constness, most);
    }
    return worst;
}

} // namespace opmend
