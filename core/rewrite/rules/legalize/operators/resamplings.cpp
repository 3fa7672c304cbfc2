#include "resamplings.h"

#include "core/rewrite/rules/common/tables.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "core/rewrite/rules/decompose/pools.h"
#include "core/rewrite/rules/decompose/resizetaps.h"
#include "core/rewrite/rules/decompose/resizing.h"

namespace opmend {
namespace {

Values resizeInOtherModes(Builder &b, const Node &node, const std::string &coordinates,
                          const std::string &rounding)
{
    const bool isAlike =
        node.attributeOr("coordinate_transformation_mode", std::string("half_pixel")) == coordinates
        && node.integer("antialias", 0) == 0
        && (node.attributeOr("mode", std::string("nearest")) != "nearest"
            || node.attributeOr("nearest_mode", std::string("round_prefer_floor")) == rounding);
    return isAlike ? Values() : resizeInModes(b, node, coordinates, rounding);
}

Values resizeAsymmetric(Builder &b, const Node &node)
{
    return resizeInOtherModes(b, node, "asymmetric", "floor");
}

Values resizeHalfPixel(Builder &b, const Node &node)
{
    return resizeInOtherModes(b, node, "half_pixel", "round_prefer_floor");
}

/// Enlarging by whole factors repeats each entry, which takes no Gather.
Values resizeByRepeating(Builder &b, const Node &node)
{
    constexpr int64_t mostCopies = 64;
    if (node.attributeOr("mode", std::string("nearest")) != "nearest")
        return {};
    ValueId x = node.input(0);
    for (const ResizeAxis &axis : resizedAxes(b, node)) {
        const std::vector<Taps> taps = resizeTaps(node, axis);
        const int64_t copies = axis.to / axis.from;
        if (axis.axis == 0 || axis.to % axis.from != 0 || copies > mostCopies)
            return {};
        for (int64_t i = 0; i < axis.to; ++i) {
            if (!taps[i].contains(i / copies))
                return {};
        }
        Ints dims{0};
        for (int64_t i = 1; i < b.rank(x); ++i)
            dims.push_back(b.size(x, i));
        const auto after = dims.begin() + axis.axis + 1;
        const ValueId rows = b.reshape(
            x, {0, tableSize({dims.begin() + 1, after}), 1, tableSize({after, dims.end()})});
        dims[axis.axis] = axis.to;
        x = b.reshape(b.concat(Values(copies, rows), 2), dims);
    }
    return {x};
}

} // namespace

Rules resamplingRules()
{
    return {
        equivalentForm("pool-without-ceil", Phrase::tr("Pad in place of ceil_mode"),
                       {"AveragePool", "LpPool", "MaxPool"}, poolWithoutCeil),
        equivalentForm("resize-asymmetric", Phrase::tr("Resize by asymmetric coordinates"),
                       {"Resize"}, resizeAsymmetric),
        equivalentForm("resize-half-pixel", Phrase::tr("Resize by half_pixel coordinates"),
                       {"Resize"}, resizeHalfPixel),
        equivalentForm("resize-to-concat", Phrase::tr("Turn it into Reshape and Concat"),
                       {"Resize"}, resizeByRepeating),
    };
}

} // namespace opmend
