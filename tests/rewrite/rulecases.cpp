#include "rulecases.h"

#include "tests/support/support.h"

namespace opmend {
namespace {

class Cases
{
public:
    std::vector<RuleCase> all() &&
    {
        addDecompositions();
        addSmallDecompositions();
        addContribDecompositions();
        addLegalizations();
        addTypeChanges();
        addSimplifications();
        addWeightFusions();
        addRepairs();
        return std::move(m_cases);
    }

private:
    RuleCase &row(const QString &name, const QString &text, int opset = 18,
                  const QString &rewrite = "decompose", const QString &operators = {})
    {
        return m_cases.emplace_back(RuleCase{name, text, opset, rewrite, operators});
    }

    RuleCase &only(const QString &rewrite, const QString &text, const QString &operators,
                   int opset = 18)
    {
        return row(rewrite, text, opset, rewrite, operators);
    }

    void addDecompositions()
    {
        const QString layerNorm = "(float[b,4,8] x, float[8] w_s, float[8] w_b) => (y) { y = "
                                  "LayerNormalization <epsilon = 0.01> (x, w_s, w_b) }";
        for (const int opset : {11, 14, 17, 18})
            row(qPrintable(QString("LayerNormalization %1").arg(opset)), layerNorm, opset,
                "decompose", "ReduceMean Sub Pow ReduceMean Add Sqrt Div Mul Add");
        row("LayerNormalization outputs",
            "(float16[2,4,8] x, float16[4,8] w_s) => (y, mean, inverse) { y, mean, inverse = "
            "LayerNormalization <axis = 1> (x, w_s) }");
        row("RMSNormalization",
            "(float[b,8] x, float[8] w_s) => (y) { y = RMSNormalization(x, w_s) }", 23);
        row("GroupNormalization",
            "(float[b,6,h,3] x, float[6] w_s, float[6] w_b) => (y) { y = GroupNormalization "
            "<num_groups = 2> (x, w_s, w_b) }",
            21);
        row("InstanceNormalization", "(float[b,3,5] x, float[3] w_s, float[3] w_b) => (y) { y = "
                                     "InstanceNormalization(x, w_s, w_b) }");
        for (const char *op :
             {"Gelu", "HardSwish", "Mish", "Selu", "Elu", "Celu", "Softplus", "Softsign",
              "LeakyRelu", "LogSoftmax", "ThresholdedRelu", "Neg", "ReduceL2", "ReduceLogSumExp"})
            row(op, QString("(float[b,5] x) => (y) { y = %1(x) }").arg(op), 20);
        row("DynamicQuantizeLinear",
            "(float[2,9] x) => (y, s, z) { y, s, z = DynamicQuantizeLinear(x) }");
        row("Attention with a mask",
            "(float[b,s,16] q, float[b,s,8] k, float[b,s,8] v, bool[b,1,1,s] mask) => (y) { y = "
            "Attention <is_causal = 1, q_num_heads = 4, kv_num_heads = 2> (q, k, v, mask) }",
            23);
        row("Attention with a bias and a past",
            "(float[1,2,3,4] q, float[1,2,3,4] k, float[1,2,3,4] v, float[3,5] mask, "
            "float[1,2,2,4] pk, float[1,2,2,4] pv) => (y, nk, nv) { y, nk, nv = Attention "
            "<is_causal = 1, softcap = 2.0> (q, k, v, mask, pk, pv) }",
            23);
        row("Attention with lengths",
            "(float[1,2,s,4] q, float[1,2,9,4] k, float[1,2,9,4] v, int64[1] n) => (y) { y = "
            "Attention <is_causal = 1> (q, k, v, \"\", \"\", \"\", n) }",
            24);
        row("MeanVarianceNormalization",
            "(float[2,3,4,5] v, float[5] w_b) => (y) { x = Add(v, w_b) y = "
            "MeanVarianceNormalization(x) }",
            13);
        row("GatherElements constant",
            "(float[2,3] x) => (y) <int64[2,2] i = {2, -1, 0, -2}> { y = GatherElements <axis = 1> "
            "(x, i) }",
            11, "decompose", "Reshape Gather");
        row("GatherElements computed",
            "(float[2,5] x, int64[2,3] i) => (y) <int64 k = {5}> { r = Mod <fmod = 1> (i, k) y = "
            "GatherElements <axis = 1> (x, r) }");
        row("GatherElements dynamic",
            "(float[b,5] x, int64[b,s] i) => (y) { y = GatherElements <axis = 1> (x, i) }");
        for (const char *equation :
             {"bhid, bhjd -> bhij", "abcd,abcd", "...ij,...kj->...ki", "abcd,efcd->aebf"})
            row(equation,
                QString("(float[b,2,s,3] x) => (y) { y = Einsum <equation = \"%1\"> (x, x) }")
                    .arg(equation));
        row("Mod", "(int64[40] x) => (y) <int64 k = {-4}> { y = Mod(x, k) }");
        row("Where", "(bool[b,4] c, float[b,4] x, float[4] w_a) => (y) { y = Where(c, x, w_a) }");
        row("Where on a mask",
            "(bool[b,4] c, float[4] w_a) => (y) <float k = {-9}> { y = Where(c, k, w_a) }", 18,
            "decompose", "Cast Mul Sub Mul Add");
        row("Expand", "(float[b,1,3] x) => (y) <int64[4] s = {2, 1, 40, 1}> { y = Expand(x, s) }");
        row("Split", "(float[b,7] x) => (y, z) { y, z = Split <axis = 1, num_outputs = 2> (x) }",
            18, "decompose", "Slice Slice");
        row("Trilu", "(float[b,s] x) => (y) <int64 k = {1}> { y = Trilu <upper = 0> (x, k) }");
        row("LessOrEqual", "(float[9] x, float[9] z) => (y) { y = LessOrEqual(x, z) }");
        row("DepthToSpace",
            "(float[b,8,h,3] x) => (y) { y = DepthToSpace <blocksize = 2, mode = \"CRD\"> (x) }");
        row("SpaceToDepth", "(float[b,2,4,6] x) => (y) { y = SpaceToDepth <blocksize = 2> (x) }");
        row("GridSample", "(float[2,3,4,5] x, float[2,6,7,2] g) => (y) { y = GridSample(x, g) }");
        row("Gemm", "(float[b,4] x, float[3,4] w_a, float[3] w_b) => (y) { y = Gemm <transB = 1, "
                    "alpha = 2.0> (x, w_a, w_b) }");
        row("function",
            R"((float[b,3] x) => (y) { y = local.Leak(x) } <domain: "local", opset_import: ["" : 18]>
            Leak <slope: float = 0.3> (a) => (r) { r = LeakyRelu <alpha: float = @slope> (a) })",
            18, "decompose", "LeakyRelu");
    }

