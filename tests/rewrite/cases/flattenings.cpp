#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addFlatteningCases(RuleCases &cases)
{
    cases.only("flatten-then-squeeze",
               "(float[b,3,4] x) => (y) <int64[1] s = {-1}> { y = Reshape(x, s) }",
               "Flatten Squeeze");
}

OPMEND_RULE_CASES(addFlatteningCases)

} // namespace
} // namespace opmend
