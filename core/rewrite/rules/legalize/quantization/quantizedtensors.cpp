#include "quantizedtensors.h"

namespace opmend {
namespace {

bool isInQuantizingDomain(const Node &node)
{
    return isStandardDomain(node.domain) || node.domain == "com.microsoft";
}

bool reachesDequantizer(const Model &model, ValueId id, int depth)
{
    return id && depth > 0 && std::ranges::any_of(model.value(id).uses, [&](const Use &use) {
               const Node &reader = model.node(use.node);
               return use.input == 0
                      && (isDequantizeNode(reader)
                          || (passesLevelsOn(reader)
                              && reachesDequantizer(model, reader.output(0), depth - 1)));
           });
}

} // namespace

bool isQuantizeNode(const Node &node)
{
    return node.op == "QuantizeLinear" && isInQuantizingDomain(node);
}

bool isDequantizeNode(const Node &node)
{
    return node.op == "DequantizeLinear" && isInQuantizingDomain(node);
}

bool passesLevelsOn(const Node &node)
{
    static const std::set<std::string> ops{"DepthToSpace",   "Expand",       "Flatten",  "Gather",
                                           "GatherElements", "GatherND",     "Identity", "Reshape",
                                           "Slice",          "SpaceToDepth", "Split",    "Squeeze",
                                           "Tile",           "Transpose",    "Unsqueeze"};
    return (isStandardDomain(node.domain) && ops.contains(node.op))
           || (node.is("MaxPool") && !node.output(1))
           || (node.is("Resize") && node.attributeOr("mode", std::string("nearest")) == "nearest"
               && node.attributeOr("coordinate_transformation_mode", std::string())
                      != "tf_crop_and_resize");
}

Values quantizedOperands(const Diagnosis &diagnosis, const Node &node)
{
    if (!node.input(0) || !node.output(0))
        return {};
    if (isQuantizeNode(node))
        return {node.output(0)};
    const bool isBetween = passesLevelsOn(node)
                           && elementBits(diagnosis.analysis->type(node.input(0)).element) <= 16
                           && reachesDequantizer(diagnosis.model, node.output(0), 8);
    return isDequantizeNode(node) || isBetween ? Values{node.input(0)} : Values();
}

bool concernsQuantization(const Diagnosis &diagnosis, const Finding &finding)
{
    return finding.node
           && !quantizedOperands(diagnosis, diagnosis.model.node(finding.node)).empty();
}

} // namespace opmend
