#include "turningpoints.h"

namespace opmend {
namespace {

constexpr size_t mostTurningPoints = 12;

template<typename T>
void addOnce(std::vector<T> &list, const T &item)
{
    if (list.size() < mostTurningPoints && std::ranges::count(list, item) == 0)
        list.push_back(item);
}

bool holdsAgainstNumber(const Node &node)
{
    return isComparison(node) || node.is("Min") || node.is("Max") || node.is("Mod");
}

/// Each dimension that a node holds against a number, with that number.
std::vector<std::pair<Dim, int64_t>> limitsAt(const Node &node, const NodeFacts &facts)
{
    std::vector<std::pair<Dim, int64_t>> limits;
    if (node.is("Slice") && facts.shape(0)) {
        const Shape &shape = *facts.shape(0);
        const auto ends = facts.list("ends", 2).value_or(std::vector<int64_t>());
        const auto axes = facts.list("axes", 3, firstIntegers(ends.size()));
        for (size_t i = 0; axes && i < std::min(ends.size(), axes->size()); ++i) {
            if (const auto axis = axisIndex((*axes)[i], shape.size()))
                limits.emplace_back(shape[*axis], ends[i]);
        }
    }
    const Scalars *first = facts.values(0);
    const Scalars *second = facts.values(1);
    if (holdsAgainstNumber(node) && first && second && first->size() == 1 && second->size() == 1) {
        for (const auto &[open, fixed] : {std::pair(first, second), std::pair(second, first)}) {
            if (const auto number = fixed->front().number(); number && std::abs(*number) < 1e9)
                limits.emplace_back(open->front().whole, int64_t(*number));
        }
    }
    return limits;
}

} // namespace

bool isComparison(const Node &node)
{
    return node.is("Equal") || node.is("Less") || node.is("Greater") || node.is("LessOrEqual")
           || node.is("GreaterOrEqual");
}

void TurningPoints::addValues(const Model &model, const Analysis &analysis,
                              const std::vector<NodeId> &nodes)
{
    constexpr double largest = 1e6;
    for (const NodeId id : nodes) {
        const Node &node = model.node(id);
        if (!isComparison(node) || !node.input(0) || !node.input(1))
            continue;
        for (const size_t side : {0, 1}) {
            const Fact &constant = analysis.fact(node.input(side));
            if (!constant.isNumeric()
                || analysis.constness(node.input(1 - side)) != Constness::Data)
                continue;
            for (const Scalar &each : *constant.values | std::views::take(2)) {
                if (const double number = each.number().value_or(NAN); std::abs(number) <= largest)
                    addOnce(values, number);
            }
        }
    }
}

void TurningPoints::addSizes(const Model &model, const Analysis &analysis,
                             const std::vector<NodeId> &nodes, const DimSizes &usual)
{
    std::set<std::pair<std::string, int64_t>> solved;
    for (const NodeId id : nodes) {
        const Node &node = model.node(id);
        if (usual.empty() || !(node.is("Slice") || holdsAgainstNumber(node)))
            continue;
        for (const auto &[dim, limit] : limitsAt(node, analysis.nodeFacts(model, id))) {
            if (limit < 2 || dim.number() || !dim.isKnown()
                || !solved.emplace(dim.text(), limit).second)
                continue;
            for (const auto &[name, size] : usual) {
                DimSizes tried = usual;
                const auto exceeds = [&](int64_t candidate) {
                    tried[name] = candidate;
                    return dim.evaluate(tried) > limit;
                };
                const int64_t first = *std::ranges::partition_point(
                    std::views::iota(int64_t(0), largestSize), std::not_fn(exceeds));
                if (first > 0 && first < largestSize) {
                    addOnce(sizes, {name, first - 1});
                    addOnce(sizes, {name, first});
                }
            }
        }
    }
}

} // namespace opmend
