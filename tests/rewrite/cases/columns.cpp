#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addColumnCases(RuleCases &cases)
{
    cases.only("conv-to-column",
               "(float[b,4,16] x, float[3,4,7] w_k, float[3] w_b) => (y) { y = Conv <pads = [2, "
               "5], dilations = [2], strides = [3]> (x, w_k, w_b) }",
               "Unsqueeze Unsqueeze Conv Squeeze");
}

OPMEND_RULE_CASES(addColumnCases)

} // namespace
} // namespace opmend
