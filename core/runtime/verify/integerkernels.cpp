#include "integerkernels.h"

#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/model/transaction.h"

namespace opmend {
namespace {

/// The input with the weights, whose zero point comes two places later.
std::optional<size_t> integerWeightsOf(const Node &node)
{
    if (node.is("MatMulInteger") || node.is("ConvInteger"))
        return 1;
    if (node.is("QLinearConv") || node.is("QLinearMatMul")
        || node.qualifiedOp() == "com.microsoft.QGemm")
        return 3;
    return std::nullopt;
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
    std::erase_if(nodes, [&](NodeId id) { return !integerWeightsOf(model.node(id)); });
    if (nodes.empty())
        return model;
    const Analysis analysis = inferFacts(model);
    Transaction edit(model);
    for (const NodeId id : nodes) {
        const Node &node = model.node(id);
        const size_t position = integerWeightsOf(node).value_or(0);
        if (analysis.type(node.input(0)).element != ElementType::UInt8)
            continue;
        const TensorPtr weights = shiftedToUnsigned(storedTensor(model, node.input(position)));
        const TensorPtr zero = shiftedToUnsigned(node.input(position + 2)
                                                     ? storedTensor(model, node.input(position + 2))
                                                     : numericTensor(ElementType::Int8, {}, {0}));
        if (!weights || !zero)
            continue;
        feedConstant(edit, id, position, weights);
        feedConstant(edit, id, position + 2, zero);
    }
    return edit.model();
}

bool requantizes(const Node &node)
{
    return node.op.starts_with("QLinear") || node.op == "QGemm";
}

} // namespace opmend
