#include "tests/rewrite/rulecases.h"

namespace opmend {
namespace {

void addStagedForms(RuleCases &cases)
{
    cases.only(
        "halve-k",
        "(float[b,7,2] x) => (y, i) <int64[1] k = {5}> { y, i = TopK <axis = 1> (x, k) }",
        "TopK Shape Gather Expand CumSum Sub Sub ScatterElements CumSum Add Slice ScatterElements "
        "ScatterElements Slice GatherElements TopK Concat GatherElements Concat");
    cases.only("topk-of-halves",
               "(float[b,9] x) => (y, i) <int64[1] k = {3}> { y, i = TopK <largest = 0> (x, k) }",
               "Slice TopK Slice TopK Concat TopK Add Concat GatherElements");
    cases.only("pool-in-stages", "(float[b,2,12,5] x) => (y) { y = GlobalAveragePool(x) }",
               "AveragePool GlobalAveragePool");
    cases.row(
        "tiles of tiles",
        "(float[1,2,9,13] x) => (y) { y = MaxPool <kernel_shape = [4, 6], strides = [4, 6]> (x) }",
        18, "pool-in-stages", "MaxPool MaxPool");
    cases.only("chain-max-pools",
               "(float[1,2,h,9] x) => (y) { y = MaxPool <kernel_shape = [9, 6], pads = [4, 1, 4, "
               "5], strides = [1, 2]> (x) }",
               "MaxPool MaxPool");
    cases.only("reduce-halves",
               "(float[b,3,7] x) => (y) { y = ReduceMean <axes = [1, 2], keepdims = 0> (x) }",
               "Slice ReduceMean Mul Slice ReduceMean Mul Add", 13);
    cases.row("maximum of halves",
              "(float[b,5] x) => (y) <int64[1] a = {1}> { y = ReduceMax(x, a) }", 18,
              "reduce-halves", "Slice ReduceMax Slice ReduceMax Max");
    cases.only("concat-halves",
               "(float[b,2] x, float[b,3] u) => (y) { y = Concat <axis = 1> (x, u, u, x, x) }",
               "Concat Concat Concat");
    cases.only("split-halves",
               "(float[b,8] x) => (y, u, v) { y, u, v = Split <axis = 1, num_outputs = 3> (x) }",
               "Split Split");
}

void addChannelHalves(RuleCases &cases)
{
    const auto add = [&](const char *name, const char *text, const char *byOutputs,
                         const char *byInputs) {
        cases.row(QString("outputs of ") + name, text, 18, "halve-output-channels", byOutputs);
        if (byInputs)
            cases.row(QString("inputs of ") + name, text, 18, "halve-input-channels", byInputs);
    };
    add("Conv", "(float[b,3,4] x, float[5,3,2] w_k, float[5] w_c) => (y) { y = Conv(x, w_k, w_c) }",
        "Conv Conv Concat", "Slice Conv Slice Conv Add");
    add("groups",
        "(float[b,6,4] x, float[6,3,2] w_k, float[9] w_c) => (y) { y = ConvTranspose <group = 3> "
        "(x, w_k, w_c) }",
        "Slice ConvTranspose Slice ConvTranspose Concat", nullptr);
    add("Gemm",
        "(float[3,b] x, float[3,5] w_k, float[1,5] w_c) => (y) { y = Gemm <transA = 1, beta = 2.0> "
        "(x, w_k, w_c) }",
        "Gemm Gemm Concat", "Slice Gemm Slice Gemm Add");
    add("MatMul", "(float[b,2,3] x, float[b,3,4] u) => (y) { y = MatMul(x, u) }",
        "Slice MatMul Slice MatMul Concat", "Slice Slice MatMul Slice Slice MatMul Add");
}

OPMEND_RULE_CASES(addStagedForms)
OPMEND_RULE_CASES(addChannelHalves)

} // namespace
} // namespace opmend
