#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {
namespace {

void addOptimizerDetours(RuleCases &cases)
{
    cases.only("join-constants",
               "(float[2,n] x, float[2,1] w_a, float[2,3] w_b) => (y) "
               "{ y = Concat <axis = 1> (w_a, w_b, x, w_a) }",
               "Concat Concat");
    cases.only("bounds-to-clip",
               "(float[b,8] x) => (y) <float low = {-0.25}, float[1] high = {0.5}> "
               "{ a = Max(x, low) y = Min(a, high) }",
               "Clip");
    cases.only("distinct-operands",
               "(float[b,3,4] x) => (y) { t = Transpose <perm = [0,2,1]> (x) y = MatMul(x, t) }",
               "Transpose Max MatMul");
    cases.only("repeat-by-ones",
               "(float[b,1,4] x) => (y) <int64[4] s = {2,1,3,4}> { y = Expand(x, s) }", "Mul");
    cases.row("repeat-by-ones, Tile",
              "(float[b,1,4] x) => (y) <int64[3] s = {1,3,1}> { y = Tile(x, s) }", 18,
              "repeat-by-ones", "Mul");
    cases.only("cast-through-int64",
               "(float[b,4] x, float[4] w_a) => (y) { f = Less(x, w_a) y = Cast <to = 6> (f) }",
               "Less Cast Cast");
    cases.only("softmax-of-one", "(float[b,4,1] x) => (z) { y = Softmax(x) z = Mul(x, y) }",
               "Sub Add Mul");
    cases.only("rename-shared-constants",
               "(float[b,4] x) => (y) <float k = {2}, float k_1 = {7}> "
               "{ a = Mul(x, k) c = Add(a, k_1) y = Div(c, k) }",
               "Mul Add Div");
}

OPMEND_RULE_CASES(addOptimizerDetours)

} // namespace
} // namespace opmend
