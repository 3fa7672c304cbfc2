#include "resizing.h"

#include "core/model/nodeediting.h"
#include "core/rewrite/rules/common/tables.h"
#include "decomposition.h"
#include "resizetaps.h"

#include <cmath>

namespace opmend {
namespace {

/// A position with fewer taps than others reads its last one several times, since a weight of 0
/// would make NaN of an infinity.
ValueId weightedAlong(Builder &b, ValueId x, int64_t axis, const std::vector<Taps> &all)
{
    constexpr size_t mostTaps = 64;
    const size_t count = std::ranges::max(all, {}, &Taps::size).size();
    if (count > mostTaps)
        refuse(Tr::tr("It would take more than %1 pieces.").arg(mostTaps));
    ValueId sum;
    for (size_t tap = 0; tap < count; ++tap) {
        Ints positions;
        std::vector<double> weights;
        for (const Taps &taps : all) {
            const size_t last = taps.size() - 1;
            const auto [position, weight] = *std::next(taps.begin(), int(std::min(tap, last)));
            positions.push_back(position);
            weights.push_back(tap < last ? weight : weight / double(count - last));
        }
        const ValueId picked = gatheredAt(b, x, axis, positions);
        const ValueId term = count == 1 ? picked : b.mul(picked, tableAlong(b, x, axis, weights));
        sum = sum ? b.add(sum, term) : term;
    }
    return sum;
}

bool haveSameWeights(const Taps &first, const Taps &second)
{
    Taps difference = first;
    for (const auto &[position, weight] : second)
        difference[position] -= weight;
    return std::ranges::all_of(difference,
                               [](const auto &entry) { return std::abs(entry.second) < 1e-6; });
}

} // namespace

Values resizeByGathers(Builder &b, const Node &node)
{
    ValueId x = node.input(0);
    if (node.attributeOr("mode", std::string("nearest")) != "nearest" && isInteger(b.element(x)))
        refuse(Tr::tr("On integers, runtimes differ in where they round."));
    for (const ResizeAxis &axis : resizedAxes(b, node))
        x = weightedAlong(b, x, axis.axis, resizeTaps(node, axis));
    return {x};
}

Values resizeInModes(Builder &b, const Node &node, const std::string &coordinates,
                     const std::string &rounding)
{
    const bool keepsRatio =
        node.attributeOr("keep_aspect_ratio_policy", std::string("stretch")) != "stretch";
    Node plain = node;
    removeAttribute(plain, "antialias");
    removeAttribute(plain, "keep_aspect_ratio_policy");
    setAttribute(plain, {"coordinate_transformation_mode", coordinates});
    if (node.attributeOr("mode", std::string("nearest")) == "nearest")
        setAttribute(plain, {"nearest_mode", rounding});
    // Without antialiasing, only a cubic filter can reach outside.
    if (node.attributeOr("mode", std::string()) != "cubic")
        removeAttribute(plain, "exclude_outside");
    Ints sizes;
    for (const ResizeAxis &axis : resizedAxes(b, node)) {
        ResizeAxis stretched = axis;
        stretched.scale = keepsRatio ? float(axis.to) / float(axis.from) : axis.scale;
        if (!std::ranges::equal(resizeTaps(node, axis), resizeTaps(plain, stretched),
                                haveSameWeights))
            return {};
        sizes.push_back(axis.to);
    }
    if (keepsRatio && plain.input(3))
        setInput(plain, 3, b.ints(sizes));
    return {b.op("Resize", plain.inputs, plain.attributes)};
}

Rules resizeDecompositions()
{
    return {decomposition("decompose-resize", {"Resize"}, resizeByGathers)};
}

} // namespace opmend
