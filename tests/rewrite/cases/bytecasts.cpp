#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addByteCases(RuleCases &cases)
{
    cases.only("cast-through-int32", "(uint8[b,4] x) => (y) { y = Cast <to = 1> (x) }",
               "Cast Cast");
    cases.only("move-dequantized",
               "(uint8[2,2] x) => (y) <float s = {0.5}, float t = {4}, uint8 z = {3}, uint8[2,2] k "
               "= {1, 2, 5, 9}> { p = QLinearMatMul(x, s, z, k, s, z, t, z) y = Transpose(p) }",
               "QLinearMatMul DequantizeLinear Transpose QuantizeLinear");
}

OPMEND_RULE_CASES(addByteCases)

} // namespace
} // namespace opmend
