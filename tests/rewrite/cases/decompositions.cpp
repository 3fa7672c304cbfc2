#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {
namespace {

void addDecompositions(RuleCases &cases)
{
    const QString layerNorm = "(float[b,4,8] x, float[8] w_s, float[8] w_b) => (y) { y = "
                              "LayerNormalization <epsilon = 0.01> (x, w_s, w_b) }";
    for (const int opset : {11, 14, 17, 18})
        cases.row(qPrintable(QString("LayerNormalization %1").arg(opset)), layerNorm, opset,
                  "decompose", "ReduceMean Sub Pow ReduceMean Add Sqrt Div Mul Add");
    cases.row("LayerNormalization outputs",
              "(float16[2,4,8] x, float16[4,8] w_s) => (y, mean, inverse) { y, mean, inverse = "
              "LayerNormalization <axis = 1> (x, w_s) }");
    cases.row("RMSNormalization",
              "(float[b,8] x, float[8] w_s) => (y) { y = RMSNormalization(x, w_s) }", 23);
    cases.row("GroupNormalization",
              "(float[b,6,h,3] x, float[6] w_s, float[6] w_b) => (y) { y = GroupNormalization "
              "<num_groups = 2> (x, w_s, w_b) }",
              21);
    cases.row("InstanceNormalization", "(float[b,3,5] x, float[3] w_s, float[3] w_b) => (y) { y = "
                                       "InstanceNormalization(x, w_s, w_b) }");
    for (const char *op :
         {"Gelu", "HardSwish", "Mish", "Selu", "Elu", "Celu", "Softplus", "Softsign", "LeakyRelu",
          "LogSoftmax", "ThresholdedRelu", "Neg", "ReduceL2", "ReduceLogSumExp"})
        cases.row(op, QString("(float[b,5] x) => (y) { y = %1(x) }").arg(op), 20);
    cases.row("DynamicQuantizeLinear",
              "(float[2,9] x) => (y, s, z) { y, s, z = DynamicQuantizeLinear(x) }");
    cases.row("Attention with a mask",
              "(float[b,s,16] q, float[b,s,8] k, float[b,s,8] v, bool[b,1,1,s] mask) => (y) { y = "
              "Attention <is_causal = 1, q_num_heads = 4, kv_num_heads = 2> (q, k, v, mask) }",
              23);
    cases.row("Attention with a bias and a past",
              "(float[1,2,3,4] q, float[1,2,3,4] k, float[1,2,3,4] v, float[3,5] mask, "
              "float[1,2,2,4] pk, float[1,2,2,4] pv) => (y, nk, nv) { y, nk, nv = Attention "
              "<is_causal = 1, softcap = 2.0> (q, k, v, mask, pk, pv) }",
              23);
    cases.row("Attention with lengths",
              "(float[1,2,s,4] q, float[1,2,9,4] k, float[1,2,9,4] v, int64[1] n) => (y) { y = "
              "Attention <is_causal = 1> (q, k, v, \"\", \"\", \"\", n) }",
              24);
    cases.row("MeanVarianceNormalization",
              "(float[2,3,4,5] v, float[5] w_b) => (y) { x = Add(v, w_b) y = "
              "MeanVarianceNormalization(x) }",
              13);
    cases.row(
        "GatherElements constant",
        "(float[2,3] x) => (y) <int64[2,2] i = {2, -1, 0, -2}> { y = GatherElements <axis = 1> "
        "(x, i) }",
        11, "decompose", "Reshape Gather");
    cases.row("GatherElements computed",
              "(float[2,5] x, int64[2,3] i) => (y) <int64 k = {5}> { r = Mod <fmod = 1> (i, k) y = "
              "GatherElements <axis = 1> (x, r) }");
    cases.row("GatherElements dynamic",
              "(float[b,5] x, int64[b,s] i) => (y) { y = GatherElements <axis = 1> (x, i) }");
    for (const char *equation :
         {"bhid, bhjd -> bhij", "abcd,abcd", "...ij,...kj->...ki", "abcd,efcd->aebf"})
        cases.row(equation,
                  QString("(float[b,2,s,3] x) => (y) { y = Einsum <equation = \"%1\"> (x, x) }")
                      .arg(equation));
    cases.row("Mod", "(int64[40] x) => (y) <int64 k = {-4}> { y = Mod(x, k) }");
    cases.row("Where", "(bool[b,4] c, float[b,4] x, float[4] w_a) => (y) { y = Where(c, x, w_a) }");
    cases.row("Where on a mask",
              "(bool[b,4] c, float[4] w_a) => (y) <float k = {-9}> { y = Where(c, k, w_a) }", 18,
              "decompose", "Cast Mul Sub Mul Add");
    cases.row("Expand",
              "(float[b,1,3] x) => (y) <int64[4] s = {2, 1, 40, 1}> { y = Expand(x, s) }");
    cases.row("Split", "(float[b,7] x) => (y, z) { y, z = Split <axis = 1, num_outputs = 2> (x) }",
              18, "decompose", "Slice Slice");
    cases.row("Trilu", "(float[b,s] x) => (y) <int64 k = {1}> { y = Trilu <upper = 0> (x, k) }");
    cases.row("LessOrEqual", "(float[9] x, float[9] z) => (y) { y = LessOrEqual(x, z) }");
    cases.row("DepthToSpace",
              "(float[b,8,h,3] x) => (y) { y = DepthToSpace <blocksize = 2, mode = \"CRD\"> (x) }");
    cases.row("SpaceToDepth", "(float[b,2,4,6] x) => (y) { y = SpaceToDepth <blocksize = 2> (x) }");
    cases.row("GridSample", "(float[2,3,4,5] x, float[2,6,7,2] g) => (y) { y = GridSample(x, g) }");
    cases.row("Gemm", "(float[b,4] x, float[3,4] w_a, float[3] w_b) => (y) { y = Gemm <transB = 1, "
                      "alpha = 2.0> (x, w_a, w_b) }");
    cases.row(
        "function",
        R"((float[b,3] x) => (y) { y = local.Leak(x) } <domain: "local", opset_import: ["" : 18]>
            Leak <slope: float = 0.3> (a) => (r) { r = LeakyRelu <alpha: float = @slope> (a) })",
        18, "decompose", "LeakyRelu");
}

