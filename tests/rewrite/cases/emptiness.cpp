#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addEmptinessCases(RuleCases &cases)
{
    cases.row("an empty Slice",
              "(float[2,4] x) => (z) <int64[1] e = {4}, int64[1] a = {1}> { y = Slice(x, e, e, a) "
              "c = Concat <axis = 1> (x, y) z = Relu(c) }",
              18, "drop-empty-tensors", "Concat Relu");
    cases.row("a Concat with an empty part",
              "(float[2,4] x, float[2,3] v) => (y) <int64[1] e = {4}, int64[1] a = {1}> { n = "
              "Slice(x, e, e, a) y = Concat <axis = 1> (x, n, v) }",
              18, "drop-empty-tensors", "Concat");
}

OPMEND_RULE_CASES(addEmptinessCases)

} // namespace
} // namespace opmend
