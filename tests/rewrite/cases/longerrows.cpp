#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addLongerRowCases(RuleCases &cases)
{
    cases.only("conv-spare-column",
               "(float[b,4,16] x, float[3,4,7] w_k, float[3] w_b) => (y) { y = Conv <pads = [3, "
               "3]> (x, w_k, w_b) }",
               "Conv Slice");
    cases.only("conv-spare-column",
               "(float[b,4,5,16] x, float[3,4,2,3] w_k) => (y) { y = Conv <dilations = [1, 2], "
               "strides = [2, 3]> (x, w_k) }",
               "Conv Slice");
}

OPMEND_RULE_CASES(addLongerRowCases)

} // namespace
} // namespace opmend
