#include "plugintypes.h"

#include "uncheckednode.h"

#include <unordered_map>

namespace opmend {
namespace {

using PluginOutputs = std::vector<ValueType>;

ValueType pluginFloats(Shape shape)
{
    return ValueType::tensor(ElementType::Float, std::move(shape));
}

ValueType pluginIntegers(Shape shape)
{
    return ValueType::tensor(ElementType::Int32, std::move(shape));
}

PluginOutputs likeFirstInput(const UncheckedNode &node)
{
    return {node.like(0)};
}

PluginOutputs efficientNms(const UncheckedNode &node)
{
    const Dim batch = node.dim(0, 0);
    const Dim kept = node.attribute("max_output_boxes");
    return {pluginIntegers({batch, 1}), node.shaped({batch, kept, 4}), node.shaped({batch, kept}),
            pluginIntegers({batch, kept})};
}

PluginOutputs efficientNmsIndices(const UncheckedNode &node)
{
    return {pluginIntegers({node.dim(0, 0) * node.attribute("max_output_boxes_per_class"), 3})};
}

PluginOutputs batchedNms(const UncheckedNode &node)
{
    const Dim batch = node.dim(0, 0);
    const Dim kept = node.attribute("keepTopK");
    const bool isDynamic = node.facts().node.op == "BatchedNMSDynamic_TRT";
    const ValueType perBox = node.shaped({batch, kept});
    return {pluginIntegers(isDynamic ? Shape{batch, 1} : Shape{batch}),
            node.shaped({batch, kept, 4}), perBox, perBox};
}

PluginOutputs ssdNms(const UncheckedNode &node)
{
    return {node.shaped({node.dim(0, 0), 1, node.attribute("keepTopK"), 7}),
            pluginFloats({node.dim(0, 0), 1, 1, 1})};
}

PluginOutputs keptDetections(const UncheckedNode &node)
{
    return {pluginFloats({node.dim(0, 0), node.attribute("keep_topk"), 6})};
}

PluginOutputs keptProposals(const UncheckedNode &node)
{
    return {pluginFloats({node.dim(0, 0), node.attribute("keep_topk"), 4})};
}

PluginOutputs multilevelProposals(const UncheckedNode &node)
{
    return {node.shaped({node.dim(0, 0), node.attribute("keep_topk"), 4})};
}

PluginOutputs fasterRcnnProposals(const UncheckedNode &node)
{
    return {pluginFloats({node.dim(0, 0), node.attribute("post_nms_top_n"), 4, 1})};
}

PluginOutputs detectionBoxes(const UncheckedNode &node)
{
    return {pluginFloats({node.dim(0, 0), node.dim(0, 1), 4})};
}

PluginOutputs pyramidRegions(const UncheckedNode &node)
{
    const Dim side = node.attribute("pooled_size", 7);
    return {pluginFloats({node.dim(0, 0), node.dim(0, 1), node.dim(1, 1), side, side})};
}

PluginOutputs multilevelRegions(const UncheckedNode &node)
{
    const Dim side = node.attribute("pooled_size");
    return {node.shaped({node.dim(0, 0), node.dim(0, 1), node.dim(1, 1), side, side}, 1)};
}

PluginOutputs croppedRegions(const UncheckedNode &node)
{
    return {pluginFloats({node.dim(0, 0), node.dim(1, 1), node.dim(0, 1),
                          node.attribute("crop_height"), node.attribute("crop_width")})};
}

PluginOutputs alignedRegions(const UncheckedNode &node)
{
    return {node.shaped({node.dim(1, 0), node.dim(0, 1), node.attribute("output_height", 1),
                         node.attribute("output_width", 1)})};
}

PluginOutputs deformedConvolution(const UncheckedNode &node)
{
    return {node.shaped({node.dim(0, 0), node.dim(3, 0), node.dim(1, 2), node.dim(1, 3)})};
}

PluginOutputs deformedAttention(const UncheckedNode &node)
{
    return {node.shaped({node.dim(0, 0), node.dim(3, 1), node.dim(0, 2), node.dim(0, 3)})};
}

PluginOutputs withCoordinates(const UncheckedNode &node)
{
    return {node.shaped({node.dim(0, 0), node.dim(0, 1) + 2, node.dim(0, 2), node.dim(0, 3)})};
}

PluginOutputs bertProjection(const UncheckedNode &node)
{
    return {node.shaped({node.dim(0, 0), node.dim(0, 1), node.attribute("out_dims"), 1, 1})};
}

PluginOutputs pointVoxels(const UncheckedNode &node)
{
    const Dim batch = node.dim(0, 0);
    const Dim voxels = node.attribute("max_voxels");
    return {node.shaped({batch, voxels, node.attribute("max_num_points_per_voxel"),
                         node.attribute("voxel_feature_num")}),
            node.shaped({batch, voxels, 4}, 1), node.shaped({batch}, 1)};
}

PluginOutputs scatteredPillars(const UncheckedNode &node)
{
    const auto sizes = node.facts().node.attributeOr("dense_shape", Attribute::Ints());
    const auto size = [&](size_t i) {
        return sizes.size() == 2 && sizes[i] > 0 ? Dim(sizes[i]) : Dim();
    };
    return {node.shaped({node.dim(0, 0), node.dim(0, 2), size(0), size(1)})};
}

PluginOutputs decodedBoxes(const UncheckedNode &node)
{
    return {node.shaped({node.dim(0, 0), Dim(), 9}), pluginIntegers({node.dim(0, 0)})};
}

PluginOutputs largestAlongAxis(const UncheckedNode &node)
{
    const auto axis = axisIndex(node.facts().node.integer("axis", -1), node.rank(0));
    if (!axis)
        return {};
    Shape shape = *node.facts().shape(0);
    shape[*axis] = node.attribute("k");
    return {node.shaped(shape), pluginIntegers(shape)};
}

} // namespace

std::vector<ValueType> pluginTypes(const NodeFacts &facts)
{
    static const std::unordered_map<std::string, PluginOutputs (*)(const UncheckedNode &)> rules{
        {"BatchedNMS_TRT", batchedNms},
        {"BatchedNMSDynamic_TRT", batchedNms},
        {"CoordConvAC", withCoordinates},
        {"CropAndResizeDynamic", croppedRegions},
        {"CustomFCPluginDynamic", bertProjection},
        {"CustomGeluPluginDynamic", likeFirstInput},
        {"CustomSkipLayerNormPluginDynamic", likeFirstInput},
        {"DecodeBbox3DPlugin", decodedBoxes},
        {"DetectionLayer_TRT", keptDetections},
        {"DisentangledAttention_TRT", likeFirstInput},
        {"EfficientNMS_ONNX_TRT", efficientNmsIndices},
        {"EfficientNMS_TRT", efficientNms},
        {"GenerateDetection_TRT", keptDetections},
        {"GroupNormalizationPlugin", likeFirstInput},
        {"InstanceNormalization_TRT", likeFirstInput},
        {"MultilevelCropAndResize_TRT", multilevelRegions},
        {"MultilevelProposeROI_TRT", multilevelProposals},
        {"MultiscaleDeformableAttnPlugin_TRT", deformedAttention},
        {"NMS_TRT", ssdNms},
        {"NMSDynamic_TRT", ssdNms},
        {"PillarScatterPlugin", scatteredPillars},
        {"ProposalDynamic", fasterRcnnProposals},
        {"ProposalLayer_TRT", keptProposals},
        {"PyramidROIAlign_TRT", pyramidRegions},
        {"ROIAlign_TRT", alignedRegions},
        {"SpecialSlice_TRT", detectionBoxes},
        {"TopkLastDim", largestAlongAxis},
        {"VoxelGeneratorPlugin", pointVoxels},
    };
    if (const auto rule = rules.find(facts.node.op); rule != rules.end())
        return rule->second(UncheckedNode(facts));
    // Other libraries have operators of these names, with other inputs.
    const Node &node = facts.node;
    if (node.op == "CropAndResize" && node.attribute("crop_width"))
        return croppedRegions(UncheckedNode(facts));
    if (node.op == "Proposal" && node.attribute("post_nms_top_n"))
        return fasterRcnnProposals(UncheckedNode(facts));
    if (node.op == "ModulatedDeformConv2d" && node.attribute("deformable_group"))
        return deformedConvolution(UncheckedNode(facts));
    return {};
}

} // namespace opmend
