#include "fallbackchanges.h"

#include "core/model/nodeediting.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/decompose/padding.h"
#include "core/rewrite/rules/decompose/recurrent.h"
#include "core/rewrite/rules/decompose/resizing.h"
#include "core/rewrite/rules/decompose/scatters.h"

#include <cmath>

namespace opmend {
namespace {

ElementType firstOperandType(const Rewriter &rewriter, const Node &node)
{
    return rewriter.fact(node.input(0)).type.element;
}

bool takesNarrowIntegers(const Rewriter &rewriter, const Node &node)
{
    const ElementType type = firstOperandType(rewriter, node);
    return isInteger(type) && elementBits(type) < 32;
}

template<ElementType type>
bool takesType(const Rewriter &rewriter, const Node &node)
{
    return firstOperandType(rewriter, node) == type;
}

/// Computes in a type that holds every value of the node's own.
template<ElementType wide>
Values inWiderType(Builder &b, Node &node)
{
    const ElementType type = b.element(node.input(0));
    for (ValueId &input : node.inputs) {
        if (input && b.fact(input).type.element == type)
            input = b.cast(input, wide);
    }
    Values results = b.ops(node.op, node.inputs, node.outputs.size(), node.attributes);
    if (b.element(results[0]) == wide)
        results[0] = b.cast(results[0], type);
    return results;
}

bool mixesTypesInPower(const Rewriter &rewriter, const Node &node)
{
    const ElementType base = firstOperandType(rewriter, node);
    const ElementType exponent = rewriter.fact(node.input(1)).type.element;
    return isDefined(base) && isDefined(exponent) && (base != exponent || isInteger(base));
}

Values powerOfOneType(Builder &b, Node &node)
{
    const ElementType type = b.element(node.input(0));
    const std::optional<double> exponent = b.uniformValue(node.input(1));
    // Its decomposition into products is exact for every integer.
    if (isInteger(type) && b.fact(node.input(1)).type.shape
        && elementCount(b.shape(node.input(1))) == 1 && exponent >= 1 && exponent <= 8
        && exponent == std::floor(*exponent))
        return {};
    const ValueId base = isInteger(type) ? b.cast(node.input(0), ElementType::Double)
                                         : atLeastFloat32(b, node.input(0));
    const ValueId power = exponent && b.fact(node.input(1)).type.shape == Shape()
                              ? b.number(*exponent, base)
                              : b.cast(node.input(1), b.element(base));
    return {b.cast(b.op("Pow", {base, power}), type)};
}

Values lastExtremeByReversing(Builder &b, Node &node)
{
    const ValueId x = node.input(0);
    const int64_t axis = b.axis(x, node.integer("axis", 0));
    removeAttribute(node, "select_last_index");
    const ValueId fromBack = b.op(node.op, {b.slice(x, axis, -1, INT32_MIN, -1)}, node.attributes);
    return {b.sub(b.plus(b.squeeze(b.dims(x, {axis}), {0}), -1), fromBack)};
}

bool resizesInNewerMode(const Rewriter &, const Node &node)
{
    return node.integer("antialias", 0) != 0
           || node.attributeOr("keep_aspect_ratio_policy", std::string("stretch")) != "stretch";
}

Values resizeInOlderMode(Builder &b, Node &node)
{
    const std::string coordinates =
        node.attributeOr("coordinate_transformation_mode", std::string("half_pixel"));
    const Values plain =
        resizeInModes(b, node, coordinates == "half_pixel_symmetric" ? "half_pixel" : coordinates,
                      node.attributeOr("nearest_mode", std::string("round_prefer_floor")));
    return plain.empty() ? resizeByGathers(b, node) : plain;
}

template<Values (*build)(Builder &, const Node &)>
Values building(Builder &b, Node &node)
{
    return build(b, node);
}

} // namespace

std::vector<OperatorChange> fallbackChanges()
{
    const auto inInt32 = inWiderType<ElementType::Int32>;
    const auto inFloat32 = inWiderType<ElementType::Float>;
    return {
        {{"Clip", "Max", "MaxPool", "Min", "ReduceMax", "ReduceMin"},
         12,
         nullptr,
         inFloat32,
         takesNarrowIntegers},
        {{"Pow"}, 12, nullptr, powerOfOneType, mixesTypesInPower},
        {{"ArgMax", "ArgMin"},
         12,
         nullptr,
         lastExtremeByReversing,
         [](const Rewriter &, const Node &node) {
             return node.integer("select_last_index", 0) != 0;
         }},
        {{"Add", "Div", "Mul", "Sub"}, 14, nullptr, inInt32, takesNarrowIntegers},
        {{"CumSum"}, 14, nullptr, inFloat32, takesType<ElementType::Float16>},
        {{"GRU", "LSTM", "RNN"},
         14,
         nullptr,
         building<timeMajorLayer>,
         [](const Rewriter &, const Node &node) { return node.integer("layout", 0) != 0; }},
        {{"ScatterElements", "ScatterND"},
         18,
         nullptr,
         building<scatterByReading>,
         [](const Rewriter &, const Node &node) {
             const std::string reduction = node.attributeOr("reduction", std::string());
             return reduction == "max" || reduction == "min";
         }},
        {{"Resize"}, 18, nullptr, resizeInOlderMode, resizesInNewerMode},
        {{"Resize"},
         19,
         nullptr,
         resizeInOlderMode,
         [](const Rewriter &, const Node &node) {
             return node.attributeOr("coordinate_transformation_mode", std::string())
                    == "half_pixel_symmetric";
         }},
        {{"Pad"},
         19,
         nullptr,
         building<padByConcat>,
         [](const Rewriter &, const Node &node) {
             return node.attributeOr("mode", std::string()) == "wrap";
         }},
        {{"IsInf"}, 20, nullptr, inFloat32, takesType<ElementType::Float16>},
        {{"ReduceMax", "ReduceMin"}, 20, nullptr, inInt32, takesType<ElementType::Bool>},
    };
}

} // namespace opmend
