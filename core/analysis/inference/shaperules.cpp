#include "shaperules.h"

#include "elementwise.h"
#include "slicing.h"

#include <cmath>
#include <set>

namespace opmend {
namespace {

using Shapes = std::vector<Shape>;

Shapes elementwiseShape(const NodeFacts &facts)
{
    Shape result;
    for (size_t i = 0; i < facts.inputs.size(); ++i) {
        if (!facts.shape(i))
            return {};
        // Before opset 7 only the second operand is stretched.
        if (i == 0 || facts.opset >= 7)
            result = broadcast(result, *facts.shape(i));
    }
    return {result};
}

Shapes firstInputShape(const NodeFacts &facts)
{
    return {*facts.shape(0)};
}

Shapes matMulShape(const NodeFacts &facts)
{
    const Shape &a = *facts.shape(0);
    const Shape *b = facts.shape(1);
    if (!b || a.size() < 2 || b->size() < 2)
        return {};
    Shape result = broadcast({a.begin(), a.end() - 2}, {b->begin(), b->end() - 2});
    result.insert(result.end(), {a[a.size() - 2], b->back()});
    return {result};
}

/// A computed entry of a Reshape's target copies the input's dimension wherever it comes to 0.
Dim computedOrCopied(const Shape *input, const Shape &target, size_t axis)
{
    const Dim &entry = target[axis];
    if (!input)
        return nonZeroOr(entry, Dim());
    if (axis >= input->size() || provablyAtMost(1, entry))
        return entry;
    Shape others = target;
    others[axis] = 1;
    const bool keepsEmptiness =
        std::ranges::all_of(others, [](const Dim &dim) { return provablyAtMost(1, dim); })
        && vanishesWith(elementCount(*input), entry);
    // An empty input then fits only if what is copied is 0 as well.
    return keepsEmptiness ? entry : nonZeroOr(entry, (*input)[axis]);
}

Shapes reshapeShape(const NodeFacts &facts)
{
    const auto target = facts.has(1) ? facts.inputs[1]->dims() : std::nullopt;
    if (!target)
        return {};
    const Shape *input = facts.shape(0);
    const bool copies = facts.node.integer("allowzero", 0) == 0;
    const auto free = freeAxis(*target);
    Shape result(target->size());
    Shape rest = input ? *input : Shape{Dim()};
    Shape stated;
    for (size_t i = 0; i < result.size(); ++i) {
        const Dim &entry = (*target)[i];
        if (entry == 0 && copies) {
            // Cancelled here, so that -1 is found even if this dimension is unknown.
            result[i] = input && i < rest.size() ? std::exchange(rest[i], 1) : Dim();
        } else if (i != free) {
            // `n - 1` can come to -1, unless another entry is that already.
            if (entry.isKnown() && (free || (*facts.values(1))[i].isNonNegative()))
                result[i] = copies ? computedOrCopied(input, *target, i) : entry;
            stated.push_back(result[i]);
        }
    }
    if (free)
        result[*free] = floorDiv(elementCount(rest), elementCount(stated));
    return {result};
}

Shapes squeezeShape(const NodeFacts &facts)
{
    const Shape &input = *facts.shape(0);
    const auto axes = facts.list("axes", 1);
    if (!axes || (axes->empty() && !isStatic(input)))
        return {};
    Shape result;
    for (size_t i = 0; i < input.size(); ++i) {
        const auto isThis = [&](int64_t axis) { return axisIndex(axis, input.size()) == i; };
        if (axes->empty() ? input[i] != 1 : std::ranges::none_of(*axes, isThis))
            result.push_back(input[i]);
    }
    return {result};
}

Shapes unsqueezeShape(const NodeFacts &facts)
{
    const auto axes = facts.list("axes", 1);
    if (!axes)
        return {};
    Shape result = *facts.shape(0);
    std::set<size_t> added;
    for (const int64_t axis : *axes) {
        const auto index = axisIndex(axis, result.size() + axes->size());
        if (!index || !added.insert(*index).second)
            return {};
    }
    for (const size_t index : added)
        result.insert(result.begin() + ptrdiff_t(index), 1);
    return {result};
}

Shapes flattenShape(const NodeFacts &facts)
{
    const std::span<const Dim> input = *facts.shape(0);
    const int64_t axis = facts.node.integer("axis", 1);
    const size_t split = axisIndex(axis, input.size()).value_or(input.size());
    return {{elementCount(input.first(split)), elementCount(input.subspan(split))}};
}

Shapes expandShape(const NodeFacts &facts)
{
    const auto target = facts.inputs[1]->dims();
    return target ? Shapes{broadcast(*facts.shape(0), *target)} : Shapes();
}

Shapes constantOfShapeShape(const NodeFacts &facts)
{
    const auto target = facts.inputs[0]->dims();
    return target ? Shapes{*target} : Shapes();
}

Shapes rangeShape(const NodeFacts &facts)
{
    Shape operands;
    for (size_t i = 0; i < 3; ++i) {
        const Scalars *values = facts.values(i);
        if (!values || values->size() != 1 || values->front().divisor != 1)
            return {};
        const auto real = values->front().real;
        const bool isWhole = real && std::abs(*real) < 1e9 && *real == std::floor(*real);
        operands.push_back(isWhole ? Dim(int64_t(*real)) : values->front().whole);
    }
    const bool countsToSize =
        operands[0] == 0 && operands[2] == 1 && facts.values(1)->front().isSize;
    const Dim count = ceilDiv(operands[1] - operands[0], operands[2]);
    return {{countsToSize ? count : maximum(count, 0)}};
}

Shapes concatShape(const NodeFacts &facts)
{
    Shape result(facts.shape(0)->size());
    const auto axis = axisIndex(facts.node.integer("axis", 1), result.size());
    if (!axis)
        return {};
    result[*axis] = 0;
    for (size_t i = 0; i < facts.inputs.size(); ++i) {
        const bool fits = facts.shape(i) && facts.shape(i)->size() == result.size();
        result[*axis] = result[*axis] + (fits ? (*facts.shape(i))[*axis] : Dim());
    }
    return {result};
}

Shapes sliceShape(const NodeFacts &facts)
{
    Shape result(facts.shape(0)->size());
    if (const auto slices = slicesOf(facts))
        std::ranges::transform(*slices, result.begin(), &AxisSlice::length);
    return {result};
}

Shapes splitShape(const NodeFacts &facts)
{
    Shapes parts(facts.node.outputs.size(), *facts.shape(0));
    const auto axis = axisIndex(facts.node.integer("axis", 0), parts[0].size());
    if (!axis || facts.node.attribute("split"))
        return {};
    const Dim size = parts[0][*axis];
    const auto count = std::ssize(parts);
    Shape sizes(count, facts.opset < 18 ? floorDiv(size, count) : ceilDiv(size, count));
    if (facts.opset >= 18)
        sizes.back() = size - sizes[0] * (count - 1);
    if (facts.has(1))
        sizes = facts.inputs[1]->dims().value_or(Shape());
    sizes.resize(count);
    for (size_t i = 0; i < parts.size(); ++i)
        parts[i][*axis] = sizes[i];
    return parts;
}

Shapes tileShape(const NodeFacts &facts)
{
    Shape result = *facts.shape(0);
    const auto repeats = facts.inputs[1]->dims();
    if (!repeats || repeats->size() != result.size() || facts.opset < 6)
        return {};
    std::ranges::transform(result, *repeats, result.begin(), std::multiplies());
    return {result};
}

Shapes padShape(const NodeFacts &facts)
{
    Shape result = *facts.shape(0);
    const auto listed = facts.node.attributeOr("pads", Attribute::Ints());
    const auto pads = facts.has(1) ? facts.inputs[1]->dims() : Shape(listed.begin(), listed.end());
    const auto axes = facts.list("axes", 3, firstIntegers(result.size()));
    if (!pads || !axes || pads->size() != 2 * axes->size())
        return {Shape(result.size())};
    for (size_t i = 0; i < axes->size(); ++i) {
        if (const auto axis = axisIndex((*axes)[i], result.size()))
            result[*axis] = result[*axis] + (*pads)[i] + (*pads)[i + axes->size()];
    }
    return {result};
}

Shapes topKShape(const NodeFacts &facts)
{
    Shape result = *facts.shape(0);
    const auto axis = axisIndex(facts.node.integer("axis", -1), result.size());
    if (!axis || !facts.has(1))
        return {};
    const auto k = facts.inputs[1]->dims();
    result[*axis] = k && k->size() == 1 ? k->front() : Dim();
    return {result, result};
}

ShapeRule shapeRuleFor(const Node &node)
{
    static const ShapeRules rules = [] {
        ShapeRules all{
            {"Concat", concatShape},
            {"ConstantOfShape", constantOfShapeShape},
            {"Expand", expandShape},
            {"Flatten", flattenShape},
            {"GroupNormalization", firstInputShape},
            {"MatMul", matMulShape},
            {"MeanVarianceNormalization", firstInputShape},
            {"Pad", padShape},
            {"Range", rangeShape},
            {"Reshape", reshapeShape},
            {"Slice", sliceShape},
            {"Split", splitShape},
            {"Squeeze", squeezeShape},
            {"Tile", tileShape},
            {"TopK", topKShape},
            {"Unsqueeze", unsqueezeShape},
        };
        addWindowShapeRules(all);
        return all;
    }();
    if (isBroadcasting(node))
        return elementwiseShape;
    const auto found = rules.find(node.op);
    return found == rules.end() || !isStandardDomain(node.domain) ? nullptr : found->second;
}

/// ONNX's inference of these differs from a run: it keeps a window that starts in the padding,
/// skips axes that are unsorted or negative in old opsets, and clamps a backward Slice otherwise.
bool isMisjudgedByOnnx(const Node &node)
{
    static const std::set<std::string> ops{"AveragePool", "ConvTranspose", "LpPool",   "MaxPool",
                                           "Slice",       "Squeeze",       "Unsqueeze"};
    return ops.contains(node.op);
}

/// ONNX's inference never looks at the channels, and every runtime does.
Result<> checkConvChannels(const NodeFacts &facts)
{
    const Shape *data = facts.shape(0);
    const Shape *weights = facts.shape(1);
    if (!facts.node.is("Conv") || !data || !weights || data->size() < 2 || weights->size() < 2)
        return {};
    const std::optional<int64_t> given = (*data)[1].number();
    const std::optional<int64_t> taken = ((*weights)[1] * facts.node.integer("group", 1)).number();
    if (!given || !taken || given == taken)
        return {};
    return failure(Tr::tr("Conv gets %1 channels, but its weights and “group” are for %2.")
                       .arg(*given)
                       .arg(*taken));
}

/// ONNX does not compare the inner dimensions of a Gemm.
Result<> checkGemm(const NodeFacts &facts)
{
    const auto inner = innerSizes(facts);
    if (!inner || !inner->first.number() || !inner->second.number()
        || inner->first == inner->second)
        return {};
    return failure(
        Tr::tr("Gemm cannot multiply [%1] by [%2]: the inner dimensions differ.")
            .arg(display(shapeText(*facts.shape(0))), display(shapeText(*facts.shape(1)))));
}

/// ONNX lets a Reshape pass that changes the number of elements.
Result<> checkReshape(const NodeFacts &facts, const ValueType &output)
{
    if (!facts.node.is("Reshape") || !facts.shape(0) || !output.shape)
        return {};
    const auto before = elementCount(*facts.shape(0)).number();
    const auto after = elementCount(*output.shape).number();
    if (!before || !after || before == after)
        return {};
    return failure(
        Tr::tr("Reshape cannot turn [%1] into [%2]: the element counts differ.")
            .arg(display(shapeText(*facts.shape(0))), display(shapeText(*output.shape))));
}

} // namespace

Shape broadcast(const Shape &a, const Shape &b)
{
    if (a.size() < b.size())
        return broadcast(b, a);
    Shape result = a;
    std::transform(b.rbegin(), b.rend(), a.rbegin(), result.rbegin(), broadcastSize);
    return result;
}

std::optional<size_t> freeAxis(const Shape &target)
{
    const auto found =
        std::ranges::find_if(target, [](const Dim &dim) { return provablyAtMost(dim, -1); });
    return found == target.end() ? std::nullopt : std::optional(size_t(found - target.begin()));
}

std::optional<std::pair<Dim, Dim>> innerSizes(const NodeFacts &product)
{
    const Shape *a = product.shape(0);
    const Shape *b = product.shape(1);
    if (!a || !b || a->size() < 2 || b->size() < 2)
        return std::nullopt;
    return std::pair((*a)[a->size() - (product.node.integer("transA", 0) != 0 ? 2 : 1)],
                     (*b)[b->size() - (product.node.integer("transB", 0) != 0 ? 1 : 2)]);
}

Result<> refineShapes(const NodeFacts &facts, std::vector<ValueType> &outputs)
{
    if (facts.node.is("Gemm"))
        return checkGemm(facts);
    if (const Result<> channels = checkConvChannels(facts); !channels)
        return channels;
    const ShapeRule rule = shapeRuleFor(facts.node);
    if (!rule || (!facts.shape(0) && rule != reshapeShape) || !outputs[0].isTensor())
        return {};
    if (isMisjudgedByOnnx(facts.node)) {
        for (ValueType &output : outputs)
            output.shape.reset();
    }
    const Shapes shapes = rule(facts);
    for (size_t i = 0; i < std::min(shapes.size(), outputs.size()); ++i) {
        Shape &known =
            outputs[i].shape ? *outputs[i].shape : outputs[i].shape.emplace(shapes[i].size());
        if (known.size() != shapes[i].size())
            continue;
        for (size_t axis = 0; axis < known.size(); ++axis) {
            const Dim &dim = shapes[i][axis];
            if (!known[axis].number() && dim.isKnown() && dim.number().value_or(0) >= 0)
                known[axis] = dim;
        }
    }
    return checkReshape(facts, outputs[0]);
}

} // namespace opmend
