#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {
namespace {

void addLegalizations(RuleCases &cases)
{
    const QString product = "(float[b,s,4] x, float[4,3] w_a) => (y) { y = MatMul(x, w_a) }";
    cases.row("to Conv", product, 18, "matmul-to-conv");
    cases.row("to Gemm", product, 18, "matmul-to-gemm");
    cases.row("equal ranks", product, 18, "equal-ranks", "MatMul");
    cases.row("to 2-D",
              "(float[b,2,9] x, float[3,2,3] w_k) => (y) { y = Conv <pads = [1, 0], strides = [2]> "
              "(x, w_k) }",
              11, "to-2d", "Unsqueeze Conv Squeeze");
    cases.row("by axis",
              "(float[2,3,4] x) => (y) { y = ReduceMean <axes = [0, 2], keepdims = 0> (x) }", 11,
              "reduce-by-axis", "ReduceMean ReduceMean Squeeze");
    cases.row(
        "strided",
        "(float[b,9] x) => (y) <int64[1] s = {-1}, int64[1] e = {-99}, int64[1] k = {-2}> { y "
        "= Slice(x, s, e, s, k) }",
        18, "slice-to-gather", "Gather");
    cases.row(
        "loop",
        R"((float[2] x) => (y, rows) <int64 n = {3}> { y, rows = Loop <body = b (int64 i, bool c, float[2] v) => (bool d, float[2] w, float[2] r)
            { d = Identity(c) w = Add(v, x) r = Neg(w) }> (n, , x) })",
        18, "unroll-loop");
    cases.row("Erf", "(float[b,9] x) => (y) { y = Erf(x) }", 18, "erf-to-tanh");
    cases.row("Where as arithmetic",
              "(bool[b,4] c, float[b,4] x, float[4] w_a) => (y) { y = Where(c, x, w_a) }", 18,
              "where-to-arithmetic");
    cases.row("Mod by Floor",
              "(float[b,9] x) => (y) <float k = {0.5}> { y = Mod <fmod = 1> (x, k) }", 18,
              "mod-to-floor");
    cases.row(
        "fused norm",
        R"((float[b,8] x) => (y) <float two = {2}, float e = {0.01}> { m = ReduceMean <axes = [-1]> (x) c = Sub(x, m) p = Pow(c, two)
            v = ReduceMean <axes = [-1]> (p) s = Add(v, e) d = Sqrt(s) y = Div(c, d) })",
        17, "fuse-normalization", "LayerNormalization");
    cases.row(
        "fused Gelu",
        R"((float[b,8] x) => (y) <float r = {1.4142135}, float one = {1}, float half = {0.5}> { s = Div(x, r) e = Erf(s) p = Add(e, one)
            m = Mul(x, p) y = Mul(m, half) })",
        20, "fuse-gelu", "Gelu");
    cases.row(
        "fused shuffle",
        R"((float[1,8,3,3] x) => (y) <int64[6] s = {1, 2, 2, 2, 3, 3}, int64[4] t = {1, 2, 6, 6}> { a = Reshape(x, s)
            b = Transpose <perm = [0, 1, 4, 2, 5, 3]> (a) y = Reshape(b, t) })",
        18, "fuse-pixel-shuffle", "DepthToSpace");

    cases.row(
        "fused RMS norm",
        R"((float[b,8] x) => (y) <float e = {0.01}, int64[1] a = {-1}> { p = Mul(x, x) v = ReduceMean(p, a) s = Add(e, v) d = Sqrt(s) y = Div(x, d) })",
        23, "fuse-normalization", "RMSNormalization");
    cases.only("fuse-hardswish",
               "(float[b,9] x) => (y) { g = HardSigmoid <alpha = 0.16666667> (x) y = Mul(g, x) }",
               "HardSwish");
    cases.only(
        "finite-mask",
        "(float[b,4] x) => (z) <float[4] m = {0, -1e30, 0, 0}> { y = Add(x, m) z = Softmax(y) "
        "}",
        "Add Softmax");
    cases.only("fold-constants",
               "(float[b,4] x, float[4] w_a) => (y) { e = Exp(w_a) y = Add(x, e) }", "Add");
    cases.only(
        "plain-form",
        "(float[1,1,5] x) => (y) { y = MaxPool <kernel_shape = [2], strides = [2], pads = [1, "
        "1], ceil_mode = 1> (x) }",
        "MaxPool");
    cases.only("remove-no-op",
               "(float[b,4] x) => (z) <float one = {1}> { y = Mul(one, x) z = Tanh(y) }", "Tanh");
    cases.only(
        "inline-branch",
        R"((float[b,4] x) => (y) <bool c = {0}> { y = If <then_branch = t () => (p) { p = Tanh(x) }, else_branch = e () => (q) { q = Neg(x) }> (c) })",
        "Neg");
    cases.only("expand-operands",
               "(bool[4] c, float[3,4] x, float[4] w_a) => (y) { y = Where(c, x, w_a) }",
               "Expand Where");
    cases.only("last-axis", "(float[b,3,4] x) => (y) { y = Softmax <axis = 1> (x) }",
               "Transpose Softmax Transpose");
    cases.only("gather-to-slice",
               "(float[b,3,4] x) => (y) <int64 i = {-1}> { y = Gather <axis = 1> (x, i) }",
               "Slice Squeeze");
    cases.only("look-up-on-host",
               "(int64[b,s] ids, float[20,4] w_t) => (y) { e = Gather(w_t, ids) y = Tanh(e) }",
               "Tanh");
    cases.only("target-opset", "(float[2,4] x) => (y) { y = Gelu(x) }", "Div Erf Add Mul Mul", 20)
        .target = "horizon-x5";
    cases.only("target-ir", "(float[2,4] x) => (y) { y = Tanh(x) }", "Tanh", 11).target =
        "horizon-x3";
    cases.only(
        "inline-functions",
        R"((float[b,3] x) => (y) { y = local.Twice(x) } <domain: "local", opset_import: ["" : 18]> Twice (a) => (r) { r = Add(a, a) })",
        "Add");
}

OPMEND_RULE_CASES(addLegalizations)

} // namespace
} // namespace opmend
