#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {
namespace {

void addMatrixForms(RuleCases &cases)
{
    const auto lifted = [&](const char *name, const char *text, const char *operators,
                            int opset = 18) {
        cases.row(QString("matrix: ") + name, text, opset, "as-matrix", operators);
    };
    lifted("broadcast", "(float[b,3,n] x, float[n] v) => (y) { y = Sub(x, v) }", "Reshape Sub");
    lifted("vectors", "(float[3] x) => (y) <float[3] k = {1, 2, 3}> { y = Div(x, k) }",
           "Reshape Div Reshape");
    lifted("scalars", "(float x) => (y) <float k = {2}> { y = Mul(x, k) }", "Expand Mul Squeeze");
    lifted("Expand", "(float[3] x) => (y) <int64[2] s = {2, 3}> { y = Expand(x, s) }",
           "Reshape Expand");
    lifted("Clip", "(float[n] x) => (y) <float l = {0.25}> { y = Clip(x, l) }",
           "Reshape Clip Reshape");
    lifted("Softmax", "(float[n] x) => (y) { y = Softmax(x) }", "Reshape Softmax Reshape");
    lifted("ArgMax", "(float[5] x) => (y) { y = ArgMax <axis = -1, keepdims = 0> (x) }",
           "Reshape ArgMax Squeeze");
    lifted("Concat", "(float[n] x) => (y) <float[2] k = {1, 2}> { y = Concat <axis = -1> (k, x) }",
           "Reshape Concat Reshape");
    lifted("Split", "(float[6] x) => (y, z) { y, z = Split <axis = -1, num_outputs = 2> (x) }",
           "Reshape Split Reshape Reshape");
    lifted("TopK", "(float[6] x) => (y, z) <int64[1] k = {2}> { y, z = TopK(x, k) }",
           "Reshape TopK Reshape Reshape");
    lifted("Slice",
           "(float[n] x) => (y) <int64[1] s = {1}, int64[1] e = {-1}> { y = Slice(x, s, e, e) }",
           "Reshape Slice Reshape");
    lifted("old Slice",
           "(float[5] x) => (y) { y = Slice <starts = [1], ends = [3], axes = [0]> (x) }",
           "Reshape Slice Reshape", 9);
    lifted("Tile", "(float[n] x) => (y) <int64[1] r = {2}> { y = Tile(x, r) }",
           "Reshape Tile Reshape");
    lifted("CumSum", "(float[n] x) => (y) <int64 a = {-1}> { y = CumSum(x, a) }",
           "Reshape CumSum Reshape");
    lifted("every axis",
           "(float[2,3,4] x) => (y) <int64[3] a = {0, 1, -1}> { y = ReduceMean(x, a) }",
           "Reshape ReduceMean Reshape");
    lifted("table", "(float[5] x) => (y) <int64[2,2] i = {0, 4, -1, 2}> { y = Gather(x, i) }",
           "Reshape Gather Reshape");
    lifted("one row",
           "(float[1,5] x) => (y) <int64[2] i = {3, 0}> { y = Gather <axis = 1> (x, i) }",
           "Reshape Gather Reshape");
    lifted("element", "(float[5] x) => (y) <int64 i = {3}> { y = Gather(x, i) }",
           "Reshape Gather Squeeze");
    lifted("indices",
           "(float[2,3,4] x, float[5,3] s) => (y) { i = ArgMax <axis = 1, keepdims = 0> (s) y = "
           "Gather <axis = 1> (x, i) }",
           "ArgMax Reshape Gather Reshape");
    lifted("ScatterND",
           "(float[3,4] x) => (y) <int64[2,2] i = {0, 1, 2, 3}, float[2] u = {7, 8}> { y = "
           "ScatterND(x, i, u) }",
           "Unsqueeze ScatterND Reshape");

    cases.row("Unsqueeze as Reshape",
              "(float[b,3] x) => (y) <int64[2] a = {1, -1}> { y = Unsqueeze(x, a) }", 18,
              "axes-to-reshape", "Reshape");
    cases.row("Squeeze to a scalar",
              "(float[1,1] x) => (y) <int64[2] a = {0, 1}> { y = Squeeze(x, a) }", 18,
              "axes-to-reshape", "Squeeze");
    cases.row("Reshape of a scalar", "(float x) => (y) <int64[1] s = {1}> { y = Reshape(x, s) }",
              18, "axes-to-reshape", "Expand Reshape");
}

void addSeparations(RuleCases &cases)
{
    cases.only("separate-nodes",
               "(float[b,4] x, float[b,4] s) => (y) { g = HardSigmoid(s) y = Mul(x, g) }",
               "HardSigmoid Identity Identity Mul");
    cases.only("negate-factors", "(float[b,4] x) => (y) { g = Sigmoid(x) y = Mul(x, g) }",
               "Sigmoid Mul Mul Mul");
    cases.only("own-constants",
               "(float[b,2] x) => (y) <float[1,2] k = {1, 2}> { y = Concat <axis = 0> (k, x, k) }",
               "Concat");
    cases.row("computed bias",
              "(float[b,2,5] x, float[3,2,3] w_k, float[3] c) => (y) { y = Conv(x, w_k, c) }", 18,
              "conv-bias-to-add", "Reshape Conv Add");
    cases.row("computed weights",
              "(float[1,2,5,4] x, float[2,3,2,2] k, float[3] w_c) => (y) { y = ConvTranspose(x, k, "
              "w_c) }",
              18, "conv-bias-to-add", "ConvTranspose Add");
}

void addIntegerForms(RuleCases &cases)
{
    cases.row("Cast to bool", "(int64[b,4] x) => (y) { y = Cast <to = 9> (x) }", 18,
              "spell-out-cast", "Equal Not");
    cases.row("Cast to an integer",
              "(float[b,9] x) => (y) <float k = {7}> { s = Sin(x) m = Mul(s, k) y = Cast <to = 7> "
              "(m) }",
              18, "spell-out-cast", "Sin Mul Less Ceil Where Floor Cast");
    cases.only("divide-evenly",
               "(int64[b,1] x) => (y) <int64[4] o = {-9, -4, 5, 8}, int64[4] k = {2, -3, -2, 3}> { "
               "a = Add(x, o) y = Div(a, k) }",
               "Add Mod Sub Div");
    cases.only(
        "integer-clip-to-bounds",
        "(int64[b,1] x) => (y) <int64[3] o = {-9, 1, 9}, int64 l = {1}, int64 h = {4}> { a = "
        "Add(x, o) y = Clip(a, l, h) }",
        "Add Max Min");
    cases.row("And as a sum", "(bool[b,4] p, bool[4] q) => (y) { y = And(p, q) }", 18,
              "logic-to-arithmetic", "Cast Cast Add Greater");
    cases.row("Or as a sum", "(bool[b,4] p, bool[b,1] q) => (y) { y = Or(p, q) }", 11,
              "logic-to-arithmetic", "Cast Cast Add Greater");
    cases.only("bools-as-numbers",
               "(float[b,3] x, float[b,3] z) => (y) <bool[3] m = {1, 0, 1}> { n = Not(m) a = "
               "Where(m, x, z) s = Neg(a) y = Where(n, s, x) }",
               "Cast Where Neg Cast Where");
}

void addEmptyBoxes(RuleCases &cases)
{
    cases.only("empty-boxes-apart",
               R"((float[1,1,4] s) => (y) <int64[1] most = {9}, float[1] iou = {0.3},
            float[1,4,4] boxes = {0, 0, 0, 5, 9, 9, 12, 9, 1, 1, 3, 3, 1, 1, 3, 4}> { y = NonMaxSuppression(boxes, s, most, iou) })",
               "Slice Slice Equal Slice Slice Or Cast Unsqueeze Mul Add Where NonMaxSuppression");
}

void addWindowCounts(RuleCases &cases)
{
    cases.row("padding left out",
              "(float[b,2,6,7] x) => (y) { y = AveragePool <kernel_shape = [3, 3], strides = [2, "
              "1], pads = [1, 0, 1, 2]> (x) }",
              18, "pad-before-average", "Pad AveragePool Mul");
    cases.row(
        "padding left out, rounding up",
        "(float[1,2,8] x) => (y) { y = AveragePool <kernel_shape = [3], strides = [2], pads = "
        "[1, 1], ceil_mode = 1> (x) }",
        19, "pad-before-average", "Pad AveragePool Mul");
    cases.row("padding counted",
              "(float[b,2,6] x) => (y) { y = AveragePool <kernel_shape = [3], pads = [1, 1], "
              "count_include_pad = 1> (x) }",
              11, "pad-before-average", "Pad AveragePool");
}

OPMEND_RULE_CASES(addMatrixForms)
OPMEND_RULE_CASES(addSeparations)
OPMEND_RULE_CASES(addIntegerForms)
OPMEND_RULE_CASES(addEmptyBoxes)
OPMEND_RULE_CASES(addWindowCounts)

} // namespace
} // namespace opmend
