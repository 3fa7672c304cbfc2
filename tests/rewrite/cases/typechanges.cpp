#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {
namespace {

void addTypeChanges(RuleCases &cases)
{
    cases.only(
        "drop-unread-inputs",
        "(float[6] x, float[2,3] like, float[4] idle) => (y) { s = Shape(like) y = Reshape(x, s) }",
        "Reshape");
    const QString pixels = "(uint8[b,3,4] x) => (y) { t = Transpose(x) y = Cast <to = 1> (t) }";
    cases.only("cast-first", pixels, "Cast Transpose Cast");
    cases.only("float-inputs", pixels, "Transpose Cast");
    cases.only("move-as-float", "(uint8[b,3,4] x) => (y) { y = Transpose(x) }",
               "Cast Transpose Cast");
    cases.only("int32-indices",
               "(float[b,5] x) => (y) <int64[2] i = {4, -2}> { y = Gather <axis = 1> (x, i) }",
               "Gather");
    cases.only("int32-inputs", "(int64[b,s] ids, float[20,4] w_t) => (y) { y = Gather(w_t, ids) }",
               "Gather");
    cases.only("narrow-float64", "(double[b,4] x, double[4] w_a) => (y) { y = Add(x, w_a) }",
               "Add");
    cases.only("widen-float16", "(float16[b,4] x, float16[4] w_a) => (y) { y = Add(x, w_a) }",
               "Add");
    cases.only("force-float32",
               "(double[b,4] x, float16[4] w_a) => (y) { d = Cast <to = 11> (w_a) y = Add(x, d) }",
               "Cast Add");
    cases.only("widen-bfloat16",
               "(float[b,4] x) => (y) { h = Cast <to = 16> (x) y = Cast <to = 1> (h) }",
               "Cast Cast");
}

OPMEND_RULE_CASES(addTypeChanges)

} // namespace
} // namespace opmend
