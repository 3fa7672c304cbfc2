#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addCopies(RuleCases &cases)
{
    cases.only("copy-as-product", "(float[b,4] x) => (r, y) { r = Relu(x) y = Identity(r) }",
               "Relu Mul");
    cases.only("copy-as-product", "(int64[b,4] x) => (y) { y = Cast <to = 7> (x) }", "Mul");
    cases.only("expand-before-constant",
               "(float[4,1,2] x, float[1,5,2] w_a) => (y) { y = Add(w_a, x) }", "Expand Add");
}

OPMEND_RULE_CASES(addCopies)

} // namespace
} // namespace opmend
