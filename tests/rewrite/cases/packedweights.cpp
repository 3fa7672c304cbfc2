#include "tests/rewrite/rulecases.h"

namespace opmend {

namespace {

void addPackedWeightCases(RuleCases &cases)
{
    const QString product =
        "(float[%1,40] x, uint8[6,3,%2] w_q, float[18] w_s, uint8[%3] w_z, float[6] w_b) => (y) "
        "{ y = com.microsoft.MatMulNBits <K = 40, N = 6, bits = %4, block_size = 16> (x, w_q, w_s, "
        "%5) }";
    cases.row("packed weights on two axes", product.arg("b", "8", "12", "4", "w_z, , w_b"), 21,
              "plain-matmul-nbits", "Unsqueeze MatMulNBits Squeeze Add");
    cases.row("packed weights on four axes", product.arg("2,3,2", "8", "12", "4", "w_z"), 21,
              "plain-matmul-nbits", "Reshape MatMulNBits Reshape");
    cases.row("four bits by blocks", product.arg("b", "8", "12", "4", "w_z, , w_b"), 21,
              "matmul-nbits-to-dequantize", "DequantizeLinear MatMul Add");
    cases.row("eight bits by blocks", product.arg("b", "16", "18", "8", "w_z"), 21,
              "matmul-nbits-to-dequantize", "DequantizeLinear MatMul");
    cases.only(
        "join-tables",
        "(int64[b,s] ids, float[9,4] w_cos, float[9,1] w_sin) => (y) { c = Gather(w_cos, ids) "
        "t = Gather(w_sin, ids) again = Gather(w_cos, ids) d = Sub(c, t) y = Mul(d, again) }",
        "Gather Slice Slice Slice Sub Mul");
    cases.only(
        "standard-rms-norms",
        R"((float[b,8] x, float[8] w_g) => (y) <float two = {2}, float e = {1e-5}, int64[1] last = {-1}> {
               n, , , sum = com.microsoft.SkipSimplifiedLayerNormalization <epsilon = 1e-5> (x, x, w_g)
               z = Mul(n, sum) p = Pow(z, two) m = ReduceMean(p, last) s = Add(m, e) r = Sqrt(s)
               u = Div(z, r) y = Mul(w_g, u) })",
        "Add RMSNormalization Mul RMSNormalization");
}

OPMEND_RULE_CASES(addPackedWeightCases)

} // namespace

} // namespace opmend
