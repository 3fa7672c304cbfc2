#include "newerchanges.h"

#include "core/model/nodeediting.h"

namespace opmend {
namespace {

/// 16-bit floats are computed in float32.
ValueId inFullPrecision(Builder &b, ValueId x)
{
    return elementBits(b.element(x)) < 32 ? b.cast(x, ElementType::Float) : x;
}

bool hasWindow(const Rewriter &, const Node &node)
{
    return node.integer("left_window_size", -1) >= 0 || node.integer("right_window_size", -1) >= 0;
}

/// For each query and key: the key's position less the query's.
ValueId keyDistances(Builder &b, const Node &attention)
{
    const auto length = [&](size_t input) {
        return b.squeeze(b.dims(attention.input(input), {b.rank(attention.input(input)) - 2}), {0});
    };
    const auto positions = [&](ValueId count) {
        return b.op("Range", {b.integer(0), count, b.integer(1)});
    };
    const ValueId past = attention.input(4) ? length(4) : ValueId();
    ValueId offset = past;
    if (!past && attention.input(6))
        offset = b.unsqueeze(b.sub(attention.input(6), length(0)), {1, 2, 3});
    return b.sub(positions(b.add(length(1), past)),
                 b.add(b.unsqueeze(positions(length(0)), {1}), offset));
}

void windowAsMask(Builder &b, Node &node)
{
    const ValueId distances = keyDistances(b, node);
    ValueId isVisible;
    const auto require = [&](ValueId condition) {
        isVisible = isVisible ? b.op("And", {isVisible, condition}) : condition;
    };
    if (const int64_t left = node.integer("left_window_size", -1); left >= 0)
        require(b.op("GreaterOrEqual", {distances, b.integer(-left)}));
    if (const int64_t right = node.integer("right_window_size", -1); right >= 0)
        require(b.op("LessOrEqual", {distances, b.integer(right)}));
    removeAttribute(node, "left_window_size");
    removeAttribute(node, "right_window_size");

    const ValueId mask = node.input(3);
    if (mask && isInteger(b.element(mask)))
        refuse(Tr::tr("A mask of integers cannot hide a key."));
    if (mask && b.element(mask) != ElementType::Bool) {
        const ValueId hidden = b.number(-std::numeric_limits<double>::infinity(), mask);
        return setInput(node, 3, b.op("Where", {isVisible, mask, hidden}));
    }
    if (mask)
        require(mask);
    setInput(node, 3, isVisible);
}

bool floorsReals(const Rewriter &rewriter, const Node &node)
{
    return node.integer("fmod", 0) == 0 && !isInteger(rewriter.fact(node.input(0)).type.element);
}

Values flooredMod(Builder &b, Node &node)
{
    const ValueId divisor = node.input(1);
    const ValueId truncated = b.op("Mod", node.inputs, {{"fmod", 1}});
    const ValueId hasOtherSign =
        b.op("Less", {b.mul(truncated, b.op("Sign", {divisor})), b.number(0, truncated)});
    return {b.op("Where", {hasOtherSign, b.add(truncated, divisor), truncated})};
}

bool truncatesIntegers(const Rewriter &rewriter, const Node &node)
{
    return node.integer("fmod", 0) != 0 && isInteger(rewriter.fact(node.input(0)).type.element);
}

/// Opsets 13 to 27 keep `fmod` for floats.
Values integerModWithoutFmod(Builder &b, Node &node)
{
    const ElementType type = b.element(node.input(0));
    if (b.opset() < 13 || b.opset() > 27)
        return {};
    if (!isSignedInteger(type)) {
        removeAttribute(node, "fmod");
        return {};
    }
    const ElementType wide = elementBits(type) < 32 ? ElementType::Int32 : type;
    const ValueId x = b.cast(node.input(0), wide);
    const ValueId y = b.cast(node.input(1), wide);
    return {b.cast(b.sub(x, b.mul(b.div(x, y), y)), type)};
}

bool ordersByChannel(const Rewriter &, const Node &node)
{
    return node.attributeOr("mode", std::string("DCR")) != "DCR";
}

Values spaceToDepthByChannel(Builder &b, Node &node)
{
    const int64_t channels = b.size(node.input(0), 1);
    const int64_t side = node.integer("blocksize", 1);
    const auto count = (Dim(channels) * side * side).number();
    constexpr int64_t mostChannels = 1 << 24;
    if (node.attributeOr("mode", std::string()) != "CRD" || !count || *count > mostChannels)
        refuse(Tr::tr("The node's inputs or attributes do not fit its operator."));
    Ints order(*count);
    for (int64_t i = 0; i < *count; ++i)
        order[i] = i % (side * side) * channels + i / (side * side);
    const ValueId byBlock = b.op("SpaceToDepth", node.inputs, {{"blocksize", side}});
    return {b.op("Gather", {byBlock, b.ints(order)}, {{"axis", 1}})};
}

Values swiGluAsProduct(Builder &b, Node &node)
{
    const ValueId gate = node.input(0);
    const ValueId sigmoid = b.op("Sigmoid", {b.times(gate, node.attributeOr("alpha", 1.0F))});
    return {b.mul(b.mul(gate, sigmoid), node.input(1))};
}

Values geGluAsProduct(Builder &b, Node &node)
{
    const ValueId gate = b.op("Gelu", {inFullPrecision(b, node.input(0))}, node.attributes);
    return {b.cast(b.mul(gate, inFullPrecision(b, node.input(1))), b.element(node.input(0)))};
}

/// exp(x) - 1 = tanh(x / 2) (exp(x) + 1), which does not cancel near 0.
Values expm1ThroughTanh(Builder &b, Node &node)
{
    const ValueId x = inFullPrecision(b, node.input(0));
    const ValueId result = b.mul(b.op("Tanh", {b.times(x, 0.5)}), b.plus(b.op("Exp", {x}), 1));
    return {b.cast(result, b.element(node.input(0)))};
}

/// Takes back what rounding 1 + x has added. That correction is NaN at -1 and at infinity.
Values log1pThroughLog(Builder &b, Node &node)
{
    const ValueId x = inFullPrecision(b, node.input(0));
    const ValueId sum = b.plus(x, 1);
    const ValueId plain = b.op("Log", {sum});
    const ValueId excess = b.div(b.sub(b.plus(sum, -1), x), sum);
    const ValueId result = b.op("Where", {b.op("IsNaN", {excess}), plain, b.sub(plain, excess)});
    return {b.cast(result, b.element(node.input(0)))};
}

Values groupedProductByLookup(Builder &b, Node &node)
{
    const ValueId groups = node.input(2);
    const ValueId weights =
        node.integer("transB", 0) != 0 ? b.transpose(node.input(1), {0, 2, 1}) : node.input(1);
    const ValueId products =
        b.op("MatMul", {b.unsqueeze(node.input(0), {1, 2}), b.op("Gather", {weights, groups})});
    return {b.add(b.squeeze(products, {2}),
                  node.input(3) ? b.op("Gather", {node.input(3), groups}) : ValueId())};
}

bool isGeneralGemm(const Rewriter &rewriter, const Node &node)
{
    const auto &shape = rewriter.fact(node.input(0)).type.shape;
    return !shape || shape->size() != 2 || (node.input(2) && node.attributeOr("beta", 1.0F) == 0);
}

Values gemmOfMatrices(Builder &b, Node &node)
{
    const float alpha = node.attributeOr("alpha", 1.0F);
    const float beta = node.attributeOr("beta", 1.0F);
    // Not even a NaN in C counts then.
    if (beta == 0)
        setInput(node, 2, {});
    ValueId a = node.input(0);
    if (b.fact(a).type.shape && b.rank(a) == 2)
        return {};
    if (isInteger(b.element(a)) && (alpha != std::floor(alpha) || beta != std::floor(beta)))
        refuse(Tr::tr("Integers cannot be scaled by a fraction."));
    if (node.integer("transA", 0) != 0 && b.rank(a) > 1) {
        Ints swap = firstIntegers(b.rank(a));
        std::swap(swap[swap.size() - 2], swap.back());
        a = b.transpose(a, swap);
    }
    const ValueId weights =
        node.integer("transB", 0) != 0 ? b.transpose(node.input(1), {1, 0}) : node.input(1);
    return {b.add(b.times(b.op("MatMul", {a, weights}), alpha),
                  node.input(2) ? b.times(node.input(2), beta) : ValueId())};
}

bool hasNarrowIndices(const Rewriter &rewriter, const Node &node)
{
    return rewriter.fact(node.input(1)).type.element != ElementType::Int64;
}

bool takesMean(const Rewriter &, const Node &node)
{
    return node.attributeOr("reduction", std::string()) == "mean";
}

Values scatteredMeanAsSums(Builder &b, Node &node)
{
    if (!isFloatingPoint(b.element(node.input(0))))
        refuse(Tr::tr("The reduction “mean” of integers needs opset 29."));
    setAttribute(node, {"reduction", "add"});
    const ValueId indices = b.cast(node.input(1), ElementType::Int64);
    const ValueId data = inFullPrecision(b, node.input(0));
    const ValueId updates = inFullPrecision(b, node.input(2));
    const auto onesLike = [&](ValueId x) {
        return b.op("Expand", {b.number(1, x), b.op("Shape", {x})});
    };
    const ValueId sums = b.op(node.op, {data, indices, updates}, node.attributes);
    const ValueId counts =
        b.op(node.op, {onesLike(data), indices, onesLike(updates)}, node.attributes);
    return {b.cast(b.div(sums, counts), b.element(node.input(0)))};
}

constexpr float olderVarianceEpsilon = 1e-9F;

bool isNewerNormalization(const Rewriter &rewriter, const Node &node)
{
    const Ints axes = node.attributeOr("axes", Ints{0});
    return node.attributeOr("epsilon", olderVarianceEpsilon) != olderVarianceEpsilon || axes.empty()
           || std::ranges::min(axes) < 0
           || elementBits(rewriter.fact(node.input(0)).type.element) < 32;
}

Values normalizationByMeans(Builder &b, Node &node)
{
    const Ints axes = node.attributeOr("axes", Ints{0, 2, 3});
    const auto mean = [&](ValueId x) {
        return axes.empty() ? b.op("ReduceMean", {x}) : b.reduce("ReduceMean", x, axes);
    };
    const ValueId x = inFullPrecision(b, node.input(0));
    const ValueId centred = b.sub(x, mean(x));
    const ValueId spread = b.plus(b.op("Sqrt", {mean(b.mul(centred, centred))}),
                                  node.attributeOr("epsilon", olderVarianceEpsilon));
    return {b.cast(b.div(centred, spread), b.element(node.input(0)))};
}

constexpr float olderHammingAlpha = 25.0F / 46;
constexpr float olderHammingBeta = 21.0F / 46;

void spellOutHammingWeights(Builder &, Node &node)
{
    setAttribute(node, {"alpha", olderHammingAlpha});
    setAttribute(node, {"beta", olderHammingBeta});
}

/// alpha - beta cos(t) is a linear function of Hann's window, 0.5 - 0.5 cos(t).
Values hammingThroughHann(Builder &b, Node &node)
{
    const float alpha = node.attributeOr("alpha", 0.54F);
    const float beta = node.attributeOr("beta", 0.46F);
    removeAttribute(node, "alpha");
    removeAttribute(node, "beta");
    if (alpha == olderHammingAlpha && beta == olderHammingBeta)
        return {};
    const auto type = ElementType(node.integer("output_datatype", int64_t(ElementType::Float)));
    if (type != ElementType::Double)
        removeAttribute(node, "output_datatype");
    const ValueId hann = b.op("HannWindow", node.inputs, node.attributes);
    return {b.cast(b.plus(b.times(hann, 2.0 * beta), double(alpha) - beta), type)};
}

} // namespace

std::vector<OperatorChange> newerChanges()
{
    return {
        {{"Attention"}, 25, nullptr, editing<windowAsMask>, hasWindow},
        {{"Mod"}, 28, nullptr, flooredMod, floorsReals},
        {{"Mod"}, 28, nullptr, integerModWithoutFmod, truncatesIntegers},
        {{"Mod"}, 13, integerModWithoutFmod, nullptr, truncatesIntegers},
        {{"SpaceToDepth"}, 28, nullptr, spaceToDepthByChannel, ordersByChannel},
        {{"SwiGLU"}, 28, nullptr, swiGluAsProduct},
        {{"Expm1"}, 29, nullptr, expm1ThroughTanh},
        {{"GatherND", "ScatterND"},
         29,
         nullptr,
         editing<[](Builder &b, Node &node) {
             setInput(node, 1, b.cast(node.input(1), ElementType::Int64));
         }>,
         hasNarrowIndices},
        {{"GeGLU"}, 29, nullptr, geGluAsProduct},
        {{"Gemm"}, 29, nullptr, gemmOfMatrices, isGeneralGemm},
        {{"GroupedMatMul"}, 29, nullptr, groupedProductByLookup},
        {{"HammingWindow"}, 29, editing<spellOutHammingWeights>, hammingThroughHann},
        {{"Log1p"}, 29, nullptr, log1pThroughLog},
        {{"MeanVarianceNormalization"}, 29, nullptr, normalizationByMeans, isNewerNormalization},
        {{"ScatterElements", "ScatterND"}, 29, nullptr, scatteredMeanAsSums, takesMean},
    };
}

} // namespace opmend
