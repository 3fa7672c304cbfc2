#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addPoolDecompositions(RuleCases &cases)
{
    const QString pool = "(float[b,2,7,8] x) => (y) { y = %1 <kernel_shape = [3, 2], strides = [2, "
                         "2], %2> (x) }";
    cases.row("AveragePool dilated", pool.arg("AveragePool", "dilations = [2, 1]"), 19, "decompose",
              "Conv");
    cases.row("AveragePool padded", pool.arg("AveragePool", "pads = [1, 1, 0, 0], ceil_mode = 1"),
              18, "decompose", "Conv Mul Mul");
    cases.row("AveragePool same",
              pool.arg("AveragePool", "auto_pad = \"SAME_LOWER\", count_include_pad = 1"));
    cases.row("LpPool", pool.arg("LpPool", "p = 3, dilations = [1, 2]"));
    cases.row("MaxPool", pool.arg("MaxPool", "pads = [1, 1, 0, 0], ceil_mode = 1"));
    cases.row("MaxPool dilated", pool.arg("MaxPool", "pads = [1, 1, 1, 1], dilations = [2, 2]"));
}

void addResizeDecompositions(RuleCases &cases)
{
    const QString scaled = "(float[b,2,5,8] x) => (y) <float[4] s = {1, 1, 1.5, 0.5}> { y = Resize "
                           "<%1> (x, , s) }";
    cases.row("Resize nearest", scaled.arg("nearest_mode = \"round_prefer_ceil\""), 18, "decompose",
              "Gather Gather");
    cases.row("Resize linear", scaled.arg("mode = \"linear\", coordinate_transformation_mode = "
                                          "\"align_corners\""));
    cases.row("Resize cubic", scaled.arg("mode = \"cubic\", exclude_outside = 1"));
    cases.row("Resize antialiased",
              "(float[1,2,9,8] x) => (y) <int64[2] s = {4, 3}> { y = Resize <mode = \"linear\", "
              "antialias = 1, axes = [2, 3]> (x, , , s) }");
}

void addGridDecompositions(RuleCases &cases)
{
    for (const char *mode : {"linear", "nearest", "cubic"}) {
        for (const char *padding : {"zeros", "border", "reflection"})
            cases.row(
                QString("GridSample %1 %2").arg(mode, padding),
                QString("(float[b,2,4,5] x, float[b,3,6,2] g) => (y) { y = GridSample <mode = "
                        "\"%1\", padding_mode = \"%2\", align_corners = %3> (x, g) }")
                    .arg(mode, padding, mode == QString("linear") ? "1" : "0"),
                20);
    }
    cases.row("GridSample of volumes",
              "(float[1,2,3,4,5] x, float[1,2,3,4,3] g) => (y) { y = GridSample(x, g) }", 20);
    cases.row("DeformConv",
              "(float[2,4,5,6] x, float[6,2,2,3] w_k, float[2,24,3,4] o, float[6] w_b, "
              "float[2,12,3,4] m) => (y) { y = DeformConv <group = 2, offset_group = 2, strides = "
              "[2, 1], pads = [1, 0, 0, 0]> (x, w_k, o, w_b, m) }",
              19);
    cases.row("AffineGrid",
              "(float[2,2,3] x) => (y) <int64[4] s = {2, 1, 3, 4}> { y = AffineGrid(x, s) }", 20,
              "decompose", "Transpose MatMul Reshape");
}

void addSignalDecompositions(RuleCases &cases)
{
    cases.row("DFT of reals", "(float[b,6,3,1] x) => (y) { y = DFT <onesided = 1> (x) }", 17);
    cases.row("inverse DFT",
              "(float[b,3,5,2] x) => (y) <int64 n = {8}> { y = DFT <inverse = 1> (x, n) }", 20);
    cases.row("STFT",
              "(float[b,40,1] x, float[8] w_w) => (y) <int64 step = {3}> { y = STFT(x, "
              "step, w_w) }",
              17, "decompose", "Transpose Conv Transpose Reshape");
}

OPMEND_RULE_CASES(addPoolDecompositions)
OPMEND_RULE_CASES(addResizeDecompositions)
OPMEND_RULE_CASES(addGridDecompositions)
OPMEND_RULE_CASES(addSignalDecompositions)

} // namespace
} // namespace opmend
