#include "windowcounts.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/operands.h"

namespace opmend {
namespace {

struct PooledAxis
{
    int64_t size = 0;
    int64_t kernel = 0;
    int64_t stride = 1;
    int64_t before = 0;
    int64_t after = 0;

    /// The elements of a window with the padding, for each one without it.
    double excessAt(int64_t window) const
    {
        const int64_t start = window * stride - before;
        const int64_t real = std::min(start + kernel, size) - std::max<int64_t>(start, 0);
        if (real <= 0)
            refuse(Tr::tr("A window holds nothing but padding."));
        return double(std::min(start + kernel, size + after) - start) / double(real);
    }
};

/// What turns an average over the padding too into one over the input alone.
ValueId paddingCorrection(Builder &b, const Node &node, const Ints &pads)
{
    const Ints kernel = node.attributeOr("kernel_shape", Ints());
    const Ints strides = node.attributeOr("strides", Ints(kernel.size(), 1));
    Ints dims{1, 1};
    std::vector<double> factors{1};
    for (size_t i = 0; i < kernel.size(); ++i) {
        const PooledAxis axis{b.size(node.input(0), int64_t(i) + 2), kernel[i], strides.at(i),
                              pads.at(i), pads.at(i + kernel.size())};
        dims.push_back(b.size(node.output(0), int64_t(i) + 2));
        std::vector<double> longer;
        for (const double factor : factors) {
            for (int64_t window = 0; window < dims.back(); ++window)
                longer.push_back(factor * axis.excessAt(window));
        }
        factors = std::move(longer);
    }
    return b.constant(b.element(node.input(0)), dims, factors);
}

Values averagedAfterPad(Builder &b, const Node &node)
{
    const Ints pads = node.attributeOr("pads", Ints());
    const Ints dilations = node.attributeOr("dilations", Ints());
    if (!isSelfContained(b.model(), node) || std::ranges::count(pads, 0) == std::ssize(pads)
        || std::ranges::count(dilations, 1) != std::ssize(dilations))
        return {};
    Ints allPads = pads;
    allPads.insert(allPads.begin() + std::ssize(pads) / 2, 2, 0);
    allPads.insert(allPads.begin(), 2, 0);
    Node pool = node;
    std::erase_if(pool.attributes, [](const Attribute &attribute) {
        return attribute.name == "pads" || attribute.name == "count_include_pad";
    });
    const ValueId average = rewired(b, pool, {b.op("Pad", {node.input(0), b.ints(allPads)})})[0];
    // ceil_mode drops a window that starts in the pool's own padding, but not in a Pad's.
    if (node.integer("ceil_mode", 0) != 0 && !hasSameShape(b, average, node.output(0)))
        refuse(Tr::tr("A window holds nothing but padding."));
    if (node.integer("count_include_pad", 0) != 0)
        return {average};
    return {b.mul(average, paddingCorrection(b, node, pads))};
}

} // namespace

Rules windowCountRules()
{
    return {
        Rule{.id = "pad-before-average",
             .title = Phrase::tr("Pad before averaging"),
             .ops = {"AveragePool"},
             .replace = averagedAfterPad,
             .repairs = operatorFaults()},
    };
}

} // namespace opmend
