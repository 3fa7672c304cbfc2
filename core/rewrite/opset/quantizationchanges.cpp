#include "quantizationchanges.h"

#include "core/model/nodeediting.h"

namespace opmend {
namespace {

bool mayBePerAxis(const Rewriter &rewriter, const Node &node)
{
    const auto isScalar = [&](ValueId id) {
        return !id || rewriter.fact(id).type.shape == Shape();
    };
    return node.attribute("axis") || !isScalar(node.input(1)) || !isScalar(node.input(2));
}

/// Empty unless one number stands for all of a scale or zero point.
ValueId asOneNumber(Builder &b, ValueId id)
{
    if (b.rank(id) == 0)
        return id;
    if (const auto value = b.uniformValue(id))
        return b.number(*value, id);
    return elementCount(b.shape(id)) == 1 ? b.reshape(id, {}) : ValueId();
}

/// Before opset 13, scale and zero point are scalars, so those of an axis become arithmetic.
Values quantizePerTensor(Builder &b, Node &node)
{
    if (node.integer("block_size", 0) != 0)
        refuse(Tr::tr("Quantization by blocks needs opset 21."));
    const int64_t axis = node.integer("axis", 1);
    removeAttribute(node, "axis");
    const ValueId x = node.input(0);
    const ValueId scale = node.input(1);
    const ValueId zero = node.input(2);
    const ValueId oneScale = asOneNumber(b, scale);
    const ValueId oneZero = zero ? asOneNumber(b, zero) : ValueId();
    if (oneScale && (oneZero || !zero)) {
        setInput(node, 1, oneScale);
        setInput(node, 2, oneZero);
        return {};
    }
    if (b.element(scale) != ElementType::Float || node.integer("output_dtype", 0) != 0
        || node.integer("precision", 0) != 0)
        refuse(Tr::tr("Before opset 19, quantization works only in float32."));

    Ints alongAxis(b.rank(x) - b.axis(x, axis), 1);
    alongAxis.front() = -1;
    const auto real = [&](ValueId id) { return b.cast(id, ElementType::Float); };
    const auto aligned = [&](ValueId id) { return b.reshape(real(id), alongAxis); };
    if (node.is("DequantizeLinear"))
        return {b.mul(zero ? b.sub(real(x), aligned(zero)) : real(x), aligned(scale))};
    const ValueId steps = b.div(real(x), aligned(scale));
    if (oneZero || !zero)
        return {b.op(node.op, {steps, b.number(1, steps), oneZero})};
    // Ties go to the even number before the zero point is added.
    return {b.op(node.op, {b.add(b.op("Round", {steps}), aligned(zero)), b.number(1, steps),
                           b.number(0, zero)})};
}

void outputTypeToZeroPoint(Builder &b, Node &node)
{
    const auto type = ElementType(node.integer("output_dtype", 0));
    removeAttribute(node, "output_dtype");
    if (node.input(2) || type == ElementType::Undefined || type == ElementType::UInt8)
        return;
    const ValueId scale = node.input(1);
    if (b.rank(scale) > 1)
        refuse(Tr::tr("Quantization by blocks needs opset 21."));
    const Ints dims = b.rank(scale) == 0 ? Ints() : Ints{b.size(scale, 0)};
    setInput(node, 2, b.constant(type, dims, std::vector<double>(dims.empty() ? 1 : dims[0])));
}

void dropTypeOfScale(Builder &b, Node &node)
{
    const char *name = node.is("QuantizeLinear") ? "precision" : "output_dtype";
    if (node.integer(name, 0) == int64_t(b.fact(node.input(1)).type.element))
        removeAttribute(node, name);
}

ElementType castTarget(const Rewriter &rewriter, const Node &node)
{
    return node.is("Cast") ? ElementType(node.integer("to", 0))
                           : rewriter.fact(node.input(1)).type.element;
}

/// Before opset 24, infinity is specified to become NaN in the 8-bit floats without a negative
/// zero. ONNX Runtime saturates it at every opset, so going up changes nothing.
bool saturatesInfinity(const Rewriter &rewriter, const Node &node)
{
    const ElementType from = rewriter.fact(node.input(0)).type.element;
    const ElementType to = castTarget(rewriter, node);
    const bool hasInfinity = !isDefined(from) || from == ElementType::Float8E5M2
                             || (isFloatingPoint(from) && elementBits(from) >= 16);
    return hasInfinity && node.integer("saturate", 1) != 0
           && (to == ElementType::Float8E4M3FNUZ || to == ElementType::Float8E5M2FNUZ);
}

void infinityToLargest(Builder &b, Node &node)
{
    const ValueId x = node.input(0);
    const double largest =
        castTarget(b.rewriter(), node) == ElementType::Float8E4M3FNUZ ? 240 : 57344;
    setInput(node, 0, b.op("Clip", {x, b.number(-largest, x), b.number(largest, x)}));
}

} // namespace

std::vector<OperatorChange> quantizationChanges()
{
    // `saturate` and `round_mode` only matter for types that came with them.
    return {
        {{"DequantizeLinear", "QuantizeLinear"}, 13, nullptr, quantizePerTensor, mayBePerAxis},
        {{"Cast", "CastLike", "QuantizeLinear"},
         19,
         nullptr,
         editing<[](Builder &, Node &node) { removeAttribute(node, "saturate"); }>,
         [](const Rewriter &, const Node &node) { return node.attribute("saturate") != nullptr; }},
        {{"QuantizeLinear"},
         21,
         nullptr,
         editing<outputTypeToZeroPoint>,
         [](const Rewriter &, const Node &node) { return node.integer("output_dtype", 0) != 0; }},
        {{"DequantizeLinear", "QuantizeLinear"},
         23,
         nullptr,
         editing<dropTypeOfScale>,
         [](const Rewriter &, const Node &node) {
             return node.attribute("precision") || node.attribute("output_dtype");
         }},
        {{"Cast", "CastLike"},
         24,
         nullptr,
         editing<[](Builder &, Node &node) { removeAttribute(node, "round_mode"); }>,
         [](const Rewriter &, const Node &node) {
             return node.attribute("round_mode") != nullptr;
         }},
        {{"Cast", "CastLike"}, 24, nullptr, editing<infinityToLargest>, saturatesInfinity},
    };
}

} // namespace opmend
