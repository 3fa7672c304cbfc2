#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {
namespace {

void addEdgeSizes(RuleCases &cases)
{
    cases.row("whole axis with ties",
              "(float[b,6] x) => (y, i) <int64[1] k = {6}> { r = Round(x) y, i = TopK(r, k) }", 18,
              "topk-last-apart", "Round ArgMin GatherElements TopK Concat Concat");
    cases.row("whole axis, rising",
              "(float[4,b] x) => (y, i) <int64[1] k = {4}> { y, i = TopK <axis = 0, largest = 0> "
              "(x, k) }",
              13, "topk-last-apart", "ArgMax GatherElements TopK Concat Concat");
    cases.row("whole axis of one",
              "(float[b,1] x) => (y, i) <int64[1] k = {1}> { y, i = TopK(x, k) }", 18,
              "topk-last-apart", "ArgMin GatherElements");
    cases.only("trim-gather-data",
               "(float[3,4] x) => (y) <int64[2,3] i = {0, 3, 1, 2, 2, -1}> { y = GatherElements "
               "<axis = 1> (x, i) }",
               "Slice GatherElements");
    cases.only("unit-axes-first",
               "(int64[3,1] x) => (y) <int64[3] s = {2, 1, 1}> { y = Expand(x, s) }",
               "Reshape Expand Reshape");
    cases.row("matrix: stored row",
              "(float[2,3] x) => (y) <float[1,2] k = {1, 2}> { i = ArgMax <axis = 1> (x) z = "
              "Sub(i, i) y = Gather(k, z) }",
              18, "as-matrix", "ArgMax Sub Gather Reshape");
    cases.row("shared fill value",
              "(float[b,2] x) => (y) <float k = {2}, int64[4] p = {0, 1, 0, 1}> { m = Mul(x, k) y "
              "= Pad(m, p, k) }",
              18, "own-constants", "Mul Pad");
}

OPMEND_RULE_CASES(addEdgeSizes)

} // namespace
} // namespace opmend
