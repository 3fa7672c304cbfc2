// Keeps a densely connected band quick to lay out and easy to follow.
#pragma once

#include <functional>
#include <vector>

namespace opmend {

/// From one vertex of a band to another. Together they make no cycle.
struct Wire
{
    int from = 0;
    int to = 0;
    int signal = 0;
    int weight = 1;
};

/// A signal that is read in many ranks becomes one line, with a junction above each of them.
void bundleIntoTrunks(std::vector<Wire> &wires, size_t vertexCount,
                      const std::function<int()> &addJunction);

/// Removes and returns the long wires that Graphviz would need too much time for, even as trunks.
std::vector<Wire> takeCostliest(std::vector<Wire> &wires, size_t vertexCount,
                                const std::function<bool(const Wire &)> &mayTake);

} // namespace opmend
