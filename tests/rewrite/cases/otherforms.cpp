#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addCountingDecompositions(RuleCases &cases)
{
    for (const char *op : {"Abs", "Sign", "Ceil", "Floor", "Round"})
        cases.row(op, QString("(float[b,9] x) => (y) { y = %1(x) }").arg(op));
    cases.row("Round of ties", "(int32[40] i) => (y) <float half = {0.5}> { f = Cast <to = 1> (i) "
                               "x = Mul(f, half) y = Round(x) }");
    cases.row("CumSum", "(float[b,5,2] x) => (y) <int64 a = {1}> { y = CumSum(x, a) }");
    cases.row("CumSum from the back", "(int64[2,6] x) => (y) <int64 a = {-1}> { y = CumSum "
                                      "<exclusive = 1, reverse = 1> (x, a) }");
    cases.row("Range",
              "(float[n,2] x) => (y) <int64 three = {3}, int64 one = {1}> { s = Size(x) e = Add(s, "
              "three) y = Range(s, e, one) }",
              18, "decompose", "Size Add");
    cases.row("OneHot",
              "(int64[b,3] i) => (y) <int64 d = {4}, float[2] v = {0, 1}> { y = OneHot(i, d, v) }");
    cases.row(
        "OneHot of any values",
        "(int64[b,3] i, float[2] v) => (y) <int64 d = {4}> { y = OneHot <axis = 1> (i, d, v) }");
    cases.row("ArgMax",
              "(float[b,7,2] v) => (y) { x = Round(v) y = ArgMax <axis = 1, keepdims = 0> (x) }");
    cases.row(
        "ArgMin",
        "(float[b,7] v) => (y) { x = Round(v) y = ArgMin <axis = -1, select_last_index = 1> (x) }");
    cases.row("LRN", "(float[2,6,2,2] x) => (y) { y = LRN <size = 3, alpha = 0.5> (x) }");
}

void addConstantIndexForms(RuleCases &cases)
{
    const QString pad = "(float[b,5,4] x) => (y) <int64[6] p = {0, 2, -1, 0, -1, 1}> { y = Pad "
                        "<mode = \"reflect\"> (x, p) }";
    cases.only("crop-before-pad", pad, "Slice Slice Pad");
    cases.only("pad-to-gather", pad, "Slice Slice Gather Gather");
    const QString gather =
        "(float[b,6,2] x) => (y) <int64[%1] i = {%2}> { y = Gather <axis = 1> (x, i) }";
    cases.row("Gather of runs", gather.arg("2,2", "-2, 5, 0, 1"), 18, "gather-to-concat",
              "Slice Slice Concat Reshape");
    cases.row("Gather in steps", gather.arg("3", "1, 3, 5"), 18, "gather-to-concat", "Slice");
    cases.only("scatter-to-concat",
               "(float[2,4,3] x, float[4,3] u) => (y) <int64[4,2] i = {0, 1, 0, 2, 1, 1, 1, -2}> { "
               "y = ScatterND(x, i, u) }",
               "Reshape Slice Slice Concat");
    cases.only("where-to-concat",
               "(float[b,4,2] x, float[b,4,2] z) => (y) <bool[4,1] c = {1, 1, 0, 1}> { y = "
               "Where(c, x, z) }",
               "Slice Slice Slice Concat");
}

void addResamplingForms(RuleCases &cases)
{
    const QString pool = "(float[b,2,6,7] x) => (y) { y = %1 <kernel_shape = [3, 3], strides = [2, "
                         "2], pads = [1, 1, 1, 1], ceil_mode = 1%2> (x) }";
    cases.row("MaxPool without ceil_mode", pool.arg("MaxPool", ""), 17, "pool-without-ceil",
              "MaxPool");
    cases.row("AveragePool without ceil_mode", pool.arg("AveragePool", ", count_include_pad = 1"),
              19, "pool-without-ceil", "AveragePool Mul");
    const QString resize =
        "(float[b,2,3,4] x) => (y) <float[4] s = {1, 1, 2, 3}> { y = Resize %1 (x, , s) }";
    cases.only("resize-asymmetric", resize.arg(""), "Resize");
    cases.only(
        "resize-half-pixel",
        resize.arg("<mode = \"linear\", coordinate_transformation_mode = \"pytorch_half_pixel\">"),
        "Resize");
    cases.only("resize-to-concat", resize.arg(""), "Reshape Concat Reshape Reshape Concat Reshape");
}

