#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addSpareCopies(RuleCases &cases)
{
    cases.row("a root with two readers",
              "(float[b,4] x) => (y, z) { a = Exp(x) s = Sqrt(a) y = Div(x, s) z = Mul(x, s) }", 18,
              "copy-root", "Exp Sqrt Mul Div Mul");
    cases.row("a root that is an output",
              "(float[b,4] x) => (y, s) { a = Exp(x) s = Sqrt(a) y = Reciprocal(s) }", 18,
              "copy-root", "Exp Sqrt Mul Reciprocal");
    cases.only("own-producer",
               "(float[b,4] x, float[4] w_a) => (y) <int64[1] a = {0}> "
               "{ k = Unsqueeze(w_a, a) t = Add(x, k) y = Add(t, k) }",
               "Unsqueeze Add Unsqueeze Add");
    cases.row("a table for all samples",
              "(float[2,3,4,5] x, float[4,5] w_a) => (y) { y = Mul(x, w_a) }", 18,
              "expand-first-axis", "Expand Mul");
    cases.row("a dividend for all samples",
              "(float[1,1,4,5] x, float[2,3,4,5] z) => (y) { e = Exp(z) y = Div(x, e) }", 18,
              "expand-first-axis", "Exp Expand Div");
    const QString shuffle =
        "(float[b,%1,3,2] x) => (y) { y = DepthToSpace <blocksize = 2, mode = \"CRD\"> (x) }";
    cases.row("shuffle to one channel", shuffle.arg(4), 18, "pad-shuffled-channels",
              "Concat DepthToSpace Slice");
    cases.row("shuffle to three channels", shuffle.arg(12), 18, "pad-shuffled-channels",
              "Slice Concat DepthToSpace Slice");
}

OPMEND_RULE_CASES(addSpareCopies)

} // namespace
} // namespace opmend
