#include "integerkernels.h"

#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/model/transaction.h"

namespace opmend {
namespace {

struct IntegerWeights
{
    size_t input = 0;
    size_t zeroPoint = 0;
};

std::vector<IntegerWeights> integerWeightsOf(const Node &node)
{
    static const std::map<std::string, std::vector<IntegerWeights>> positions{
        {"ConvInteger", {{1, 3}}},
        {"MatMulInteger", {{1, 3}}},
        {"QLinearConv", {{3, 5}}},
        {"QLinearMatMul", {{3, 5}}},
        {"com.microsoft.DynamicQuantizeLSTM", {{1, 9}, {2, 11}}},
        {"com.microsoft.DynamicQuantizeMatMul", {{1, 3}}},
        {"com.microsoft.MatMulIntegerToFloat", {{1, 5}}},
        {"com.microsoft.QGemm", {{3, 5}}}};
    const auto found = positions.find(node.qualifiedOp());
    return found == positions.end() ? std::vector<IntegerWeights>() : found->second;
}

/// Null unless it is int8 and can be read.
TensorPtr shiftedToUnsigned(const TensorPtr &tensor)
{
    if (!tensor || tensor->element != ElementType::Int8)
        return nullptr;
    Result<Elements> levels = readElements(*tensor);
    if (!levels)
        return nullptr;
    for (char &byte : levels->bytes)
        byte = char(uint8_t(byte) ^ 0x80U);
    levels->type = ElementType::UInt8;
    return std::move(*levels).toTensor(tensor->dims);
}

void feedConstant(Transaction &edit, NodeId id, size_t input, const TensorPtr &tensor)
{
    const GraphId graph = edit.model().node(id).graph;
    const ValueId value = edit.addValue(graph, edit.uniqueName("unsigned"));
    edit.insertNode(graph,
                    {.op = "Constant", .outputs = {value}, .attributes = {{"value", tensor}}}, id);
    Node node = edit.model().node(id);
    node.inputs.resize(std::max(node.inputs.size(), input + 1));
    node.inputs[input] = value;
    edit.updateNode(id, node);
}

} // namespace

Model withoutSaturatingKernels(const Model &model)
{
    std::vector<NodeId> nodes = model.allNodes();
    std::erase_if(nodes, [&](NodeId id) { return integerWeightsOf(model.node(id)).empty(); });
    if (nodes.empty())
        return model;
    const Analysis analysis = inferFacts(model);
    Transaction edit(model);
    for (const NodeId id : nodes) {
        const Node &node = model.node(id);
        // Those that take floats quantize them to uint8.
        const ElementType data = analysis.type(node.input(0)).element;
        if (data != ElementType::UInt8 && !node.op.starts_with("Dynamic"))
            continue;
        std::map<size_t, TensorPtr> shifted;
        for (const auto &[input, zero] : integerWeightsOf(node)) {
            shifted[input] = shiftedToUnsigned(storedTensor(model, node.input(input)));
            shifted[zero] =
                shiftedToUnsigned(node.input(zero) ? storedTensor(model, node.input(zero))
                                                   : numericTensor(ElementType::Int8, {}, {0}));
        }
        if (std::ranges::any_of(shifted, [](const auto &entry) { return !entry.second; }))
            continue;
        for (const auto &[input, tensor] : shifted)
            feedConstant(edit, id, input, tensor);
    }
    return edit.model();
}

bool requantizes(const Node &node)
{
    return node.op.starts_with("QLinear") || node.op == "QGemm";
}

bool roundsInside(const Node &node)
{
    return requantizes(node) || node.op == "DynamicQuantizeLSTM";
}

} // namespace opmend
