#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addAttributeForms(RuleCases &cases)
{
    cases.only("write-kernel-shape",
               "(float[b,2,5,6] x, float[3,2,3,2] w_k) => (y) { y = Conv(x, w_k) }", "Conv");
    const auto pads = [&](const char *name, const char *text, const char *op) {
        cases.row(name, text, 18, "write-pads", op);
    };
    pads(
        "SAME_UPPER",
        R"((float[b,2,6,7] x, float[3,2,3,4] w_k) => (y) { y = Conv <auto_pad = "SAME_UPPER", strides = [2, 2]> (x, w_k) })",
        "Conv");
    pads(
        "SAME_LOWER at any size",
        R"((float[1,2,h] x, float[3,2,4] w_k) => (y) { y = Conv <auto_pad = "SAME_LOWER"> (x, w_k) })",
        "Conv");
    pads(
        "SAME of a pooling",
        R"((float[1,2,7,6] x) => (y) { y = AveragePool <auto_pad = "SAME_UPPER", kernel_shape = [2, 3], strides = [2, 2], count_include_pad = 1> (x) })",
        "AveragePool");
    pads(
        "SAME of ConvTranspose",
        R"((float[1,2,h,4] x, float[2,3,3,5] w_k) => (y) { y = ConvTranspose <auto_pad = "SAME_UPPER", strides = [2, 2]> (x, w_k) })",
        "ConvTranspose");
    pads("output_shape",
         "(float[1,2,3,4] x, float[2,3,3,3] w_k) => (y) { y = ConvTranspose <output_shape = [6, "
         "6], strides = [2, 2]> (x, w_k) }",
         "ConvTranspose");
    cases.only("write-defaults",
               "(float[b,2,5,6] x, float[3,2,3,2] w_k) => (y) { y = Conv(x, w_k) }", "Conv");
    cases.row("defaults of an old Softmax", "(float[b,2,3] x) => (y) { y = Softmax(x) }", 11,
              "write-defaults", "Softmax");
    cases.only("omit-defaults",
               "(float[b,2,5,6] x) => (y) { y = MaxPool <kernel_shape = [2, 2], strides = [1, 1], "
               "pads = [0, 0, 0, 0], ceil_mode = 0> (x) }",
               "MaxPool");
    const auto idle = [&](const char *name, const char *text, const char *op) {
        cases.row(name, text, 18, "omit-idle-attributes", op);
    };
    idle("idle in Resize",
         "(float[1,2,3,3] x) => (y) <float[4] s = {1, 1, 2, 2}> { y = Resize <antialias = 0, "
         "cubic_coeff_a = -0.5> (x, , s) }",
         "Resize");
    idle("idle allowzero",
         "(float[b,6] x) => (y) <int64[2] s = {-1, 3}> { y = Reshape <allowzero = 1> (x, s) }",
         "Reshape");
    idle("idle ceil_mode",
         "(float[1,2,6,8] x) => (y) { y = AveragePool <kernel_shape = [2, 2], strides = [2, 2], "
         "ceil_mode = 1, count_include_pad = 1> (x) }",
         "AveragePool");
}

void addOptionalOperands(RuleCases &cases)
{
    const auto written = [&](const char *op, const char *text) {
        cases.row(QString("inputs of ") + op, text, 18, "write-inputs", op);
    };
    written("Clip", "(float[b,4] x) => (y) <float m = {0.5}> { y = Clip(x, , m) }");
    written("ConvTranspose",
            "(float[1,4,3] x, float[4,3,2] w_k) => (y) { y = ConvTranspose <group = 2> (x, w_k) }");
    written("LayerNormalization",
            "(float[b,4] x, float[4] w_s) => (y) { y = LayerNormalization(x, w_s) }");
    written("DequantizeLinear",
            "(int8[b,3] x, float[3] p_s) => (y) { y = DequantizeLinear(x, p_s) }");
    written("QuantizeLinear",
            "(float[b,3] x) => (y) <float s = {0.01}> { y = QuantizeLinear(x, s) }");
    written("Resize",
            "(float[1,1,2,2] x) => (y) <float[4] s = {1, 1, 2, 2}> { y = Resize(x, , s) }");
    written("Pad", "(float[b,2] x) => (y) <int64[4] p = {0, 1, 0, 2}> { y = Pad(x, p) }");
    const auto omitted = [&](const char *op, const char *text) {
        cases.row(QString("idle input of ") + op, text, 18, "omit-inputs", op);
    };
    omitted("Gemm", "(float[b,3] x, float[3,4] w_k, float[1] w_c) => (y) { y = Gemm <beta = 0.0> "
                    "(x, w_k, w_c) }");
    omitted("Resize", "(float[1,1,2,2] x, float[8] w_r) => (y) <float[4] s = {1, 1, 2, 2}> { y = "
                      "Resize(x, w_r, s) }");
    omitted(
        "DequantizeLinear",
        "(int8[b,3] x) => (y) <float s = {0.5}, int8 z = {0}> { y = DequantizeLinear(x, s, z) }");
    cases.only("omit-unused-operands",
               "(float[1,2,4] x) => (y) { y, i = MaxPool <kernel_shape = [2]> (x) }", "MaxPool");
}