    void addSmallDecompositions()
    {
        for (const char *op : {"HardSigmoid", "Softmax", "Reciprocal", "ReduceL1",
                               "ReduceSumSquare", "LpNormalization", "Flatten"})
            row(op, QString("(float[b,3,5] x) => (y) { y = %1(x) }").arg(op), 17);
        for (const char *op : {"GlobalMaxPool", "GlobalAveragePool"})
            row(op, QString("(float[b,3,h,4] x) => (y) { y = %1(x) }").arg(op));
        for (const char *op : {"Greater", "GreaterOrEqual", "Sub", "PRelu", "Min", "Max"})
            row(op, QString("(float[b,9] x, float[9] z) => (y) { y = %1(x, z) }").arg(op));
        for (const char *op : {"Sum", "Mean"})
            row(op, QString("(float[b,9] x, float[9] z, float[9] w_a) => (y) { y = %1(x, z, w_a) }")
                        .arg(op));
        row("Swish", "(float[b,5] x) => (y) { y = Swish <alpha = 0.7> (x) }", 24);
        row("ReduceLogSum",
            "(float[b,5] x) => (y) { e = Exp(x) y = ReduceLogSum <axes = [1]> (e) }", 17);
        row("Xor", "(bool[40] x, bool[40] z) => (y) { y = Xor(x, z) }");
        row("IsNaN", "(float[40] x) => (y) { r = Sqrt(x) y = IsNaN(r) }");
        row("CastLike", "(float[b,5] x, double[1] z) => (y) { y = CastLike(x, z) }");
        row("Pow", "(float[b,5] x) => (y) <float k = {3}> { y = Pow(x, k) }", 18, "decompose",
            "Mul Mul");
        row("Tile", "(float[b,2] x) => (y) <int64[2] k = {2, 3}> { y = Tile(x, k) }", 18,
            "decompose", "Concat Concat");
        row("Squeeze", "(float[b,1,4] x) => (y) <int64[1] k = {1}> { y = Squeeze(x, k) }", 18,
            "decompose", "Reshape");
        row("Unsqueeze", "(float[b,4] x) => (y) <int64[1] k = {1}> { y = Unsqueeze(x, k) }", 18,
            "decompose", "Reshape");
        row("BatchNormalization",
            "(float[b,3,4] x, float[3] w_s, float[3] w_b, float[3] w_m, float[3] p_v) => (y) { y = "
            "BatchNormalization(x, w_s, w_b, w_m, p_v) }");
    }

