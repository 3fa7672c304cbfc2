#include "newerinference.h"

#include "core/base/refusal.h"
#include "core/io/elements.h"

#include <bit>

namespace opmend {
namespace {

using Operands = std::vector<Operand>;
using Types = std::vector<ValueType>;

/// Unknown sizes stand in for an unknown rank.
Shape shapeOfRank(const Operand &operand, size_t rank)
{
    Shape shape = operand.type.shape.value_or(Shape(rank));
    if (shape.size() != rank)
        refuse(Tr::tr("%1 must have rank %2").arg(display(operand.type.text())).arg(rank));
    return shape;
}

Dim agreed(const Dim &a, const Dim &b)
{
    if (a.number() && b.number() && a != b)
        refuse(Tr::tr("The sizes %1 and %2 must be equal").arg(*a.number()).arg(*b.number()));
    return b.number() || !a.isKnown() ? b : a;
}

Dim &dimAt(Shape &shape, int64_t axis)
{
    if (axis < -std::ssize(shape) || axis >= std::ssize(shape))
        refuse(Tr::tr("There is no axis %1").arg(axis));
    return shape[axis < 0 ? axis + std::ssize(shape) : axis];
}

Types likeInput(const Node &, const Operands &in)
{
    return {in[0].type};
}

Types cumulativeTypes(const Node &node, const Operands &in)
{
    ValueType type = in[0].type;
    if (type.shape)
        dimAt(*type.shape, node.integer("axis", 0));
    return {type};
}

Types gatedTypes(const Node &node, const Operands &in)
{
    if (const auto mode = node.attributeOr("approximate", std::string("none"));
        mode != "none" && mode != "tanh")
        refuse(Tr::tr("There is no approximation “%1”").arg(display(mode)));
    if (!in[0].type.shape)
        return {in[1].type};
    Shape shape = shapeOfRank(in[1], in[0].type.shape->size());
    std::ranges::transform(*in[0].type.shape, shape, shape.begin(), agreed);
    return {ValueType::tensor(in[0].type.element, shape)};
}

ElementType namedElement(const Node &node, const char *attribute, ElementType fallback)
{
    const int64_t number = node.integer(attribute, int64_t(fallback));
    if (number != int32_t(number) || !isDefined(ElementType(number)))
        refuse(Tr::tr("%1 is not an element type").arg(number));
    return ElementType(number);
}

Types castTypes(const Node &node, const Operands &in)
{
    return {ValueType::tensor(namedElement(node, "to", {}), in[0].type.shape)};
}

Types quantizedTypes(const Node &node, const Operands &in)
{
    ElementType element = node.input(2) ? in[2].type.element : ElementType::UInt8;
    if (node.integer("output_dtype", 0) != 0)
        element = namedElement(node, "output_dtype", {});
    if (node.input(2) && element != in[2].type.element)
        refuse(Tr::tr("output_dtype must be the type of the zero point"));
    return {ValueType::tensor(element, in[0].type.shape)};
}

Types gemmTypes(const Node &node, const Operands &in)
{
    Shape weights = shapeOfRank(in[1], 2);
    if (node.integer("transB", 0) != 0)
        std::swap(weights[0], weights[1]);
    ValueType type = in[0].type;
    if (!type.shape)
        return {type};
    Shape &shape = *type.shape;
    if (node.integer("transA", 0) != 0 && shape.size() > 1)
        std::swap(dimAt(shape, -1), dimAt(shape, -2));
    agreed(dimAt(shape, -1), weights[0]);
    shape.back() = weights[1];
    return {type};
}

Types groupedProductTypes(const Node &node, const Operands &in)
{
    const Shape rows = shapeOfRank(in[0], 2);
    Shape weights = shapeOfRank(in[1], 3);
    const Shape groups = shapeOfRank(in[2], 2);
    if (node.integer("transB", 0) != 0)
        std::swap(weights[1], weights[2]);
    agreed(rows[1], weights[1]);
    const Shape bias = node.input(3) ? shapeOfRank(in[3], 2) : Shape(2);
    agreed(weights[0], bias[0]);
    return {ValueType::tensor(in[0].type.element, Shape{agreed(rows[0], groups[0]), groups[1],
                                                        agreed(weights[2], bias[1])})};
}

/// How many words hold `count` codes.
Dim packedLength(const Node &node, const Dim &count, ElementType word)
{
    int64_t bits = node.integer("bits", 0);
    const int64_t radix = node.integer("radix", 0);
    const int64_t group = node.integer("group_size", 1);
    const bool isGrouped = node.attribute("radix") && node.attribute("group_size");
    const bool isPlain = !node.attribute("radix") && !node.attribute("group_size");
    if (isGrouped && !node.attribute("bits") && radix >= 2 && radix <= 256 && group >= 1) {
        Dim codes = 1;
        for (int64_t i = 0; i < group && codes.isKnown(); ++i)
            codes = codes * radix;
        if (!codes.number())
            refuse(Tr::tr("A group must fit into 63 bits"));
        bits = int64_t(std::bit_width(uint64_t(*codes.number() - 1)));
    } else if (!isPlain || bits < 1 || bits > 8) {
        refuse(
            Tr::tr("It needs either bits from 1 to 8, or a radix from 2 to 256 and a group_size"));
    }
    return ceilDiv(ceilDiv(count, group) * bits, elementBits(word));
}

Types packedTypes(const Node &node, const Operands &in)
{
    ValueType type =
        ValueType::tensor(namedElement(node, "output_type", ElementType::UInt8), in[0].type.shape);
    if (type.shape) {
        Dim &length = dimAt(*type.shape, node.integer("axis", -1));
        length = packedLength(node, length, type.element);
    }
    return {type};
}

Types unpackedTypes(const Node &node, const Operands &in)
{
    shapeOfRank(in[1], 0);
    Dim count;
    if (in[1].data)
        count = orRefuse(readElements(*in[1].data)).integer(0);
    if (count.number().value_or(0) < 0)
        refuse(Tr::tr("The count must not be negative"));
    ValueType type = ValueType::tensor(ElementType::UInt8, in[0].type.shape);
    if (type.shape) {
        Dim &length = dimAt(*type.shape, node.integer("axis", -1));
        agreed(length, packedLength(node, count, in[0].type.element));
        length = count;
    }
    return {type};
}

Types dequantizedBlockTypes(const Node &node, const Operands &in)
{
    shapeOfRank(in[0], 1);
    const auto sizes = node.attributeOr("shape", Attribute::Ints());
    if (sizes.empty() || std::ranges::min(sizes) < 0)
        refuse(Tr::tr("The shape needs at least one size, and none that is negative"));
    return {ValueType::tensor(namedElement(node, "output_dtype", ElementType::Float),
                              Shape(sizes.begin(), sizes.end()))};
}

Types causalConvTypes(const Node &node, const Operands &in)
{
    Shape state = shapeOfRank(in[0], 3);
    const Shape weights = shapeOfRank(in[1], 3);
    const int64_t dilation = node.integer("dilation", 1);
    if (dilation < 1)
        refuse(Tr::tr("The dilation must be positive"));
    state[1] = agreed(state[1], weights[0]);
    state[2] =
        agreed((weights[2] - 1) * dilation, node.input(3) ? shapeOfRank(in[3], 3)[2] : Dim());
    return {in[0].type, ValueType::tensor(in[0].type.element, state)};
}

Types linearAttentionTypes(const Node &node, const Operands &in)
{
    const Shape query = shapeOfRank(in[0], 3);
    const int64_t queryHeads = node.integer("q_num_heads", 1);
    const int64_t keyHeads = node.integer("kv_num_heads", 1);
    const int64_t given = node.integer("v_num_heads", 0);
    const int64_t valueHeads = given == 0 ? keyHeads : given;
    if (given < 0 || queryHeads % keyHeads != 0 || valueHeads % keyHeads != 0
        || (given > 0 && queryHeads != keyHeads))
        refuse(Tr::tr("The numbers of heads do not fit each other"));
    const Dim keyWidth = floorDiv(query[2], queryHeads);
    const Dim valueWidth = floorDiv(shapeOfRank(in[2], 3)[2], valueHeads);
    const ElementType state = in[node.input(3) ? 3 : 0].type.element;
    return {ValueType::tensor(in[0].type.element,
                              Shape{query[0], query[1], valueWidth * std::max(queryHeads, given)}),
            ValueType::tensor(state, Shape{query[0], valueHeads, keyWidth, valueWidth}),
            ValueType::tensor(state, Shape{query[0], query[1], valueHeads, keyWidth, valueWidth})};
}

} // namespace

std::vector<ValueType> newerOutputTypes(const Node &node, const std::vector<Operand> &operands)
{
    static const std::map<std::string, Types (*)(const Node &, const Operands &)> rules{
        {"Cast", castTypes},
        {"CausalConvWithState", causalConvTypes},
        {"DequantizePacked", dequantizedBlockTypes},
        {"Expm1", likeInput},
        {"GeGLU", gatedTypes},
        {"Gemm", gemmTypes},
        {"GroupedMatMul", groupedProductTypes},
        {"LinearAttention", linearAttentionTypes},
        {"Log1p", likeInput},
        {"LogCumSumExp", cumulativeTypes},
        {"MeanVarianceNormalization", likeInput},
        {"Pack", packedTypes},
        {"QuantizeLinear", quantizedTypes},
        {"SwiGLU", gatedTypes},
        {"Unpack", unpackedTypes},
    };
    const auto found = rules.find(node.op);
    return found == rules.end() ? Types() : found->second(node, operands);
}

} // namespace opmend
