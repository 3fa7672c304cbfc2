#include "fusions.h"

#include "core/rewrite/engine/operands.h"
#include "core/rewrite/engine/patternrule.h"

namespace opmend {
namespace {

/// PyTorch's PixelShuffle.
PatternForm pixelShuffleForm()
{
    return {
        .pattern = {"blocks = Reshape(image, _)", "moved = Transpose(blocks)",
                    "y = Reshape(moved, _)"},
        .check =
            [](const Builder &b, const Matched &m) {
                return m.node("moved").attributeOr("perm", Ints()) == Ints{0, 1, 4, 2, 5, 3}
                       && b.rank(m["image"]) == 4;
            },
        .replace =
            [](Builder &b, const Matched &m) {
                const Shape image = b.shape(m["image"]);
                const int64_t block = b.size(m["blocks"], 2);
                const ValueId shuffled =
                    b.op("DepthToSpace", {m["image"]}, {{"blocksize", block}, {"mode", "CRD"}});
                const Shape blocks{image[0], b.shape(shuffled)[1], block, block, image[2],
                                   image[3]};
                const bool isSame =
                    b.shape(m["blocks"]) == blocks && hasSameShape(b, shuffled, m["y"]);
                return isSame ? Values{shuffled} : Values();
            },
    };
}

} // namespace

Rules fusionRules()
{
    return {
        Rule{.id = "fuse-pixel-shuffle",
             .title = Phrase::tr("Fuse into DepthToSpace"),
             .ops = {"Reshape"},
             .replace = matching({pixelShuffleForm()}),
             .repairs = operatorFaults()},
    };
}

} // namespace opmend