void addAxisForms(RuleCases &cases)
{
    cases.row("axes of a static Squeeze", "(float[1,3,1] x) => (y) { y = Squeeze(x) }", 11,
              "write-axes", "Squeeze");
    cases.row("axes that a reader shows",
              "(float[b,1,4] x) => (u) { y = Squeeze(x) u = Transpose <perm = [1, 0]> (y) }", 18,
              "write-axes", "Squeeze Transpose");
    cases.row("axes of a reduction", "(float[b,3] x) => (y) { y = ReduceL2(x) }", 18, "write-axes",
              "ReduceL2");
    cases.row("perm", "(float[b,3,2] x) => (y) { y = Transpose(x) }", 18, "write-axes",
              "Transpose");
    cases.row("axes and steps",
              "(float[4,3] x) => (y) <int32[1] s = {1}, int32[1] e = {3}> { y = Slice(x, s, e) }",
              18, "write-axes", "Slice");
    cases.only("squeeze-fixed-axes", "(float[3,1,4] x) => (y) { y = Squeeze(x) }", "Squeeze");
    cases.row("default axis -1", "(float[b,3,2] x) => (y) { y = Softmax(x) }", 18, "positive-axes",
              "Softmax");
    cases.row("negative new axes",
              "(float[b,3] x) => (y) <int64[2] a = {-1, 1}> { y = Unsqueeze(x, a) }", 18,
              "positive-axes", "Unsqueeze");
    cases.row("negative sliced axis",
              "(float[b,4] x) => (y) <int64[1] s = {1}, int64[1] e = {3}, int64[1] a = {-1}> { y = "
              "Slice(x, s, e, a) }",
              18, "positive-axes", "Slice");
    cases.only("keep-dims", "(float[b,3,4] x) => (y) { y = ArgMax <axis = -2, keepdims = 0> (x) }",
               "ArgMax Squeeze");
    cases.only("drop-dims", "(float[b,3,4] x) => (y) { y = ReduceSum <axes = [2, 1]> (x) }",
               "ReduceSum Unsqueeze", 11);
}

void addExplicitSizes(RuleCases &cases)
{
    cases.only("write-split-sizes",
               "(float[b,7] x) => (y, u, v) { y, u, v = Split <axis = 1, num_outputs = 3> (x) }",
               "Split");
    cases.only("write-shape",
               "(float[2,3,4] x) => (y) <int64[2] s = {0, -1}> { y = Reshape(x, s) }", "Reshape");
    cases.only("write-expand-shape",
               "(float[b,3,1] x) => (y) <int64[1] s = {4}> { y = Expand(x, s) }", "Expand");
    const QString slice =
        "(float[7,6] x) => (y) <int64[2] s = {-5, -1}, int64[2] e = {9223372036854775807, -99}, "
        "int64[2] a = {0, 1}, int64[2] t = {2, -1}> { y = Slice(x, s, e, a, t) }";
    cases.only("write-slice-bounds", slice, "Slice");
    cases.only("slice-by-axis", slice, "Slice Slice");
    cases.only("positive-indices",
               "(float[3,4] x) => (y) <int64[2,2] i = {-1, 1, 0, -2}> { y = GatherND(x, i) }",
               "GatherND");
    cases.row("last of a dynamic axis",
              "(float[2,n] x) => (y) <int64 i = {-1}> { y = Gather <axis = 1> (x, i) }", 18,
              "positive-indices", "Shape Gather Squeeze Mul Add Gather");
    cases.only(
        "pad-all-axes",
        "(float[b,2,3] x) => (y) <int64[2] p = {1, 2}, int64[1] a = {-2}> { y = Pad(x, p, , a) }",
        "Pad");
    cases.only(
        "resize-all-axes",
        R"((float[b,2,3,3] x) => (y) <int64[2] s = {5, 4}> { y = Resize <axes = [3, 2], mode = "linear"> (x, , , s) })",
        "Shape Concat Gather Resize");
    cases.only(
        "resize-by-scales",
        R"((float[1,2,4,4] x) => (y) <int64[4] s = {1, 2, 6, 2}> { y = Resize <mode = "linear"> (x, , , s) })",
        "Resize");
    cases.only(
        "resize-by-sizes",
        "(float[1,2,4,4] x) => (y) <float[2] s = {1.5, 2}> { y = Resize <axes = [2, 3]> (x, , s) }",
        "Resize");
}

void addGemmForms(RuleCases &cases)
{
    const QString gemm = "(float[3,b] x, float[3,4] w_k, float[1] w_c) => (y) { y = Gemm <transA = "
                         "1, alpha = 0.5, beta = %1> (x, w_k, w_c) }";
    cases.only("gemm-full-bias", gemm.arg("2.0"), "Gemm");
    cases.row("bias that is not read", gemm.arg("0.0"), 10, "gemm-full-bias", "Gemm");
    cases.only("gemm-plain", gemm.arg("2.0"), "Transpose Gemm");
    cases.only("gemm-transposed", gemm.arg("0.0"), "Transpose Gemm");
    cases.only("gemm-bias-apart", gemm.arg("2.0"), "Gemm Add");
}

OPMEND_RULE_CASES(addAttributeForms)
OPMEND_RULE_CASES(addOptionalOperands)
OPMEND_RULE_CASES(addAxisForms)
OPMEND_RULE_CASES(addExplicitSizes)
OPMEND_RULE_CASES(addGemmForms)

} // namespace
} // namespace opmend
