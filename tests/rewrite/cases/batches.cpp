#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addBatchRepairs(RuleCases &cases)
{
    cases.only("free-batch",
               "(float[b,6] x) => (y) <int64[3] s = {1, 2, 3}> { r = Reshape(x, s) y = Tanh(r) }",
               "Reshape Tanh");
}

OPMEND_RULE_CASES(addBatchRepairs)

} // namespace
} // namespace opmend
