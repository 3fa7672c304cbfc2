#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addNeutralForms(RuleCases &cases)
{
    cases.only("separate-by-one",
               "(float[b,2,5] x) => (y) { y = MaxPool <kernel_shape = [2]> (x) }", "Mul MaxPool");
    cases.only("equal-to-xor", "(bool[b,4] x, bool[4] z) => (y) { y = Equal(x, z) }", "Xor Not");
}

OPMEND_RULE_CASES(addNeutralForms)

} // namespace
} // namespace opmend
