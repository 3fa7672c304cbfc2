#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addRecurrentDecompositions(RuleCases &cases)
{
    cases.row("LSTM", "(float[3,b,2] x, float[1,16,2] w_w, float[1,16,4] w_r) => (y) { y = LSTM "
                      "<hidden_size = 4> (x, w_w, w_r) }");
    cases.row("LSTM in both directions",
              "(float[3,b,2] x, float[2,16,2] w_w, float[2,16,4] r, float[2,32] w_b, float[2,b,4] "
              "h, float[2,b,4] c, float[2,12] w_p) => (y, nh, nc) { y, nh, nc = LSTM <hidden_size "
              "= 4, direction = \"bidirectional\"> (x, w_w, r, w_b, , h, c, w_p) }");
    for (const int resetsLast : {0, 1})
        cases.row(QString("GRU %1").arg(resetsLast),
                  QString("(float[3,b,2] x, float[2,12,2] w_w, float[2,12,4] w_r, float[2,24] w_b) "
                          "=> (y, nh) { y, nh = GRU <hidden_size = 4, linear_before_reset = %1, "
                          "direction = \"bidirectional\"> (x, w_w, w_r, w_b) }")
                      .arg(resetsLast));
    cases.row("RNN", "(float[3,2,2] x, float[1,4,2] w_w, float[1,4,4] w_r, float[1,8] bias) => (y, "
                     "nh) <int32[2] n = {3, 3}> { y, nh = RNN <hidden_size = 4, direction = "
                     "\"reverse\", activations = [\"Relu\"]> (x, w_w, w_r, bias, n) }");
}

OPMEND_RULE_CASES(addRecurrentDecompositions)

} // namespace
} // namespace opmend
