#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {
namespace {

void addProductForms(RuleCases &cases)
{
    cases.only("linear-on-rows",
               "(float[2,3,2,4] x, float[4,5] w_a, float[5] w_b) => (y) "
               "{ m = MatMul(x, w_a) y = Add(w_b, m) }",
               "Reshape MatMul Add Reshape");
    cases.only("repeat-operand", "(float[b,3,2,4] x, float[1,1,4,n] z) => (y) { y = MatMul(x, z) }",
               "Mul MatMul");
    cases.only("cumsum-by-triangle", "(int64[b,5] x) => (y) <int64 a = {-1}> { y = CumSum(x, a) }",
               "Unsqueeze Mul ReduceSum");
    cases.row("cumsum-by-triangle, backwards",
              "(int32[b,5,2] x) => (y) <int64 a = {1}> "
              "{ y = CumSum <exclusive = 1, reverse = 1> (x, a) }",
              18, "cumsum-by-triangle", "Unsqueeze Mul ReduceSum");
}

OPMEND_RULE_CASES(addProductForms)

} // namespace
} // namespace opmend
