#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {
namespace {

void addOptimizerBarriers(RuleCases &cases)
{
    cases.only("separate-by-max", "(float[b,4] x) => (y) { y = Softmax(x) }", "Max Softmax");
    cases.only("factor-in-steps",
               "(float[b,4] x) => (y) <float[1,1,1] k = {-1e10}> { y = Mul(k, x) }",
               "Mul Max Mul Max Mul");
}

OPMEND_RULE_CASES(addOptimizerBarriers)

} // namespace
} // namespace opmend
