#include "fusions.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/engine/patternrule.h"

#include <cmath>
#include <numbers>

namespace opmend {
namespace {

bool isNear(std::optional<double> value, double wanted)
{
    return value && std::abs(*value - wanted) <= 1e-4 * std::abs(wanted);
}

/// The value of a constant that is one number and, by broadcasting, adds no axis to `operand`.
std::optional<double> numberBeside(const Builder &b, ValueId id, ValueId operand)
{
    const std::optional<double> value = b.uniformValue(id);
    const bool isSingle = value && elementCount(b.shape(id)) == 1
                          && (b.rank(id) == 0 || b.rank(id) <= b.rank(operand));
    return isSingle ? value : std::nullopt;
}

void expectOpset(const Builder &b, int opset)
{
    if (b.opset() < opset)
        refuse(Tr::tr("The fused operator needs opset %1.").arg(opset));
}

bool averagesLastAxis(const Builder &b, const Node &mean)
{
    const auto axes = b.rewriter().nodeFacts(mean).list("axes", 1);
    return isSelfContained(b.model(), mean) && axes && axes->size() == 1
           && mean.integer("keepdims", 1) != 0
           && (axes->front() == -1 || axes->front() == b.rank(mean.output(0)) - 1);
}

/// centred / sqrt(mean(centred²) + epsilon), which both normalizations end with.
QStringList scalingToUnitVariance()
{
    return {"squares = Pow|Mul(centred, power)", "variance = ReduceMean(squares)",
            "shifted = Add(variance, epsilon)", "deviation = Sqrt(shifted)",
            "y = Div(centred, deviation)"};
}

bool scalesToUnitVariance(const Builder &b, const Matched &m)
{
    const bool isSquare = m.node("squares").is("Pow")
                              ? numberBeside(b, m["power"], m["centred"]) == 2
                              : m["power"] == m["centred"];
    return isSquare && numberBeside(b, m["epsilon"], m["centred"])
           && averagesLastAxis(b, m.node("variance"));
}

Values fusedNormalization(Builder &b, const Matched &m, const char *op, ValueId x)
{
    const int64_t width = b.size(m["centred"], -1);
    const ValueId ones =
        b.constant(b.element(m["centred"]), {width}, std::vector<double>(width, 1));
    return {b.op(op, {x, ones}, {{"epsilon", float(*b.uniformValue(m["epsilon"]))}})};
}

PatternForm layerNormalizationForm()
{
    return {
        .pattern =
            QStringList{"mean = ReduceMean(x)", "centred = Sub(x, mean)"} + scalingToUnitVariance(),
        .check =
            [](const Builder &b, const Matched &m) {
                return scalesToUnitVariance(b, m) && averagesLastAxis(b, m.node("mean"));
            },
        .replace =
            [](Builder &b, const Matched &m) {
                expectOpset(b, 17);
                return fusedNormalization(b, m, "LayerNormalization", m["x"]);
            },
    };
}

PatternForm rmsNormalizationForm()
{
    return {
        .pattern = scalingToUnitVariance(),
        .check = scalesToUnitVariance,
        .replace =
            [](Builder &b, const Matched &m) {
                expectOpset(b, 23);
                return fusedNormalization(b, m, "RMSNormalization", m["centred"]);
            },
    };
}

PatternForm geluForm()
{
    return {
        .pattern = {"scaled = Div(x, root)", "erf = Erf(scaled)", "gate = Add(erf, one)",
                    "product = Mul(x, gate)", "y = Mul(product, half)"},
        .check =
            [](const Builder &b, const Matched &m) {
                return isNear(numberBeside(b, m["root"], m["x"]), std::numbers::sqrt2)
                       && numberBeside(b, m["one"], m["x"]) == 1
                       && numberBeside(b, m["half"], m["x"]) == 0.5;
            },
        .replace =
            [](Builder &b, const Matched &m) {
                expectOpset(b, 20);
                return Values{b.op("Gelu", {m["x"]})};
            },
    };
}

PatternForm hardSwishForm()
{
    return {
        .pattern = {"gate = HardSigmoid(x) if attr.beta == 0.5", "y = Mul(x, gate) if opset >= 14"},
        .check =
            [](const Builder &b, const Matched &m) {
                return isSelfContained(b.model(), m.node("gate"))
                       && isNear(m.node("gate").attributeOr("alpha", 0.2F), 1.0 / 6);
            },
        .replace = [](Builder &b, const Matched &m) { return Values{b.op("HardSwish", {m["x"]})}; },
    };
}

/// PyTorch's PixelShuffle.
PatternForm pixelShuffleForm()
{
    return {
        .pattern = {"blocks = Reshape(image, _)", "moved = Transpose(blocks)",
                    "y = Reshape(moved, _)"},
        .check =
            [](const Builder &b, const Matched &m) {
                return m.node("moved").attributeOr("perm", Ints()) == Ints{0, 1, 4, 2, 5, 3}
                       && b.rank(m["image"]) == 4;
            },
        .replace =
            [](Builder &b, const Matched &m) {
                const Shape image = b.shape(m["image"]);
                const int64_t block = b.size(m["blocks"], 2);
                const ValueId shuffled =
                    b.op("DepthToSpace", {m["image"]}, {{"blocksize", block}, {"mode", "CRD"}});
                const Shape blocks{image[0], b.shape(shuffled)[1], block, block, image[2],
                                   image[3]};
                const bool isSame =
                    b.shape(m["blocks"]) == blocks && hasSameShape(b, shuffled, m["y"]);
                return isSame ? Values{shuffled} : Values();
            },
    };
}

} // namespace

Rules fusionRules()
{
    return {
        Rule{.id = "fuse-normalization",
             .title = Phrase::tr("Fuse into LayerNormalization or RMSNormalization"),
             .ops = {"Div"},
             .replace = matching({layerNormalizationForm(), rmsNormalizationForm()}),
             .repairs = operatorFaults()},
        Rule{.id = "fuse-gelu",
             .title = Phrase::tr("Fuse into Gelu"),
             .ops = {"Mul"},
             .replace = matching({geluForm()}),
             .repairs = operatorFaults()},
        Rule{.id = "fuse-hardswish",
             .title = Phrase::tr("Fuse into HardSwish"),
             .ops = {"Mul"},
             .replace = matching({hardSwishForm()}),
             .repairs = operatorFaults()},
        Rule{.id = "fuse-pixel-shuffle",
             .title = Phrase::tr("Fuse into DepthToSpace"),
             .ops = {"Reshape"},
             .replace = matching({pixelShuffleForm()}),
             .repairs = operatorFaults()},
    };
}

} // namespace opmend
