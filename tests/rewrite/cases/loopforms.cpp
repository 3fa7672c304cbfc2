#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addLoopForms(RuleCases &cases)
{
    const QString appending =
        "(float[n,1,4] x, float[%1] start) => (float[?,?] y) <bool go = {1}> { s = Shape <end = 1> "
        "(x) k = Squeeze(s) y = Loop <body = b (int64 i, bool c, float[?,?] v) => (bool d, "
        "float[?,?] w) { d = Identity(c) r = Gather(x, i) %2 }> (k, go, start) }";
    cases.row("rows onto nothing", appending.arg("0,4", "w = Concat <axis = 0> (v, r)"), 18,
              "scan-appended", "Shape Squeeze Loop Reshape");
    cases.row("rows behind a Cast",
              appending.arg("2,4", "u = Cast <to = 1> (v) w = Concat <axis = 0> (u, r)"), 18,
              "scan-appended", "Shape Squeeze Loop Reshape Concat");
    cases.row("columns", appending.arg("1,3", "w = Concat <axis = -1> (v, r)"), 18, "scan-appended",
              "Shape Squeeze Loop Transpose Reshape Concat");
    cases.only("scalar-counter",
               "(float[3,4] x) => (float[?,4] u) <int64 k = {3}, bool go = {1}> { u = Loop <body = "
               "b (int64 i, bool c) => (bool d, float[4] y) { d = Identity(c) y = Gather(x, i) }> "
               "(k, go) }",
               "Loop");
}

OPMEND_RULE_CASES(addLoopForms)

} // namespace
} // namespace opmend
