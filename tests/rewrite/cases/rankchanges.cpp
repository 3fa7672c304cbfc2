#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addRankLimits(RuleCases &cases)
{
    const auto add = [&](const char *name, const char *text, const char *operators,
                         int opset = 18) { cases.row(name, text, opset, "limit-rank", operators); };
    add("channel shuffle",
        "(float[b,6,2,3] x) => (y) <int64[5] s = {-1, 2, 3, 2, 3}, int64[4] t = {-1, 6, 2, 3}> { r "
        "= Reshape(x, s) p = Transpose <perm = [0, 2, 1, 3, 4]> (r) y = Reshape(p, t) }",
        "Reshape Transpose Reshape");
    add("six axes reversed",
        "(float[12,30] x) => (y) <int64[6] s = {2, 3, 2, 2, 5, 3}, int64[1] t = {-1}> { r = "
        "Reshape(x, s) p = Transpose(r) y = Reshape(p, t) }",
        "Reshape Transpose Reshape Transpose Reshape Transpose Reshape Transpose Reshape");
    add("packed heads",
        "(float[b,n,12] x) => (y, u) <int64[5] s = {0, 0, 3, 2, 2}, int64 i = {1}> { r = "
        "Reshape(x, s) p = Transpose <perm = [2, 0, 3, 1, 4]> (r) y = Gather(p, i) u = Shape(p) }",
        "Reshape Transpose Shape Gather Mul Shape Gather Concat Reshape Transpose Shape Gather Div "
        "Shape Gather Mul Concat Reshape Gather Shape Gather Shape Gather Div Concat Reshape Shape "
        "Gather Div Shape Gather Concat");
    add("repeated heads",
        "(float[1,2,n,4] x) => (y) <int64[1] a = {2}, int64[5] e = {1, 2, 3, 1, 4}, int64[4] t = "
        "{1, 6, -1, 4}> { r = Unsqueeze(x, a) p = Expand(r, e) y = Reshape(p, t) }",
        "Reshape Expand Reshape");
    add("five kinds of broadcast",
        "(float[2,1,3,1,2] x, float[2,1,4,1] w_k) => (y) { y = Add(x, w_k) }",
        "Expand Expand Reshape Expand Reshape Expand Reshape Expand Reshape Reshape Add Reshape");
    add("product of batches", "(float[2,3,2,4,5] x, float[3,1,5,2] u) => (y) { y = MatMul(x, u) }",
        "Reshape Expand Expand Reshape Reshape MatMul Reshape");
    add("scattered reduction",
        "(float[2,3,2,4,2] x) => (y) { y = ReduceL2 <axes = [1, 3], keepdims = 0> (x) }",
        "Reshape Transpose Reshape Transpose Reshape ReduceL2 Reshape", 13);
    add("slices and pads",
        "(float[b,3,2,4,5] x) => (y) <int64[2] s = {1, -1}, int64[2] e = {3, 0}, int64[2] a = {1, "
        "-1}, int64[2] t = {1, -2}, int64[10] p = {0, 0, 1, 0, 0, 0, 0, 2, 0, 0}, int64[5] r = {1, "
        "1, 1, 2, 1}> { c = Slice(x, s, e, a, t) d = Pad(c, p) y = Tile(d, r) }",
        "Reshape Slice Reshape Slice Reshape Pad Reshape Tile Reshape");
    add("parts",
        "(float[2,3,4,2,3] x, float[3] w_s) => (y) { p, q = Split <axis = 2, num_outputs = 2> (x) "
        "s = Softmax <axis = 1> (p) n = LayerNormalization(q, w_s) c = Concat <axis = 3> (s, n) y "
        "= GlobalMaxPool(c) }",
        "Reshape Split Softmax Reshape LayerNormalization Reshape Reshape Concat Reshape "
        "GlobalMaxPool Reshape");
    cases.only("lower-rank", "(float[b,2,3,4] x, float[b,2,4,5] u) => (y) { y = MatMul(x, u) }",
               "Reshape Reshape MatMul Reshape");
    cases.row(
        "indices of rank 2",
        "(float[2,5,3] x) => (y) <int64[2,2] i = {4, 0, -2, 1}> { y = Gather <axis = 1> (x, i) }",
        11, "lower-rank", "Gather Reshape");
    cases.only("join-softmax-axes", "(float[b,2,3,4] x) => (y) { y = Softmax <axis = 2> (x) }",
               "Reshape Softmax Reshape", 11);
}

void addRankRises(RuleCases &cases)
{
    cases.only("to-rank-4", "(float[b,3] x, float[3] w_c) => (y) { y = Sub(x, w_c) }",
               "Unsqueeze Sub Squeeze");
    const auto add = [&](const char *op, const char *text) {
        cases.row(QString(op) + " at rank 4", text, 18, "to-rank-4",
                  QString("Unsqueeze %1 Squeeze").arg(op));
    };
    add("Softmax", "(float[b,3] x) => (y) { y = Softmax(x) }");
    add("Transpose", "(float[b,3,2] x) => (y) { y = Transpose <perm = [2, 0, 1]> (x) }");
    add("ReduceSum", "(float[b,3] x) => (y) { y = ReduceSum <keepdims = 0> (x) }");
    add("Pad", "(float[3] x) => (y) <int64[2] p = {1, 2}> { y = Pad(x, p) }");
    add("Slice",
        "(float[4,3] x) => (y) <int64[1] s = {1}, int64[1] e = {3}> { y = Slice(x, s, e) }");
    cases.only("vectors-as-matrices",
               "(float[b,2,3] x, float[3] w_v) => (y) { y = MatMul(x, w_v) }", "MatMul Squeeze");
}

void addWindowPadding(RuleCases &cases)
{
    const QString conv = "(float[1,2,7,6] x, float[2,2,3,3] w_k, float[2] w_c) => (y) { y = %1 "
                         "<pads = [1, 0, 2, 1], strides = [2, 2]> (x, w_k, w_c) }";
    const QString pool = "(float[1,2,6,7] x) => (y) { y = %1 <pads = [0, 1, 1, 0], strides = [2, "
                         "2], kernel_shape = [3, 3]> (x) }";
    cases.only("excess-pads-apart", conv.arg("Conv"), "Pad Conv");
    cases.row("crops apart", conv.arg("ConvTranspose"), 18, "excess-pads-apart",
              "ConvTranspose Slice Slice");
    cases.only("pads-apart", pool.arg("MaxPool"), "Pad MaxPool");
    cases.only("pad-more-and-crop", pool.arg("AveragePool"), "AveragePool Slice Slice");
}

OPMEND_RULE_CASES(addRankLimits)
OPMEND_RULE_CASES(addRankRises)
OPMEND_RULE_CASES(addWindowPadding)

} // namespace
} // namespace opmend