void addSmallDecompositions(RuleCases &cases)
{
    for (const char *op : {"HardSigmoid", "Softmax", "Reciprocal", "ReduceL1", "ReduceSumSquare",
                           "LpNormalization", "Flatten"})
        cases.row(op, QString("(float[b,3,5] x) => (y) { y = %1(x) }").arg(op), 17);
    for (const char *op : {"GlobalMaxPool", "GlobalAveragePool"})
        cases.row(op, QString("(float[b,3,h,4] x) => (y) { y = %1(x) }").arg(op));
    for (const char *op : {"Greater", "GreaterOrEqual", "Sub", "PRelu", "Min", "Max"})
        cases.row(op, QString("(float[b,9] x, float[9] z) => (y) { y = %1(x, z) }").arg(op));
    for (const char *op : {"Sum", "Mean"})
        cases.row(op,
                  QString("(float[b,9] x, float[9] z, float[9] w_a) => (y) { y = %1(x, z, w_a) }")
                      .arg(op));
    cases.row("Swish", "(float[b,5] x) => (y) { y = Swish <alpha = 0.7> (x) }", 24);
    cases.row("ReduceLogSum",
              "(float[b,5] x) => (y) { e = Exp(x) y = ReduceLogSum <axes = [1]> (e) }", 17);
    cases.row("Xor", "(bool[40] x, bool[40] z) => (y) { y = Xor(x, z) }");
    cases.row("IsNaN", "(float[40] x) => (y) { r = Sqrt(x) y = IsNaN(r) }");
    cases.row("CastLike", "(float[b,5] x, double[1] z) => (y) { y = CastLike(x, z) }");
    cases.row("Pow", "(float[b,5] x) => (y) <float k = {3}> { y = Pow(x, k) }", 18, "decompose",
              "Mul Mul");
    cases.row("Tile", "(float[b,2] x) => (y) <int64[2] k = {2, 3}> { y = Tile(x, k) }", 18,
              "decompose", "Concat Concat");
    cases.row("Squeeze", "(float[b,1,4] x) => (y) <int64[1] k = {1}> { y = Squeeze(x, k) }", 18,
              "decompose", "Reshape");
    cases.row("Unsqueeze", "(float[b,4] x) => (y) <int64[1] k = {1}> { y = Unsqueeze(x, k) }", 18,
              "decompose", "Reshape");
    cases.row(
        "BatchNormalization",
        "(float[b,3,4] x, float[3] w_s, float[3] w_b, float[3] w_m, float[3] p_v) => (y) { y = "
        "BatchNormalization(x, w_s, w_b, w_m, p_v) }");
}

