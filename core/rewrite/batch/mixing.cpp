#include "mixing.h"

#include "lanes.h"

namespace opmend {
namespace {

bool takesWholeAxis(const NodeFacts &facts, size_t axis)
{
    static const std::set<std::string> always{
        "Det", "Einsum", "Gemm", "GRU", "LSTM", "MatMul", "MatMulInteger", "RNN", "QLinearMatMul"};
    const Node &node = facts.node;
    if (node.op.starts_with("Reduce") || node.is("MeanVarianceNormalization"))
        return facts.list("axes", 1).has_value();
    if (node.op.starts_with("Cum"))
        return facts.list("axis", 1).has_value();
    if (node.is("BatchNormalization"))
        return node.integer("training_mode", 0) != 0 && axis != 1;
    if (node.is("InstanceNormalization") || node.is("GroupNormalization")
        || node.op.starts_with("Global"))
        return axis > 1;
    if (node.is("Conv") || node.is("ConvTranspose"))
        return axis == 1 && node.integer("group", 1) == 1;
    return always.contains(node.op)
           || (workingAxis(facts) && !onlyMovesElements(node) && !node.op.ends_with("Sequence"));
}

bool takesNeighbours(const NodeFacts &facts, size_t axis, bool changesSize)
{
    const Node &node = facts.node;
    if (node.is("Resize") || node.is("Upsample"))
        return changesSize && node.attributeOr("mode", std::string("nearest")) != "nearest";
    if (axis < 2)
        return false;
    if (const Ints kernel = node.attributeOr("kernel_shape", Ints()); axis - 2 < kernel.size())
        return kernel[axis - 2] > 1;
    const Shape *weights = node.op.starts_with("Conv") ? facts.shape(1) : nullptr;
    return weights && axis < weights->size() && (*weights)[axis].number() > 1;
}

/// Of several samples, one to each position.
bool dropsSome(const NodeFacts &facts, const Dim &kept, int64_t samples)
{
    const Node &node = facts.node;
    const Dim count = node.is("Gather") && facts.shape(1) ? elementCount(*facts.shape(1)) : kept;
    return (node.is("Gather") || node.is("Slice") || node.is("Split") || node.is("Pad")
            || node.is("Resize"))
           && samples > 1 && count.number().value_or(samples) < samples;
}

} // namespace

bool mixesSamplesAt(const BatchLayout &layout, const NodeFacts &facts,
                    const std::vector<ValueType> &results, const BatchPlace &place)
{
    if (takesWholeAxis(facts, place.axis))
        return true;
    // Where a sample has a stretch of the axis, a window or a cut may stay within it.
    if (!layout.isAlone(place))
        return false;
    const auto &shape = results.at(0).shape;
    const Dim kept = shape && place.axis < shape->size() ? (*shape)[place.axis] : Dim();
    return takesNeighbours(facts, place.axis, kept.number() && kept != place.size)
           || dropsSome(facts, kept, layout.oldSize());
}

void refuseIfPooling(const Node &node)
{
    static const std::set<std::string> listing{"NonMaxSuppression", "NonZero", "Unique"};
    if (isStandardDomain(node.domain) && listing.contains(node.op))
        refuse(Tr::tr("This %1 gives one list for the whole batch, so samples would be mixed.")
                   .arg(display(node.op)));
    if (node.op.starts_with("DynamicQuantize"))
        refuse(Tr::tr("This %1 finds one scale for the whole batch, so samples would be mixed.")
                   .arg(display(node.op)));
}

void refuseAsMixing(const Node &node)
{
    refuse(Tr::tr("This %1 works along the batch, so samples would be mixed or dropped.")
               .arg(display(node.op)));
}

void refuseToFollow(const Node &node)
{
    refuse(Tr::tr("Opmend cannot follow the samples through this %1.").arg(display(node.op)));
}

} // namespace opmend
