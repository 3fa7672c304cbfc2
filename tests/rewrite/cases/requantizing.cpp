#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addRequantizingCases(RuleCases &cases)
{
    cases.only("pick-between-dq-and-q",
               "(float[b,2,5,5] x) => (y) <float s = {0.03}, uint8 z = {100}> { q = "
               "QuantizeLinear(x, s, z) y = MaxPool <kernel_shape = [2, 2]> (q) }",
               "QuantizeLinear DequantizeLinear MaxPool QuantizeLinear");
}

OPMEND_RULE_CASES(addRequantizingCases)

} // namespace
} // namespace opmend