void addPlainConvolutions(RuleCases &cases)
{
    cases.only(
        "conv3d-to-2d",
        "(float[b,4,5,4,3] x, float[6,2,2,3,1] w_k, float[6] w_b) => (y) { y = Conv <group = 2, "
        "strides = [2, 1, 1], dilations = [2, 1, 1], pads = [1, 1, 0, 2, 0, 0]> (x, w_k, w_b) }",
        "Reshape Pad Transpose Slice Reshape Conv Slice Reshape Conv Add Reshape Transpose "
        "Reshape");
    const QString transposed = "(float[b,4,3,4] x, float[4,3,3,2] w_k, float[6] w_b) => (y) { y = "
                               "ConvTranspose <group = 2, strides = [2, 3], dilations = [2, 1], "
                               "pads = [1, 2, 0, 1], output_padding = [1, 0]> (x, w_k, w_b) }";
    cases.only("convtranspose-to-conv", transposed,
               "Reshape Pad Reshape Reshape Pad Reshape Slice Conv");
    cases.only("conv-without-dilation",
               "(float[b,4,9,11] x, float[6,2,3,2] w_k, float[6] w_b) => (y) { y = Conv <group = "
               "2, dilations = [2, 3], "
               "strides = [1, 2], pads = [1, 0, 2, 1]> (x, w_k, w_b) }",
               "Conv");
    cases.only("conv-by-groups", transposed, "Slice ConvTranspose Slice ConvTranspose Concat");
}

void addKindredForms(RuleCases &cases)
{
    cases.only("group-to-instance-norm",
               "(float[b,6,2,3] x, float[6] w_s, float[6] w_b) => (y) { y = GroupNormalization "
               "<num_groups = 2> (x, w_s, w_b) }",
               "Reshape InstanceNormalization Reshape Mul Add", 21);
    cases.only("sigmoid-to-tanh", "(float[b,9] x) => (y) { y = Sigmoid(x) }", "Mul Tanh Mul Add");
    cases.only("clip-to-max-min",
               "(float[b,9] x) => (y) <float l = {-0.5}, float h = {0.25}> { y = Clip(x, l, h) }",
               "Max Min");
    cases.only("max-min-to-clip", "(float[b,9] x) => (y) <float[1] h = {0.25}> { y = Min(h, x) }",
               "Clip");
    cases.only("argmin-to-argmax", "(float[b,9] x) => (y) { y = ArgMin <axis = 1> (x) }",
               "Mul ArgMax");
    cases.only("cumsum-to-matmul",
               "(bool[5,b] m) => (y) <int64 a = {0}> { x = Cast <to = 7> (m) y = CumSum <exclusive "
               "= 1> (x, a) }",
               "Cast Transpose MatMul Transpose Cast");
    cases.only("drop-nan-guard",
               "(float[b,5] x) => (y) <float nil = {0}> { p = Softmax(x) n = IsNaN(p) y = Where(n, "
               "nil, p) }",
               "Softmax");
    cases.only("isnan-by-comparing", "(float[40] x) => (y) { r = Log(x) y = IsNaN(r) }",
               "Log Greater Less Or Not");
}

OPMEND_RULE_CASES(addCountingDecompositions)
OPMEND_RULE_CASES(addConstantIndexForms)
OPMEND_RULE_CASES(addResamplingForms)
OPMEND_RULE_CASES(addPlainConvolutions)
OPMEND_RULE_CASES(addKindredForms)

} // namespace
} // namespace opmend
