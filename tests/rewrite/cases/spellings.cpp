#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

QString speltModel(const QString &body)
{
    return "(float[b,4,8] x, float[8] w_g, float[8] w_b, float[4,1] w_c, float[4,1] w_d) => (y) "
           "<float half = {0.5}, float one = {1}, float two = {2}, float three = {3}, float six = "
           "{6}, float nil = {0}, float sixth = {0.16666667}, float root = {1.4142135}, float "
           "inverse = {0.70710678}, float slope = {0.7978846}, float cubic = {0.044715}, float e = "
           "{0.01}> { "
           + body + " }";
}

void addActivationSpellings(RuleCases &cases)
{
    const auto both = [&](const QString &name, const QString &body, const char *fused,
                          const char *usual) {
        cases.row(name + " fused", speltModel(body), 24, "fuse-pattern", fused);
        cases.row(name + " respelt", speltModel(body), 13, "respell-pattern", usual);
    };
    const char *gelu = "Div Erf Add Mul Mul";
    both("Keras's GELU",
         "h = Mul(half, x) s = Mul(x, inverse) r = Erf(s) p = Add(one, r) y = Mul(h, p)", "Gelu",
         gelu);
    both("GELU by Erfc",
         "n = Neg(x) s = Mul(n, inverse) r = Erf(s) p = Sub(one, r) h = Div(p, two) y = Mul(h, x)",
         "Gelu", gelu);
    both("GELU by Pow",
         "h = Mul(x, half) c = Pow(x, three) k = Mul(c, cubic) a = Add(x, k) s = Mul(a, slope) t = "
         "Tanh(s) p = Add(t, one) y = Mul(h, p)",
         "Gelu", "Mul Mul Mul Add Mul Tanh Add Mul Mul");
    both("HardSwish by Clip",
         "a = Add(x, three) c = Clip(a, nil, six) m = Mul(x, c) y = Div(m, six)", "HardSwish",
         "HardSigmoid Mul");
    both("HardSwish by Relu and Min",
         "a = Add(x, three) r = Relu(a) c = Min(r, six) g = Mul(c, sixth) y = Mul(g, x)",
         "HardSwish", "HardSigmoid Mul");
    both("HardSigmoid by Clip", "a = Add(x, three) c = Clip(a, nil, six) y = Div(c, six)",
         "HardSigmoid", "HardSigmoid");
    both("SiLU by Exp", "n = Neg(x) p = Exp(n) d = Add(one, p) y = Div(x, d)", "Swish",
         "Sigmoid Mul");
    both("Mish by Log", "p = Exp(x) d = Add(p, one) l = Log(d) t = Tanh(l) y = Mul(t, x)", "Mish",
         "Softplus Tanh Mul");
}

void addNormSpellings(RuleCases &cases)
{
    const QString moments = "m = ReduceMean <axes = [%1]> (x) c = Sub(x, m) p = Mul(c, c) v = "
                            "ReduceMean <axes = [%1]> (p) s = Add(v, e) d = Sqrt(s) ";
    const QString keras = speltModel(moments.arg(2)
                                     + "r = Reciprocal(d) k = Mul(r, w_g) a = Mul(x, k) o = Mul(m, "
                                       "k) t = Sub(w_b, o) y = Add(a, t)");
    const QString usual = "ReduceMean Sub Pow ReduceMean Add Sqrt Div Mul Add";
    cases.row("Keras's norm fused", keras, 17, "fuse-pattern", "LayerNormalization");
    cases.row("Keras's norm respelt", keras, 11, "respell-pattern", usual);
    const QString byChannel = speltModel(
        moments.arg(1) + "again = Sub(x, m) u = Div(again, d) a = Mul(w_c, u) y = Add(a, w_d)");
    cases.row("channel norm fused", byChannel, 17, "fuse-pattern",
              "Transpose LayerNormalization Transpose");
    cases.row("channel norm moved", byChannel, 11, "normalize-last-axes",
              "Transpose " + usual + " Transpose");
    const QString rms =
        speltModel("p = Pow(x, two) last = Constant <value_ints = [-1]> () v = ReduceMean(p, last) "
                   "s = Add(v, e) d = Sqrt(s) r = Div(one, d) u = Mul(x, r) y = Mul(w_g, u)");
    cases.row("RMS norm fused", rms, 23, "fuse-pattern", "RMSNormalization");
    cases.row("RMS norm respelt", rms, 18, "respell-pattern", "Pow ReduceMean Add Sqrt Div Mul");
    cases.row("TensorFlow's L2 norm",
              speltModel("p = Mul(x, x) t = ReduceSum <axes = [1]> (p) l = Max(t, e) d = Sqrt(l) r "
                         "= Reciprocal(d) y = Mul(x, r)"),
              11, "respell-pattern", "ReduceL2 Clip Div");
    cases.row("PyTorch's L2 norm",
              speltModel("l = ReduceL2 <axes = [2]> (x) tiny = Constant <value_float = 1e-12> () c "
                         "= Clip(l, tiny) s = Shape(x) d = Expand(c, s) y = Div(x, d)"),
              17, "fuse-l2-norm", "LpNormalization");
    cases.row("group norm fused",
              "(float[2,4,3,3] x) => (y) <int64[3] g = {0, 2, -1}, float[2] one = {1, 1}, float[2] "
              "nil = {0, 0}> { r = Reshape(x, g) n = InstanceNormalization(r, one, nil) s = "
              "Shape(x) y = Reshape(n, s) }",
              21, "fuse-pattern", "GroupNormalization");
}

OPMEND_RULE_CASES(addActivationSpellings)
OPMEND_RULE_CASES(addNormSpellings)

} // namespace
} // namespace opmend
