#include "trunks.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace opmend {
namespace {

constexpr size_t fewestRanksForTrunk = 4;

/// Close to Graphviz's: as high as possible, but a vertex that nothing holds up sinks to its
/// readers.
std::vector<int> estimatedRanks(const std::vector<Wire> &wires, size_t vertexCount)
{
    std::vector<std::vector<int>> readers(vertexCount);
    std::vector<size_t> sourceCounts(vertexCount);
    for (const Wire &wire : wires) {
        readers[wire.from].push_back(wire.to);
        ++sourceCounts[wire.to];
    }
    std::vector<size_t> awaited = sourceCounts;
    std::vector<int> order;
    for (size_t vertex = 0; vertex < vertexCount; ++vertex) {
        if (awaited[vertex] == 0)
            order.push_back(int(vertex));
    }
    std::vector<int> ranks(vertexCount);
    for (size_t i = 0; i < order.size(); ++i) {
        for (const int reader : readers[order[i]]) {
            ranks[reader] = std::max(ranks[reader], ranks[order[i]] + 1);
            if (--awaited[reader] == 0)
                order.push_back(reader);
        }
    }
    const auto rankOf = [&](int vertex) { return ranks[vertex]; };
    for (const int vertex : std::views::reverse(order)) {
        if (!readers[vertex].empty() && sourceCounts[vertex] <= readers[vertex].size())
            ranks[vertex] = rankOf(std::ranges::min(readers[vertex], {}, rankOf)) - 1;
    }
    return ranks;
}

/// The wires of one signal from one vertex.
struct Fan
{
    std::map<int, std::vector<size_t>> bySpan;

    bool isTrunk() const { return bySpan.size() >= fewestRanksForTrunk; }
    /// The vertices that Graphviz adds for it.
    int cost() const
    {
        if (isTrunk())
            return bySpan.rbegin()->first - 1;
        int sum = 0;
        for (const auto &[span, wires] : bySpan)
            sum += (span - 1) * int(wires.size());
        return sum;
    }
};

std::vector<Fan> fansOf(const std::vector<Wire> &wires, size_t vertexCount)
{
    const std::vector<int> ranks = estimatedRanks(wires, vertexCount);
    std::vector<Fan> fans;
    std::map<std::pair<int, int>, size_t> positions;
    for (size_t i = 0; i < wires.size(); ++i) {
        const Wire &wire = wires[i];
        const auto [entry, isNew] = positions.try_emplace({wire.from, wire.signal}, fans.size());
        if (isNew)
            fans.emplace_back();
        fans[entry->second].bySpan[ranks[wire.to] - ranks[wire.from]].push_back(i);
    }
    return fans;
}

} // namespace

void bundleIntoTrunks(std::vector<Wire> &wires, size_t vertexCount,
                      const std::function<int()> &addJunction)
{
    constexpr int straightening = 3;
    for (const Fan &fan : fansOf(wires, vertexCount)) {
        if (!fan.isTrunk())
            continue;
        const Wire first = wires[fan.bySpan.begin()->second.front()];
        int last = first.from;
        for (const auto &[span, members] : fan.bySpan) {
            if (span == 1)
                continue;
            const int junction = addJunction();
            wires.push_back({last, junction, first.signal, last == first.from ? 1 : straightening});
            last = junction;
            for (const size_t member : members)
                wires[member] = {junction, wires[member].to, first.signal};
        }
    }
}

std::vector<Wire> takeCostliest(std::vector<Wire> &wires, size_t vertexCount,
                                const std::function<bool(const Wire &)> &mayTake)
{
    constexpr int budget = 1500;
    constexpr int longestKept = 3;
    std::vector<Fan> fans = fansOf(wires, vertexCount);
    int total = 0;
    for (const Fan &fan : fans)
        total += fan.cost();
    if (total <= budget)
        return {};

    std::ranges::stable_sort(fans, std::greater(), &Fan::cost);
    std::vector<bool> isTaken(wires.size());
    for (const Fan &fan : fans) {
        if (total <= budget)
            break;
        total -= fan.cost();
        for (const auto &[span, members] : fan.bySpan) {
            for (const size_t member : members)
                isTaken[member] = span > longestKept && mayTake(wires[member]);
        }
    }
    std::vector<Wire> kept;
    std::vector<Wire> taken;
    for (size_t i = 0; i < wires.size(); ++i)
        (isTaken[i] ? taken : kept).push_back(wires[i]);
    wires = std::move(kept);
    return taken;
}

} // namespace opmend
