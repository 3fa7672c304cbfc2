#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {
namespace {

void addSimplifications(RuleCases &cases)
{
    const auto add = [&](const char *rewrite, const char *body, const char *operators,
                         const char *outputs = "y") {
        cases.only(
            rewrite,
            QString("(float[b,s,4] x, float[4] w_a) => (%1) <int64[1] first = {0}, int64[1] "
                    "second = {1}, int64[1] last = {-1}, int64[1] two = {2}, int64[1] four = "
                    "{4}, int64 k = {1}, float one = {1}, float three = {3}> { %2 }")
                .arg(outputs, body),
            operators);
    };
    add("remove-unused", "unused = Exp(x) y = Tanh(x)", "Tanh");
    add("hoist-constants", "c = Constant <value_float = 2.0> () y = Mul(x, c)", "Mul");
    add("fold-shape-arithmetic",
        "d = Shape(x) y = Gather(d, two) f = Cast <to = 1> (y) z = Mul(x, f)", "Cast Mul", "z");
    add("merge-equal-nodes", "a = Relu(x) b = Relu(x) y = Mul(a, b)", "Relu Mul");
    add("share-dimensions", "r = Relu(x) a = Shape(x) b = Shape(r) y = Add(a, b)", "Shape Add");
    cases.only(
        "merge-equal-constants",
        "(float[b,2] x) => (y) <float[2] p = {1, 2}, float[2] q = {1, 2}> { a = Add(x, p) y = "
        "Mul(a, q) }",
        "Add Mul");
    add("drop-no-op", "y = Identity(x) z = Tanh(y)", "Tanh", "z");
    add("drop-expand", "d = Shape(x) e = Expand(w_a, d) y = Add(x, e)", "Add");
    add("constant-reshape",
        "d = Shape(x) n = Gather(d, first) l = Gather(d, second) t = Concat <axis = 0> (n, l, "
        "two, two) y = Reshape(x, t)",
        "Reshape");
    add("constant-expand",
        "u = Unsqueeze(x, first) d = Shape(x) t = Concat <axis = 0> (two, d) y = Expand(u, t)",
        "Unsqueeze Expand");
    add("merge-transposes",
        "a = Transpose <perm = [1, 0, 2]> (x) y = Transpose <perm = [0, 2, 1]> (a)", "Transpose");
    add("merge-reshapes", "a = Unsqueeze(x, first) y = Unsqueeze(a, last)", "Unsqueeze");
    add("merge-casts", "a = Cast <to = 11> (x) y = Cast <to = 10> (a)", "Cast");
    add("merge-slices", "a = Slice(x, second, four, last) y = Slice(a, second, four, last)",
        "Slice");
    add("slices-to-split", "y = Slice(x, first, two, last) z = Slice(x, two, four, last)",
        "Split Slice", "y, z");
    add("merge-concats", "r = Relu(x) a = Concat <axis = 2> (x, r) y = Concat <axis = -1> (r, a)",
        "Relu Concat");
    add("merge-gather-unsqueeze", "a = Gather <axis = 2> (x, k) y = Unsqueeze(a, last)", "Gather");
    add("merge-factors", "a = Mul(three, x) y = Mul(a, three)", "Mul");
    add("divide-directly", "r = Div(one, w_a) y = Mul(r, x)", "Div");
    add("drop-repeated-unary", "a = Neg(x) y = Neg(a) z = Tanh(y)", "Tanh", "z");
    add("swap-where", "c = Less(x, one) n = Not(c) y = Where(n, x, w_a)", "Less Where");
}

void addWeightFusions(RuleCases &cases)
{
    const QString product = "(float[b,4] x, float[4,3] w_a, float[3] w_b) => (y) <float three "
                            "= {3}> { m = MatMul(x, w_a) %1 }";
    cases.only("factor-into-weights", product.arg("y = Div(m, three)"), "MatMul");
    cases.only("fuse-gemm", product.arg("y = Add(w_b, m)"), "Gemm");
    cases.only("fuse-gemm-transpose",
               "(float[4,b] x, float[4,3] w_a) => (y) { t = Transpose(x) y = Gemm(t, w_a) }",
               "Gemm");
    cases.only(
        "fuse-affine",
        "(float[b,4,3,3] x, float[4,3,2,2] w_k, float[6,1,1] w_c) => (y) { c = ConvTranspose "
        "<group = 2> (x, w_k) y = Mul(c, w_c) }",
        "ConvTranspose");
    cases.only("fuse-pad",
               "(float[b,2,5,5] x, float[3,2,3,3] w_k) => (y) <int64[8] p = {0, 0, 1, 2, 0, 0, 3, "
               "0}> { a = Pad(x, p) y = Conv <pads = [1, 0, 0, 1]> (a, w_k) }",
               "Conv");
}

OPMEND_RULE_CASES(addSimplifications)
OPMEND_RULE_CASES(addWeightFusions)

} // namespace
} // namespace opmend
