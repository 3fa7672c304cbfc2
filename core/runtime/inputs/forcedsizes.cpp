#include "forcedsizes.h"

#include "core/analysis/inference/elementwise.h"
#include "core/analysis/metrics/costs.h"

namespace opmend {
namespace {

/// The pairs of dimensions that must be equal at a node.
std::vector<std::pair<Dim, Dim>> equalitiesAt(const Node &node, const Analysis &analysis)
{
    const auto &first = analysis.type(node.input(0)).shape;
    const auto &second = analysis.type(node.input(1)).shape;
    if (node.op == "GroupQueryAttention" && first && !first->empty()) {
        // Without a key, the first input holds the heads of query, key and value.
        const int64_t heads = node.integer("num_heads", 1)
                              + (node.input(1) ? 0 : 2 * node.integer("kv_num_heads", 0));
        std::vector<std::pair<Dim, Dim>> headSizes;
        for (const size_t past : {3, 4}) {
            if (const auto &cache = analysis.type(node.input(past)).shape; cache && !cache->empty())
                headSizes.emplace_back(cache->back(), floorDiv(first->back(), heads));
        }
        return headSizes;
    }
    if (!first || !second)
        return {};
    if (node.is("Conv") && first->size() > 1 && second->size() > 1)
        return {{(*first)[1], (*second)[1] * node.integer("group", 1)}};
    if (node.is("MatMul") && !first->empty() && second->size() > 1)
        return {{first->back(), second->end()[-2]}};
    if (!isBroadcasting(node))
        return {};
    std::vector<std::pair<Dim, Dim>> pairs;
    for (size_t fromEnd = 1; fromEnd <= std::min(first->size(), second->size()); ++fromEnd) {
        const Dim &a = (*first)[first->size() - fromEnd];
        const Dim &b = (*second)[second->size() - fromEnd];
        if (a != 1 && b != 1)
            pairs.emplace_back(a, b);
    }
    return pairs;
}

/// The last of the first run of sizes that fit, since a stride rounds up to what was meant.
std::optional<int64_t> solve(const Dim &expression, const std::string &name, int64_t wanted)
{
    constexpr int64_t largestSize = 1 << 14;
    std::optional<int64_t> found;
    for (int64_t size = 1; size <= largestSize; ++size) {
        const auto value = expression.evaluate({{name, size}});
        if (value == wanted)
            found = size;
        else if (found || !value)
            return found;
    }
    return std::nullopt;
}

} // namespace

DimSizes forcedSizes(const Model &model, const Analysis &analysis)
{
    const DimSizes names = unitSizes(model);
    if (names.empty())
        return {};
    DimSizes sizes;
    std::set<std::string> tried;
    for (const NodeId id : model.nodes(model.mainGraph())) {
        for (const auto &[a, b] : equalitiesAt(model.node(id), analysis)) {
            const Dim &open = a.number() ? b : a;
            const auto wanted = a.number() ? a.number() : b.number();
            if (!wanted || open.number() || !open.isKnown() || !tried.insert(open.text()).second)
                continue;
            for (const auto &[name, one] : names) {
                if (const auto size = solve(open, name, *wanted))
                    sizes.emplace(name, *size);
            }
        }
    }
    return sizes;
}

} // namespace opmend
