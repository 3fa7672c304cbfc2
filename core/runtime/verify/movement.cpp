#include "movement.h"

#include "core/model/queries.h"

#include <ranges>

namespace opmend {
namespace {

bool movesByFixedPlan(const Node &node, const std::function<bool(ValueId)> &isData)
{
    static const std::set<std::string> moving{"Expand",  "Flatten",   "Gather",   "Identity",
                                              "Reshape", "Slice",     "Split",    "Squeeze",
                                              "Tile",    "Transpose", "Unsqueeze"};
    return node.is("Concat")
           || (moving.contains(node.qualifiedOp())
               && std::ranges::none_of(node.inputs | std::views::drop(1), isData));
}

} // namespace

bool onlyMovesData(const ModelPair &pair)
{
    const auto wasData = [&](ValueId id) {
        return id && pair.analysis.constness(id) == Constness::Data;
    };
    const auto isData = [&](ValueId id) {
        const ValueId former = pair.changes.originalValues.at(id);
        return id && !storedTensor(pair.edited, id) && (!former || wasData(former));
    };
    return pair.options.comparesInside() && pair.changes.graphs.empty()
           && std::ranges::all_of(pair.changes.formerNodes,
                                  [&](NodeId id) {
                                      const Node &node = pair.original.node(id);
                                      return std::ranges::none_of(node.outputs, wasData)
                                             || movesByFixedPlan(node, wasData);
                                  })
           && std::ranges::all_of(pair.changes.nodes, [&](NodeId id) {
                  const Node &node = pair.edited.node(id);
                  return std::ranges::none_of(node.inputs, isData)
                         || movesByFixedPlan(node, isData);
              });
}

} // namespace opmend
