#include "tests/rewrite/rulecases.h"
#include "tests/support/support.h"

namespace opmend {
namespace {

void addIntegerProducts(RuleCases &cases)
{
    cases.row("MatMulInteger", "(uint8[b,5] x, uint8[5,3] w_q, uint8[3] w_z) => (y) <uint8 z = "
                               "{7}> { y = MatMulInteger(x, w_q, z, w_z) }");
    cases.row("ConvInteger", "(uint8[1,2,4,4] x, uint8[3,2,3,3] w_q) => (y) <uint8 z = {7}> { y = "
                             "ConvInteger <pads = [1, 1, 1, 1]> (x, w_q, z, z) }");
    cases.row("DynamicQuantizeMatMul",
              "(float[b,5] x, uint8[5,3] w_q, float[3] p_s, uint8[3] w_z, float[3] w_b) => (y) { y "
              "= com.microsoft.DynamicQuantizeMatMul(x, w_q, p_s, w_z, w_b) }");
    cases.row("MatMulIntegerToFloat",
              "(uint8[b,5] x, uint8[5,3] w_q, float[3] p_s) => (y) <float s = {0.1}, uint8 z = "
              "{7}> { y = com.microsoft.MatMulIntegerToFloat(x, w_q, s, p_s, z) }");
}

void addDynamicLayers(RuleCases &cases)
{
    const QString layer =
        "(%1) => (y) <uint8 zero = {120}> { q, s, z = DynamicQuantizeLinear(x) i = %2(q, w_q, z, "
        "zero) f = Cast <to = 1> (i) k = Mul(s, p_s) y = Mul(f, k) }";
    const QString dense =
        layer.arg("float[b,2,9] x, uint8[9,3] w_q, float[3] p_s", "MatMulInteger");
    const QString rounding =
        "Mul ReduceMax Relu ReduceMax Relu Add Div Clip Div Clip Round Div Round Add Clip Sub ";
    cases.row("dense layer in floats", dense, 13, "dynamic-quantization-in-floats",
              rounding + "MatMul Mul Mul");
    cases.row("Conv in floats",
              layer.arg("float[1,2,4,4] x, uint8[3,2,3,3] w_q, float[1] p_s", "ConvInteger"), 13,
              "dynamic-quantization-in-floats", rounding + "Conv Mul Mul");
    cases.only("drop-dynamic-quantization", dense, "MatMul");
    const QString lstm = "(float[2,1,3] v, uint8[1,3,8] w_w, uint8[1,2,8] w_r, float[1,16] w_b) => "
                         "(float[2,1,1,2] y) <float[1] s = {0.004}, uint8[1] z = {120}> { x = "
                         "Tanh(v) y = com.microsoft.DynamicQuantizeLSTM <hidden_size = 2> (x, w_w, "
                         "w_r, w_b, , , , , s, z, s, z) }";
    cases.only("quantized-lstm-in-floats", lstm, "");
    cases.only("drop-lstm-quantization", lstm, "Tanh LSTM");
}

void addRecurrentForms(RuleCases &cases)
{
    const QString gru = "(float[3,2,2] x, float[%1,12,2] w_w, float[%1,12,4] w_r) => (y, h) { y, h "
                        "= GRU <hidden_size = 4, %2> (x, w_w, w_r) }";
    cases.only("rnn-write-states", gru.arg("1", "linear_before_reset = 1"), "GRU");
    cases.only("rnn-by-direction", gru.arg("2", "direction = \"bidirectional\""),
               "GRU GRU Concat Concat");
    cases.only("rnn-forward", gru.arg("1", "direction = \"reverse\""), "Gather GRU Gather");
    cases.only("rnn-omit-states",
               "(float[3,1,2] x, float[1,2,2] w_w, float[1,2,2] w_r) => (y) <int32[1] n = {3}, "
               "float[1,1,2] h = {0, 0}> { y = RNN <hidden_size = 2> (x, w_w, w_r, , n, h) }",
               "RNN");
    // ONNX Runtime has no batch-major layers, so the transposed layer is the reference.
    cases
        .only("rnn-time-first",
              "(float[3,2,2] x, float[1,12,2] w_w, float[1,12,4] w_r) => (y) { t = Transpose <perm "
              "= [1, 0, 2]> (x) g = GRU <hidden_size = 4> (t, w_w, w_r) y = Transpose <perm = [2, "
              "0, 1, 3]> (g) }",
              "Transpose GRU Transpose")
        .damage = [](Transaction &edit) {
        const Model model = edit.model();
        Node layer = model.node(producerOf(model, "g"));
        layer.inputs[0] = valueNamed(model, "x");
        layer.outputs = {valueNamed(model, "y")};
        layer.attributes.emplace_back("layout", int64_t(1));
        for (const char *tensor : {"y", "g", "t"})
            edit.removeNode(producerOf(model, tensor));
        edit.insertNode(model.mainGraph(), {.op = layer.op,
                                            .inputs = layer.inputs,
                                            .outputs = layer.outputs,
                                            .attributes = layer.attributes});
    };
}

OPMEND_RULE_CASES(addIntegerProducts)
OPMEND_RULE_CASES(addDynamicLayers)
OPMEND_RULE_CASES(addRecurrentForms)

} // namespace
} // namespace opmend
