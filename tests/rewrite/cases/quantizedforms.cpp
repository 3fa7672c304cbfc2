#include "core/io/elements.h"
#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {
namespace {

void addQuantizationPairs(RuleCases &cases)
{
    const QString lookup = "(int64[1,3] i, uint8[9,4] w_t) => (y) <float s = {0.1}, uint8 z = "
                           "{128}> { g = Gather(w_t, i) y = DequantizeLinear(g, s, z) }";
    const QString pair =
        "(float[b,2,4] x) => (y) <float s = {0.004}, %1 z = {%2}> { q = QuantizeLinear(x, s, z) p "
        "= MaxPool <kernel_shape = [2]> (q) y = DequantizeLinear(p, s, z) }";
    cases.only("quantize-as-int8", lookup, "Gather DequantizeLinear");
    cases.row("pair without zero points",
              "(float[b,3] x) => (y) <float[3] s = {0.01, 0.002, 0.3}> { q = QuantizeLinear(x, s) "
              "y = DequantizeLinear(q, s) }",
              18, "quantize-as-int8", "QuantizeLinear DequantizeLinear");
    cases.only("quantize-as-uint8", pair.arg("int8", "-20"),
               "QuantizeLinear MaxPool DequantizeLinear");
    cases.only(
        "shift-weights",
        "(uint8[2,3] x) => (y) <int8[3,2] w = {1, -2, 3, -40, 5, 60}> { y = MatMulInteger(x, w) }",
        "MatMulInteger");
    cases.only("scalar-scale",
               "(int8[b,2] x) => (y) <float[2] s = {0.5, 0.5}, int8[2] z = {3, 3}> { y = "
               "DequantizeLinear(x, s, z) }",
               "DequantizeLinear");

    cases.only("dequantize-weights", lookup, "Gather");
    cases.row("weights by axis",
              "(float[2,3,2] x, uint8[2,3,2] w_q, float[3] p_s, uint8[3] w_z) => (u) { y = "
              "DequantizeLinear(w_q, p_s, w_z) u = Add(x, y) }",
              18, "dequantize-weights", "Add");
    cases.row("weights by block",
              "(float[2,5,2] x, uint8[2,5,2] w_q, float[2,3,2] p_s) => (u) { y = DequantizeLinear "
              "<block_size = 2> (w_q, p_s) u = Add(x, y) }",
              21, "dequantize-weights", "Add");
    cases.row("weights that are quantized in the graph",
              "(float[2,3] x, float[2,3] w_k) => (u) <float[2] s = {0.004, 0.02}, int8[2] z = {0, "
              "5}> { q = QuantizeLinear <axis = 0> (w_k, s, z) y = DequantizeLinear <axis = 0> (q, "
              "s, z) u = Add(x, y) }",
              18, "dequantize-weights", "Add");

    cases.only("quantize-in-floats", pair.arg("uint8", "100"), "Div Round Clip MaxPool Mul");
    cases.row("pair by axis",
              "(float[b,2,3] x) => (y) <float[2] s = {0.004, 0.1}, int8[2] z = {7, -3}> { q = "
              "QuantizeLinear(x, s, z) y = DequantizeLinear(q, s, z) }",
              18, "quantize-in-floats", "Div Round Add Clip Sub Mul");
    cases.row("quantized interface",
              "(uint8[b,3] x) => (y) <float s = {0.3}, float t = {0.17}, uint8 z = {9}> { r = "
              "DequantizeLinear(x, s, z) y = QuantizeLinear(r, t, z) }",
              18, "quantize-in-floats", "Cast Sub Mul Div Round Add Clip Cast");
    cases.only("drop-quantization",
               "(float[b,8] x) => (y) <float s = {0.000001}, int16 z = {-9}> { q = "
               "QuantizeLinear(x, s, z) p = Transpose(q) y = DequantizeLinear(p, s, z) }",
               "Clip Transpose", 21);
}

void addQuantizedOperators(RuleCases &cases)
{
    const QString pooled = "(float[b,2,4] x) => (y) <float s = {0.004}, uint8 z = {90}> { q = "
                           "QuantizeLinear(x, s, z) y = MaxPool <kernel_shape = [2]> (q) }";
    cases.only("move-dequantized", pooled,
               "QuantizeLinear DequantizeLinear MaxPool QuantizeLinear");
    cases.row("levels pooled as floats", pooled, 18, "move-as-float",
              "QuantizeLinear Cast MaxPool Cast");

    const auto add = [&](const char *name, const QString &inputs, const QString &node,
                         const QString &operators) {
        cases.row(name,
                  QString("(%1) => (y) <float s = {0.0213}, float t = {0.0371}, float[2] v = "
                          "{0.011, 0.0173}, uint8 z = {120}, uint8[2] zs = {128, 100}, int32[2] c "
                          "= {700, -9000}> { y = %2 }")
                      .arg(inputs, node),
                  18, "qoperator-to-qdq",
                  QString(operators).replace("DQ", "DequantizeLinear") + " QuantizeLinear");
    };
    add("QLinearConv", "uint8[1,3,4,4] x, uint8[2,3,2,2] w_k",
        "QLinearConv(x, s, z, w_k, v, zs, t, z, c)", "DQ DQ DQ Conv");
    add("QLinearMatMul", "uint8[2,3,4] x, uint8[4,2] w_k",
        "QLinearMatMul(x, s, z, w_k, v, zs, t, z)", "DQ DQ MatMul");
    add("QGemm", "uint8[3,4] x, uint8[2,4] w_k",
        "com.microsoft.QGemm <transB = 1, alpha = 0.5> (x, s, z, w_k, v, zs, c, t, z)",
        "DQ DQ DQ Gemm");
    add("QLinearAdd", "uint8[3,4] x, uint8[4] u",
        "com.microsoft.QLinearAdd(x, s, z, u, t, z, t, z)", "DQ DQ Add");
    add("QLinearConcat", "uint8[3,4] x, uint8[3,2] u",
        "com.microsoft.QLinearConcat <axis = 1> (t, z, x, s, z, u, t, z)", "DQ DQ Concat");
    add("QLinearWhere", "bool[3,1] m, uint8[3,4] x, uint8[3,4] u",
        "com.microsoft.QLinearWhere(m, x, s, z, u, t, z, t, z)", "DQ DQ Where");
    add("QLinearLeakyRelu", "uint8[3,4] x",
        "com.microsoft.QLinearLeakyRelu <alpha = 0.2> (x, s, z, t, z)", "DQ LeakyRelu");
    cases.row("QLinearSoftmax",
              "(uint8[3,4] x) => (y) <float s = {0.0213}, float t = {0.00390625}, uint8 z = {0}> { "
              "y = com.microsoft.QLinearSoftmax <axis = -1, opset = 13> (x, s, z, t, z) }",
              18, "qoperator-to-qdq", "DequantizeLinear Softmax QuantizeLinear");
    cases.row(
        "QLinearSoftmax over several axes",
        "(uint8[2,3,4] x) => (y) <float s = {0.0213}, float t = {0.00390625}, uint8 z = {0}> { "
        "y = com.microsoft.QLinearSoftmax <axis = 1, opset = 12> (x, s, z, t, z) }",
        18, "qoperator-to-qdq", "DequantizeLinear Flatten Softmax Reshape QuantizeLinear");
    add("QLinearAveragePool", "uint8[1,2,4,6] x",
        "com.microsoft.QLinearAveragePool <kernel_shape = [2, 2], strides = [2, 2]> (x, s, z, t, "
        "z)",
        "DQ AveragePool");
    add("channels last", "uint8[1,3,4,2] x",
        "com.microsoft.QLinearGlobalAveragePool <channels_last = 1> (x, s, z, t, z)",
        "DQ Transpose GlobalAveragePool Transpose");
}

void addOperandTypes(RuleCases &cases)
{
    const QString masking = "(float16[2,4] x, bool[2,1] m, float16[4] w_c) => (y) { f = Cast <to = "
                            "10> (m) a = Mul(x, f) y = Add(a, w_c) }";
    cases.only("match-operand-types", masking, "Cast Mul Add").damage = [](Transaction &edit) {
        const ValueId bias = valueNamed(edit.model(), "w_c");
        edit.setAttribute(producerOf(edit.model(), "f"), {"to", int64_t(ElementType::Float)});
        edit.addValueInfo(edit.model().mainGraph(),
                          {valueNamed(edit.model(), "f"), ValueType::tensor(ElementType::Float16)});
        edit.setInitializer(
            bias, numericTensor(ElementType::Float, {4},
                                must(readElements(*edit.model().value(bias).initializer)).reals()));
    };
}

OPMEND_RULE_CASES(addQuantizationPairs)
OPMEND_RULE_CASES(addQuantizedOperators)
OPMEND_RULE_CASES(addOperandTypes)

} // namespace
} // namespace opmend
