#include "revisions.h"

#include "operators.h"

namespace opmend {
namespace {

// clang-format off
constexpr auto meaningChanges = std::to_array<Revision>({
    {"Max", 8}, {"Mean", 8}, {"Min", 8}, {"Sum", 8},
    {"BatchNormalization", 9}, {"Scan", 9},
    {"Dropout", 10},
    {"ArgMax", 11}, {"ArgMin", 11}, {"Compress", 11}, {"Concat", 11}, {"ConvTranspose", 11},
    {"Flatten", 11}, {"Gather", 11}, {"Hardmax", 11}, {"If", 11}, {"LogSoftmax", 11},
    {"OneHot", 11}, {"ReduceL1", 11}, {"ReduceL2", 11}, {"ReduceLogSum", 11},
    {"ReduceLogSumExp", 11}, {"ReduceMax", 11}, {"ReduceMean", 11}, {"ReduceMin", 11},
    {"ReduceProd", 11}, {"ReduceSum", 11}, {"ReduceSumSquare", 11}, {"Resize", 11}, {"Scan", 11},
    {"Slice", 11}, {"Softmax", 11}, {"Split", 11}, {"Squeeze", 11}, {"TopK", 11}, {"Unsqueeze", 11},
    {"Dropout", 12},
    {"DequantizeLinear", 13}, {"Hardmax", 13}, {"LogSoftmax", 13}, {"Mod", 13},
    {"QuantizeLinear", 13}, {"Resize", 13}, {"Softmax", 13},
    {"RoiAlign", 16},
    {"ScatterElements", 18}, {"ScatterND", 18}, {"Split", 18},
    {"Pad", 19}, {"Resize", 19},
    {"DFT", 20}, {"GridSample", 20},
    {"GroupNormalization", 21},
    {"AveragePool", 22}, {"LpPool", 22}, {"MaxPool", 22},
    {"Attention", 24}, {"Cast", 24}, {"CastLike", 24},
    {"Mod", 28},
    {"HammingWindow", 29}, {"ScatterElements", 29}, {"ScatterND", 29},
});
// clang-format on

/// Whether the node keeps clear of what a revision has changed.
bool isUntouched(const Node &node, ElementType element, const Revision &revision)
{
    if (!std::ranges::all_of(node.attributes, &std::string::empty, &Attribute::reference))
        return false;
    if (node.is("Mod"))
        return node.integer("fmod", 0) == 0 ? isInteger(element) : isFloatingPoint(element);
    if (node.is("Cast")) {
        const auto to = ElementType(node.integer("to", 0));
        return to != ElementType::Float8E4M3FNUZ && to != ElementType::Float8E5M2FNUZ;
    }
    if (node.op.starts_with("Scatter")) {
        const std::string reduction = node.attributeOr("reduction", std::string());
        return revision.opset == 18 ? reduction != "max" && reduction != "min"
                                    : reduction != "mean";
    }
    return false;
}

} // namespace

std::span<const Revision> changesOfMeaning()
{
    return meaningChanges;
}

bool meansTheSame(const Node &node, ElementType element, int64_t from, int64_t to)
{
    const auto [older, newer] = std::minmax(from, to);
    if (!isKnownOpset("", newer))
        return false;
    constexpr int64_t oldestReviewed = 7;
    if (older < oldestReviewed
        && operatorInfo(node.op, "", older)
               != operatorInfo(node.op, "", std::min(newer, oldestReviewed)))
        return false;
    for (const Revision &revision : meaningChanges) {
        if (revision.opset > older && revision.opset <= newer && revision.op == node.op
            && !isUntouched(node, element, revision))
            return false;
    }
    return true;
}

void dropIdleAttributes(Node &node, int64_t from, int64_t to)
{
    const OperatorInfo *source = operatorInfo(node.op, node.domain, from);
    const OperatorInfo *target = operatorInfo(node.op, node.domain, to);
    if (!source || !target || source == target)
        return;
    std::erase_if(node.attributes, [&](const Attribute &attribute) {
        const Attribute *fallback = source->defaultOf(attribute.name);
        const bool isDefault = (fallback && fallback->content == attribute.content)
                               || (attribute.name == "dilations"
                                   && std::ranges::all_of(attribute.items<int64_t>(),
                                                          [](int64_t step) { return step == 1; }));
        return isDefault && attribute.reference.empty() && !target->attribute(attribute.name);
    });
}

} // namespace opmend
