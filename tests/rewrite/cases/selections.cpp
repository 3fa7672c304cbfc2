#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addNonZeroCases(RuleCases &cases)
{
    const auto row = [&](const char *name, const QString &text, int opset = 18) {
        cases.row(QString("NonZero ") + name, text, opset, "nonzero-to-scatter");
    };
    row("of a list", "(bool[12] x) => (y) { y = NonZero(x) }");
    row("of numbers", "(float[3,4,5] x) => (y) { r = Relu(x) y = NonZero(r) }", 11);
    row("at any size", "(bool[n,3,m] x) => (y) { y = NonZero(x) }", 13);
}

void addSuppressionCases(RuleCases &cases)
{
    const auto row = [&](const char *name, const QString &text, int opset = 18) {
        cases.row(QString("NonMaxSuppression ") + name, text, opset, "nms-to-loop");
    };
    row("of one class",
        "(float[1,30,4] b, float[1,1,30] s) => (y) <int64[1] m = {9223372036854775807}, "
        "float[1] i = {0.2}> { y = NonMaxSuppression(b, s, m, i) }",
        11);
    row("at any size", "(float[k,n,4] b, float[k,3,n] s) => (y) <int64[1] m = {4}, float[1] i = "
                       "{0.1}, float[1] t = {-0.5}> { y = NonMaxSuppression(b, s, m, i, t) }");
    row("of centred boxes with equal scores",
        "(float[2,20,4] x, float[2,2,20] v) => (y) <int64[1] m = {9}> { b = Abs(x) s = Sign(v) "
        "y = NonMaxSuppression <center_point_box = 1> (b, s, m) }",
        13);
    cases.row("NonMaxSuppression behind a test for emptiness",
              R"((float[1,n,4] b, float[1,1,n] s) => (int64[k] y)
        <int64 zero = {0}, int64 two = {2}, int64[1] most = {5}> {
        count = Size(b) none = Equal(count, zero)
        y = If (none) <then_branch = t () => (int64[0] e) { e = Constant <value = int64[0] {}> () },
            else_branch = w () => (int64[k] r) {
                kept = NonMaxSuppression(b, s, most) r = Gather <axis = 1> (kept, two) }> })",
              18, "guarded-nms-to-loop");
}

void addRegionCases(RuleCases &cases)
{
    const QString text =
        "(float[2,3,%1] x, float[5,4] v) => (y) <int64[5] i = {0, 1, 1, 0, 1}, "
        "float k = {6}> { a = Abs(v) r = Mul(a, k) y = RoiAlign <output_height = 3, "
        "output_width = 2, %2> (x, r, i) }";
    cases.row("RoiAlign", text.arg("6,7", "sampling_ratio = 2, spatial_scale = 0.5"), 11,
              "roi-align-to-gather");
    cases.row("RoiAlign on pixel centres", text.arg("5,4", "sampling_ratio = 1"), 16,
              "roi-align-to-gather");
}

OPMEND_RULE_CASES(addRegionCases)
OPMEND_RULE_CASES(addNonZeroCases)
OPMEND_RULE_CASES(addSuppressionCases)

} // namespace
} // namespace opmend
