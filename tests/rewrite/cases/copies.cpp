#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addCopies(RuleCases &cases)
{
    cases.only("copy-as-product", "(float[b,4] x) => (r, y) { r = Relu(x) y = Identity(r) }",
               "Relu Mul");
    cases.only("copy-as-product", "(int64[b,4] x) => (y) { y = Cast <to = 7> (x) }", "Mul");
}

OPMEND_RULE_CASES(addCopies)

} // namespace
} // namespace opmend
