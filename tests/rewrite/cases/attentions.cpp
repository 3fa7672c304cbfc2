#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addStandardAttentions(RuleCases &cases)
{
    const QString heads = "float[1,2,3,4] q, float[1,2,3,4] k, float[1,2,3,4] v";
    cases.row("plain Attention", "(" + heads + ") => (y) { y = Attention(q, k, v) }", 23,
              "decompose", "Transpose MatMul Mul Softmax MatMul");
    cases.row("causal Attention",
              "(" + heads + ") => (y) { y = Attention <is_causal = 1> (q, k, v) }", 24, "decompose",
              "Transpose MatMul Mul Add Softmax MatMul");
    cases.row(
        "Attention with a constant mask",
        "(" + heads
            + ") => (y) <bool[3,3] m = {1, 0, 1, 0, 1, 0, 1, 1, 0}> { y = Attention(q, k, v, m) }",
        23, "decompose", "Transpose MatMul Mul Add Softmax MatMul");
    cases.row("Attention with a blind query",
              "(" + heads
                  + ") => (y) <bool[3,3] m = {0, 0, 0, 1, 0, 1, 1, 1, 1}> { y = Attention(q, k, v, "
                    "m) }",
              23);
    cases.row("causal Attention of any length",
              "(float[b,s,16] q, float[b,s,8] k, float[b,s,8] v) => (y) { y = Attention <is_causal "
              "= 1, q_num_heads = 4, kv_num_heads = 2> (q, k, v) }",
              23);
    cases.row("RotaryEmbedding by positions",
              "(float[b,s,16] x, float[20,2] w_cos, float[20,2] w_sin, int64[b,s] positions) => "
              "(y) { y = RotaryEmbedding <num_heads = 2, rotary_embedding_dim = 4, interleaved = "
              "1> (x, w_cos, w_sin, positions) }",
              23);
    cases.row("RotaryEmbedding by angles",
              "(float[b,2,s,8] x, float[b,s,4] cos, float[b,s,4] sin) => (y) { y = "
              "RotaryEmbedding(x, cos, sin) }",
              23, "decompose", "Unsqueeze Unsqueeze Slice Slice Mul Mul Sub Mul Mul Add Concat");
}

OPMEND_RULE_CASES(addStandardAttentions)

} // namespace
} // namespace opmend
