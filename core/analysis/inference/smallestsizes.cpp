#include "smallestsizes.h"

#include "core/model/queries.h"
#include "shaperules.h"

#include <ranges>
#include <unordered_set>

namespace opmend {
namespace {

/// The sizes that the node fails on if they are 0 or less.
Shape sizesNeededBy(const NodeFacts &facts, const Shape &output)
{
    const Node &node = facts.node;
    const Shape *input = facts.shape(0);
    Shape needed;
    if (node.is("Reshape") && facts.has(1) && node.integer("allowzero", 0) == 0) {
        // Beside an empty dimension -1 fails, though with `allowzero` newer runtimes guess it.
        if (const auto free = freeAxis(facts.inputs[1]->dims().value_or(Shape()));
            free && *free < output.size()) {
            needed = output;
            needed[*free] = 1;
        }
    } else if (node.is("Conv") && input && input->size() == output.size()) {
        // Only on an input's own size: the formula of a pooling assumes that its window fits.
        for (size_t i = 2; i < output.size(); ++i)
            needed.push_back(isSymbol((*input)[i]) ? output[i] : 1);
    } else if (node.is("MatMul") || node.is("Gemm")) {
        if (const auto inner = innerSizes(facts); inner && inner->second.number() > 0)
            needed = {inner->first};
    } else if (node.is("Gather") && input && facts.shape(1)) {
        const auto axis = axisIndex(node.integer("axis", 0), input->size());
        if (axis && elementCount(*facts.shape(1)).number() > 0)
            needed = {(*input)[*axis]};
    }
    return needed;
}

void raiseSizes(DimSizes &sizes, const Dim &needed, int64_t limit)
{
    for (const auto &[name, known] : symbolsOf(needed)) {
        int64_t size = sizes.contains(name) ? sizes[name] : known;
        while (size < limit && provablyAtMost(substituted(needed, {{name, size}}), 0))
            sizes[name] = ++size;
    }
}

DimSizes sizesOfGraph(const Model &model, const Analysis &analysis, GraphId graph);

/// What holds whichever branch is taken.
DimSizes sizesOfBranches(const Model &model, const Analysis &analysis, const Node &node)
{
    const std::vector<GraphId> branches = node.subgraphs();
    if (branches.size() != 2)
        return {};
    const DimSizes first = sizesOfGraph(model, analysis, branches[0]);
    DimSizes both;
    for (const auto &[name, size] : sizesOfGraph(model, analysis, branches[1])) {
        if (first.contains(name))
            both[name] = std::min(size, first.at(name));
    }
    return both;
}

DimSizes sizesOfGraph(const Model &model, const Analysis &analysis, GraphId graph)
{
    std::unordered_set<NodeId> live;
    const auto isLive = [&](ValueId id) {
        return id
               && (std::ranges::count(model.value(id).outputOf, graph) > 0
                   || std::ranges::any_of(model.value(id).uses, [&](const Use &use) {
                          return live.contains(enclosingNode(model, use.node, graph));
                      }));
    };
    constexpr int64_t widestKernel = 1024;
    DimSizes sizes;
    const std::vector<NodeId> nodes = model.nodes(graph);
    for (const NodeId id : std::views::reverse(nodes)) {
        const Node &node = model.node(id);
        if (std::ranges::none_of(node.outputs, isLive))
            continue;
        live.insert(id);
        if (node.is("If")) {
            for (const auto &[name, size] : sizesOfBranches(model, analysis, node))
                sizes[name] = std::max(sizes[name], size);
        } else if (const auto &output = analysis.type(node.output(0)).shape;
                   output && !model.calledFunction(node)) {
            for (const Dim &needed : sizesNeededBy(analysis.nodeFacts(model, id), *output))
                raiseSizes(sizes, needed, node.is("Conv") ? widestKernel : 1);
        }
    }
    return sizes;
}

} // namespace

DimSizes smallestSizesOf(const Model &model, const Analysis &analysis)
{
    DimSizes sizes = sizesOfGraph(model, analysis, model.mainGraph());
    for (const auto &[name, size] : analysis.smallestSizes)
        sizes[name] = std::max(sizes[name], size);
    return sizes;
}

} // namespace opmend
