#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addTypelessForms(RuleCases &cases)
{
    cases.only("transpose-to-gather",
               "(int64[2,3,4] x) => (y) { y = Transpose <perm = [1, 2, 0]> (x) }",
               "Reshape Gather");
    cases.only("transpose-to-gather", "(int64[2,1,3] x) => (y) { y = Transpose(x) }",
               "Reshape Gather");
    cases.only("abs-to-where",
               "(int64[b,4] x) => (y) <int64[4] k = {0, 1, 9, -9}> { d = Sub(x, k) y = Abs(d) }",
               "Sub Less Sub Where");
}

OPMEND_RULE_CASES(addTypelessForms)

} // namespace
} // namespace opmend