void addContribDecompositions(RuleCases &cases)
{
    const auto contrib = [&](const char *name, const char *inputs, const char *outputs,
                             const char *node) {
        cases.row(name,
                  QString("(%1) => (%2) { %3 }")
                      .arg(inputs, outputs, QString(node).replace("= ms.", "= com.microsoft.")),
                  14);
    };
    const char *norm =
        "float[b,s,8] x, float[b,s,8] skip, float[8] w_g, float[8] w_b, float[8] w_c";
    contrib("SkipLayerNormalization", norm, "y, sum",
            "y, , , sum = ms.SkipLayerNormalization(x, skip, w_g, w_b, w_c)");
    contrib("SkipSimplified", norm, "y, sum",
            "y, , , sum = ms.SkipSimplifiedLayerNormalization(x, skip, w_g, w_b)");
    contrib("Simplified", norm, "y", "y = SimplifiedLayerNormalization(x, w_g)");
    contrib("Gelu", norm, "y", "y = ms.Gelu(x)");
    contrib("BiasGelu", norm, "y", "y = ms.BiasGelu(x, w_b)");
    contrib("FastGelu", norm, "y", "y = ms.FastGelu(x, w_b)");
    contrib("QuickGelu", norm, "y", "y = ms.QuickGelu(x)");
    contrib("Embed",
            "int32[b,s] ids, int32[b,s] mask, float[20,8] w_w, float[30,8] w_p, float[8] w_g, "
            "float[8] w_b",
            "y, n", "y, n = ms.EmbedLayerNormalization(ids, , w_w, w_p, , w_g, w_b, mask)");
    contrib("FusedMatMul", "float[3,2,2,4] x, float[2,2,5,4] z", "y",
            "y = ms.FusedMatMul <alpha = 0.5, transBatchA = 1, transB = 1> (x, z)");
    contrib("FusedConv", "float[1,2,5,5] x, float[3,2,3,3] w_k, float[3] w_b, float[1,3,3,3] z",
            "y",
            "y = ms.FusedConv <activation = \"LeakyRelu\", activation_params = [0.2]> (x, w_k, "
            "w_b, z)");
    contrib("MatMulNBits",
            "float[b,40] x, uint8[6,3,8] w_q, float[18] w_s, uint8[12] w_z, float[6] w_b", "y",
            "y = ms.MatMulNBits <K = 40, N = 6, bits = 4, block_size = 16, accuracy_level = 4> "
            "(x, w_q, w_s, w_z, , w_b)");
    contrib("GatherBlockQuantized",
            "int64[b,s] ids, uint8[20,16] w_q, float[20,2] w_s, uint8[20,1] w_z", "y",
            "y = ms.GatherBlockQuantized <bits = 4, block_size = 16> (w_q, ids, w_s, w_z)");
    contrib("GatherBlockQuantized of bytes", "int64[b,s] ids, uint8[20,32] w_q, float[20,2] w_s",
            "y", "y = ms.GatherBlockQuantized <bits = 8, block_size = 16> (w_q, ids, w_s)");
    const char *rotary =
        "float[b,s,32] x, int64[b,s] positions, float[20,4] w_cos, float[20,4] w_sin";
    contrib("Rotary part", rotary, "y",
            "y = ms.RotaryEmbedding <num_heads = 2, rotary_embedding_dim = 8> (x, positions, "
            "w_cos, w_sin)");
    contrib("Rotary interleaved", rotary, "y",
            "y = ms.RotaryEmbedding <interleaved = 1> (x, positions, w_cos, w_sin)");
    contrib("Attention", "float[b,s,8] x, float[8,24] w_w, float[24] w_b, int32[b,s] mask", "y",
            "y = ms.Attention <num_heads = 2, unidirectional = 1> (x, w_w, w_b, mask)");
    contrib("MultiHeadAttention",
            "float[b,s,8] q, float[b,s,8] k, float[b,s,8] v, float[24] w_b, float[b,2,p,4] pk, "
            "float[b,2,p,4] pv",
            "y, nk, nv",
            "y, nk, nv = ms.MultiHeadAttention <num_heads = 2, unidirectional = 1> (q, k, v, "
            "w_b, , , pk, pv)");
    cases.row(
        "GroupQueryAttention",
        R"((float[1,3,256] x, float[1,2,5,32] pk, float[1,2,5,32] pv, float[20,8] w_cos, float[20,8] w_sin) => (y, nk, nv)
            <int32[1] lengths = {7}, int32 total = {8}> { y, nk, nv = com.microsoft.GroupQueryAttention
            <num_heads = 4, kv_num_heads = 2, do_rotary = 1, local_window_size = 4> (x, , , pk, pv, lengths, total, w_cos, w_sin) })",
        14);
}

OPMEND_RULE_CASES(addDecompositions)
OPMEND_RULE_CASES(addSmallDecompositions)
OPMEND_RULE_CASES(addContribDecompositions)

} // namespace
} // namespace opmend