    void addContribDecompositions()
    {
        const auto contrib = [this](const char *name, const char *inputs, const char *outputs,
                                    const char *node) {
            row(name,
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
        row("GroupQueryAttention",
            R"((float[1,3,256] x, float[1,2,5,32] pk, float[1,2,5,32] pv, float[20,8] w_cos, float[20,8] w_sin) => (y, nk, nv)
            <int32[1] lengths = {7}, int32 total = {8}> { y, nk, nv = com.microsoft.GroupQueryAttention
            <num_heads = 4, kv_num_heads = 2, do_rotary = 1, local_window_size = 4> (x, , , pk, pv, lengths, total, w_cos, w_sin) })",
            14);
    }

    void addLegalizations()
    {
        const QString product = "(float[b,s,4] x, float[4,3] w_a) => (y) { y = MatMul(x, w_a) }";
        row("to Conv", product, 18, "matmul-to-conv");
        row("to Gemm", product, 18, "matmul-to-gemm");
        row("equal ranks", product, 18, "equal-ranks", "MatMul");
        row("to 2-D",
            "(float[b,2,9] x, float[3,2,3] w_k) => (y) { y = Conv <pads = [1, 0], strides = [2]> "
            "(x, w_k) }",
            11, "to-2d", "Unsqueeze Conv Squeeze");
        row("by axis",
            "(float[2,3,4] x) => (y) { y = ReduceMean <axes = [0, 2], keepdims = 0> (x) }", 11,
            "reduce-by-axis", "ReduceMean ReduceMean Squeeze");
        row("strided",
            "(float[b,9] x) => (y) <int64[1] s = {-1}, int64[1] e = {-99}, int64[1] k = {-2}> { y "
            "= Slice(x, s, e, s, k) }",
            18, "slice-to-gather", "Gather");
        row("loop",
            R"((float[2] x) => (y, rows) <int64 n = {3}> { y, rows = Loop <body = b (int64 i, bool c, float[2] v) => (bool d, float[2] w, float[2] r)
            { d = Identity(c) w = Add(v, x) r = Neg(w) }> (n, , x) })",
            18, "unroll-loop");
        row("Erf", "(float[b,9] x) => (y) { y = Erf(x) }", 18, "erf-to-tanh");
        row("Where as arithmetic",
            "(bool[b,4] c, float[b,4] x, float[4] w_a) => (y) { y = Where(c, x, w_a) }", 18,
            "where-to-arithmetic");
        row("Mod by Floor", "(float[b,9] x) => (y) <float k = {0.5}> { y = Mod <fmod = 1> (x, k) }",
            18, "mod-to-floor");
        row("fused norm",
            R"((float[b,8] x) => (y) <float two = {2}, float e = {0.01}> { m = ReduceMean <axes = [-1]> (x) c = Sub(x, m) p = Pow(c, two)
            v = ReduceMean <axes = [-1]> (p) s = Add(v, e) d = Sqrt(s) y = Div(c, d) })",
            17, "fuse-normalization", "LayerNormalization");
        row("fused Gelu",
            R"((float[b,8] x) => (y) <float r = {1.4142135}, float one = {1}, float half = {0.5}> { s = Div(x, r) e = Erf(s) p = Add(e, one)
            m = Mul(x, p) y = Mul(m, half) })",
            20, "fuse-gelu", "Gelu");
        row("fused shuffle",
            R"((float[1,8,3,3] x) => (y) <int64[6] s = {1, 2, 2, 2, 3, 3}, int64[4] t = {1, 2, 6, 6}> { a = Reshape(x, s)
            b = Transpose <perm = [0, 1, 4, 2, 5, 3]> (a) y = Reshape(b, t) })",
            18, "fuse-pixel-shuffle", "DepthToSpace");

        row("fused RMS norm",
            R"((float[b,8] x) => (y) <float e = {0.01}, int64[1] a = {-1}> { p = Mul(x, x) v = ReduceMean(p, a) s = Add(e, v) d = Sqrt(s) y = Div(x, d) })",
            23, "fuse-normalization", "RMSNormalization");
        only("fuse-hardswish",
             "(float[b,9] x) => (y) { g = HardSigmoid <alpha = 0.16666667> (x) y = Mul(g, x) }",
             "HardSwish");
        only("finite-mask",
             "(float[b,4] x) => (z) <float[4] m = {0, -1e30, 0, 0}> { y = Add(x, m) z = Softmax(y) "
             "}",
             "Add Softmax");
        only("fold-constants", "(float[b,4] x, float[4] w_a) => (y) { e = Exp(w_a) y = Add(x, e) }",
             "Add");
        only("plain-form",
             "(float[1,1,5] x) => (y) { y = MaxPool <kernel_shape = [2], strides = [2], pads = [1, "
             "1], ceil_mode = 1> (x) }",
             "MaxPool");
        only("remove-no-op",
             "(float[b,4] x) => (z) <float one = {1}> { y = Mul(one, x) z = Tanh(y) }", "Tanh");
        only(
            "inline-branch",
            R"((float[b,4] x) => (y) <bool c = {0}> { y = If <then_branch = t () => (p) { p = Tanh(x) }, else_branch = e () => (q) { q = Neg(x) }> (c) })",
            "Neg");
        only("expand-operands",
             "(bool[4] c, float[3,4] x, float[4] w_a) => (y) { y = Where(c, x, w_a) }",
             "Expand Where");
        only("last-axis", "(float[b,3,4] x) => (y) { y = Softmax <axis = 1> (x) }",
             "Transpose Softmax Transpose");
        only("gather-to-slice",
             "(float[b,3,4] x) => (y) <int64 i = {-1}> { y = Gather <axis = 1> (x, i) }",
             "Slice Squeeze");
        only("look-up-on-host",
             "(int64[b,s] ids, float[20,4] w_t) => (y) { e = Gather(w_t, ids) y = Tanh(e) }",
             "Tanh");
        only("target-opset", "(float[2,4] x) => (y) { y = Gelu(x) }", "Div Erf Add Mul Mul", 20)
            .target = "horizon-x5";
        only("target-ir", "(float[2,4] x) => (y) { y = Tanh(x) }", "Tanh", 11).target =
            "horizon-x3";
        only(
            "inline-functions",
            R"((float[b,3] x) => (y) { y = local.Twice(x) } <domain: "local", opset_import: ["" : 18]> Twice (a) => (r) { r = Add(a, a) })",
            "Add");
    }

    void addTypeChanges()
    {
        const QString pixels = "(uint8[b,3,4] x) => (y) { t = Transpose(x) y = Cast <to = 1> (t) }";
        only("cast-first", pixels, "Cast Transpose Cast");
        only("float-inputs", pixels, "Transpose Cast");
        only("move-as-float", "(uint8[b,3,4] x) => (y) { y = Transpose(x) }",
             "Cast Transpose Cast");
        only("int32-indices",
             "(float[b,5] x) => (y) <int64[2] i = {4, -2}> { y = Gather <axis = 1> (x, i) }",
             "Gather");
        only("int32-inputs", "(int64[b,s] ids, float[20,4] w_t) => (y) { y = Gather(w_t, ids) }",
             "Gather");
        only("narrow-float64", "(double[b,4] x, double[4] w_a) => (y) { y = Add(x, w_a) }", "Add");
        only("widen-float16", "(float16[b,4] x, float16[4] w_a) => (y) { y = Add(x, w_a) }", "Add");
        only("force-float32",
             "(double[b,4] x, float16[4] w_a) => (y) { d = Cast <to = 11> (w_a) y = Add(x, d) }",
             "Cast Add");
        only("widen-bfloat16",
             "(float[b,4] x) => (y) { h = Cast <to = 16> (x) y = Cast <to = 1> (h) }", "Cast Cast");
    }

    void addSimplifications()
    {
        const auto add = [this](const char *rewrite, const char *body, const char *operators,
                                const char *outputs = "y") {
            only(rewrite,
                 QString("(float[b,s,4] x, float[4] w_a) => (%1) <int64[1] first = {0}, int64[1] "
                         "second = {1}, int64[1] last = {-1}, int64[1] two = {2}, int64[1] four = "
                         "{4}, int64 k = {1}, float one = {1}, float three = {3}> { %2 }")
                     .arg(outputs, body),
                 operators);
        };
        add("remove-unused", "unused = Exp(x) y = Tanh(x)", "Tanh");
        add("hoist-constants", "c = Constant <value_float = 2.0> () y = Mul(x, c)", "Mul");
        add("fold-shape-arithmetic",
            "d = Shape(x) y = Gather(d, two) f = Cast <to = 1> (y) z = Mul(x, f)", "Cast Mul", "z");
        add("merge-equal-nodes", "a = Relu(x) b = Relu(x) y = Mul(a, b)", "Relu Mul");
        add("share-dimensions", "r = Relu(x) a = Shape(x) b = Shape(r) y = Add(a, b)", "Shape Add");
        only("merge-equal-constants",
             "(float[b,2] x) => (y) <float[2] p = {1, 2}, float[2] q = {1, 2}> { a = Add(x, p) y = "
             "Mul(a, q) }",
             "Add Mul");
        add("drop-no-op", "y = Identity(x) z = Tanh(y)", "Tanh", "z");
        add("drop-expand", "d = Shape(x) e = Expand(w_a, d) y = Add(x, e)", "Add");
        add("constant-reshape",
            "d = Shape(x) n = Gather(d, first) l = Gather(d, second) t = Concat <axis = 0> (n, l, "
            "two, two) y = Reshape(x, t)",
            "Reshape");
        add("constant-expand",
            "u = Unsqueeze(x, first) d = Shape(x) t = Concat <axis = 0> (two, d) y = Expand(u, t)",
            "Unsqueeze Expand");
        add("merge-transposes",
            "a = Transpose <perm = [1, 0, 2]> (x) y = Transpose <perm = [0, 2, 1]> (a)",
            "Transpose");
        add("merge-reshapes", "a = Unsqueeze(x, first) y = Unsqueeze(a, last)", "Unsqueeze");
        add("merge-casts", "a = Cast <to = 11> (x) y = Cast <to = 10> (a)", "Cast");
        add("merge-slices", "a = Slice(x, second, four, last) y = Slice(a, second, four, last)",
            "Slice");
        add("slices-to-split", "y = Slice(x, first, two, last) z = Slice(x, two, four, last)",
            "Split Slice", "y, z");
        add("merge-concats",
            "r = Relu(x) a = Concat <axis = 2> (x, r) y = Concat <axis = -1> (r, a)",
            "Relu Concat");
        add("merge-gather-unsqueeze", "a = Gather <axis = 2> (x, k) y = Unsqueeze(a, last)",
            "Gather");
        add("merge-factors", "a = Mul(three, x) y = Mul(a, three)", "Mul");
        add("divide-directly", "r = Div(one, w_a) y = Mul(r, x)", "Div");
        add("drop-repeated-unary", "a = Neg(x) y = Neg(a) z = Tanh(y)", "Tanh", "z");
        add("swap-where", "c = Less(x, one) n = Not(c) y = Where(n, x, w_a)", "Less Where");
    }

    void addWeightFusions()
    {
        const QString product = "(float[b,4] x, float[4,3] w_a, float[3] w_b) => (y) <float three "
                                "= {3}> { m = MatMul(x, w_a) %1 }";
        only("factor-into-weights", product.arg("y = Div(m, three)"), "MatMul");
        only("fuse-gemm", product.arg("y = Add(w_b, m)"), "Gemm");
        only("fuse-gemm-transpose",
             "(float[4,b] x, float[4,3] w_a) => (y) { t = Transpose(x) y = Gemm(t, w_a) }", "Gemm");
        only("fuse-affine",
             "(float[b,4,3,3] x, float[4,3,2,2] w_k, float[6,1,1] w_c) => (y) { c = ConvTranspose "
             "<group = 2> (x, w_k) y = Mul(c, w_c) }",
             "ConvTranspose");
        only("fuse-pad",
             "(float[b,2,5,5] x, float[3,2,3,3] w_k) => (y) <int64[8] p = {0, 0, 1, 2, 0, 0, 3, "
             "0}> { a = Pad(x, p) y = Conv <pads = [1, 0, 0, 1]> (a, w_k) }",
             "Conv");
    }

    void addRepairs()
    {
        const auto add = [this](const char *rewrite,
                                const std::function<void(Transaction &)> &damage) {
            only(
                rewrite,
                R"((float[2,4] x, float[4] w_a) => (y) { ["sum"] a = Add(x, w_a) ["act"] y = HardSwish(a) })",
                "Add HardSwish")
                .damage = damage;
        };
        add("sort-nodes", [](Transaction &edit) { edit.moveToEnd(producerOf(edit.model(), "a")); });
        add("unique-names",
            [](Transaction &edit) { edit.renameNode(producerOf(edit.model(), "a"), "act"); });
        add("correct-ir", [](Transaction &edit) { edit.header().irVersion = 0; });
        add("raise-opset", [](Transaction &edit) { edit.header().opsets[0].version = 13; });
        add("embed-data",
            [](Transaction &edit) { edit.header().storage = WeightStorage::OneDataFile; });
        add("freeze-initializers", [](Transaction &edit) {
            edit.addInput(
                edit.model().mainGraph(),
                {valueNamed(edit.model(), "w_a"), ValueType::tensor(ElementType::Float, Shape{4})});
        });
        add("refresh-shapes", [](Transaction &edit) {
            edit.addValueInfo(
                edit.model().mainGraph(),
                {valueNamed(edit.model(), "a"), ValueType::tensor(ElementType::Int64, Shape{7})});
        });

        RuleCase &imports =
            only("add-imports", "(float[2,4] x) => (y) { y = com.microsoft.Gelu(x) }", "Gelu");
        imports.damage = [](Transaction &edit) { edit.header().opsets.pop_back(); };

        RuleCase &form =
            only("match-opset", "(float[2,4] x) => (y) { y = Unsqueeze <axes = [1]> (x) }",
                 "Unsqueeze", 11);
        form.damage = [](Transaction &edit) { edit.header().opsets[0].version = 13; };
    }

    std::vector<RuleCase> m_cases;
};

} // namespace

std::vector<RuleCase> ruleCases()
{
    return Cases().all();
}

} // namespace opmend
