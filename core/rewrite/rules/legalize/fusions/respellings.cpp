#include "respellings.h"

#include "core/rewrite/rules/decompose/activations.h"
#include "core/rewrite/rules/legalize/patternpass.h"
#include "spellings.h"

namespace opmend {
namespace {

using SpeltKind = Spelling::Kind;

int64_t opsetOfFused(SpeltKind kind)
{
    static const std::map<SpeltKind, int64_t> opsets{
        {SpeltKind::Gelu, 20},       {SpeltKind::TanhGelu, 20}, {SpeltKind::HardSwish, 14},
        {SpeltKind::HardSigmoid, 6}, {SpeltKind::Swish, 24},    {SpeltKind::Mish, 18},
        {SpeltKind::LayerNorm, 17},  {SpeltKind::RmsNorm, 23},  {SpeltKind::L2Norm, 1},
        {SpeltKind::GroupNorm, 21}};
    return opsets.at(kind);
}

bool isVarianceNorm(const Spelling &spelling)
{
    return spelling.kind == SpeltKind::LayerNorm || spelling.kind == SpeltKind::RmsNorm;
}

bool normalizesLastAxes(const Spelling &norm)
{
    return norm.axes.front() == -std::ssize(norm.axes);
}

bool isSpeltAsPyTorchDoes(const Spelling &spelling)
{
    static const std::multimap<SpeltKind, std::string> usual{
        {SpeltKind::Gelu, "x x # Div Erf # Add Mul # Mul"},
        {SpeltKind::TanhGelu, "x x x x x Mul Mul # Mul Add # Mul Tanh # Add Mul # Mul"},
        {SpeltKind::HardSwish, "x x HardSigmoid Mul"},
        {SpeltKind::HardSigmoid, "x HardSigmoid"},
        {SpeltKind::Swish, "x x Sigmoid Mul"},
        {SpeltKind::Swish, "x x # Mul Sigmoid Mul"},
        {SpeltKind::Mish, "x x Softplus Tanh Mul"},
        {SpeltKind::LayerNorm, "x x ReduceMean Sub ^ # Pow ReduceMean # Add Sqrt Div"},
        {SpeltKind::RmsNorm, "x x # Pow ReduceMean # Add Sqrt Div"},
        {SpeltKind::L2Norm, "x x ReduceL2 Div"},
        {SpeltKind::L2Norm, "x x ReduceL2 Clip Div"},
        {SpeltKind::GroupNorm, "x Reshape # # InstanceNormalization Reshape"}};
    const std::string affine =
        std::string(spelling.scale ? " # Mul" : "") + (spelling.bias ? " # Add" : "");
    const auto [first, last] = usual.equal_range(spelling.kind);
    return std::any_of(
        first, last, [&](const auto &entry) { return entry.second + affine == spelling.postfix; });
}

ValueId spelledOutNorm(Builder &b, const Spelling &norm, ValueId x, const Ints &axes)
{
    const ValueId centred =
        norm.kind == SpeltKind::LayerNorm ? b.sub(x, b.reduce("ReduceMean", x, axes)) : x;
    const ValueId variance = b.reduce("ReduceMean", b.op("Pow", {centred, b.number(2, x)}), axes);
    return b.div(centred, b.op("Sqrt", {b.add(variance, b.number(norm.epsilon, x))}));
}

/// The elements of a scale or bias, if it varies along all the normalized axes and no other.
std::optional<std::vector<double>> alongNormalizedAxes(const Builder &b, const Spelling &norm,
                                                       ValueId id)
{
    const Shape shape = b.shape(id);
    for (int64_t axis = -b.rank(norm.x); axis < 0; ++axis) {
        const Dim size = -axis <= std::ssize(shape) ? shape.end()[axis] : Dim(1);
        if (size
            != (std::ranges::count(norm.axes, axis) > 0 ? b.shape(norm.x).end()[axis] : Dim(1)))
            return std::nullopt;
    }
    return b.weights(id).reals();
}

/// Moves the normalized axes to the back, and takes the scale and the bias along where it can.
ValueId normOverLastAxes(Builder &b, const Spelling &norm, bool fuses)
{
    Ints order = firstIntegers(b.rank(norm.x));
    std::ranges::stable_partition(order, [&](int64_t axis) {
        return std::ranges::count(norm.axes, axis - b.rank(norm.x)) == 0;
    });
    Ints back(order.size());
    for (size_t i = 0; i < order.size(); ++i)
        back[order[i]] = int64_t(i);
    const ValueId x = b.transpose(norm.x, order);
    Ints axes;
    Ints dims;
    for (int64_t axis = -std::ssize(norm.axes); axis < 0; ++axis) {
        axes.push_back(axis);
        dims.push_back(b.size(x, axis));
    }
    const auto scales = norm.scale ? alongNormalizedAxes(b, norm, norm.scale) : std::nullopt;
    const auto biases = scales && norm.bias && norm.kind == SpeltKind::LayerNorm
                            ? alongNormalizedAxes(b, norm, norm.bias)
                            : std::nullopt;
    const auto count = size_t(*elementCount(Shape(dims.begin(), dims.end())).number());
    const ValueId scale = b.constant(b.element(x), dims, scales.value_or(std::vector(count, 1.0)));
    const ValueId bias = biases ? b.constant(b.element(x), dims, *biases) : ValueId();
    const ValueId y =
        fuses ? b.op(norm.kind == SpeltKind::LayerNorm ? "LayerNormalization" : "RMSNormalization",
                     {x, scale, bias}, {{"axis", axes.front()}, {"epsilon", float(norm.epsilon)}})
              : b.add(b.mul(spelledOutNorm(b, norm, x, axes), scales ? scale : ValueId()), bias);
    return b.add(b.mul(b.transpose(y, back), scales ? ValueId() : norm.scale),
                 biases ? ValueId() : norm.bias);
}

ValueId hardGate(Builder &b, ValueId x, double alpha, double beta)
{
    return b.op("HardSigmoid", {x}, {{"alpha", float(alpha)}, {"beta", float(beta)}});
}

ValueId fusedOperator(Builder &b, const Spelling &spelling)
{
    const ValueId x = spelling.x;
    if (b.opset() < opsetOfFused(spelling.kind))
        refuse(Tr::tr("The fused operator needs opset %1.").arg(opsetOfFused(spelling.kind)));
    switch (spelling.kind) {
    case SpeltKind::Gelu:
        return b.op("Gelu", {x});
    case SpeltKind::TanhGelu:
        return b.op("Gelu", {x}, {{"approximate", "tanh"}});
    case SpeltKind::HardSwish:
        return b.op("HardSwish", {x});
    case SpeltKind::HardSigmoid:
        return hardGate(b, x, spelling.alpha, spelling.beta);
    case SpeltKind::Swish:
        return b.op("Swish", {x}, {{"alpha", float(spelling.alpha)}});
    case SpeltKind::Mish:
        return b.op("Mish", {x});
    case SpeltKind::L2Norm:
        return b.op("LpNormalization", {x},
                    {{"axis", b.axis(x, spelling.axes[0])}, {"p", int64_t(2)}});
    case SpeltKind::GroupNorm: {
        const auto channels = [&](double value) {
            return b.constant(b.element(x), {b.size(x, 1)}, std::vector(b.size(x, 1), value));
        };
        return b.op("GroupNormalization", {x, channels(1), channels(0)},
                    {{"epsilon", float(spelling.epsilon)}, {"num_groups", spelling.groups}});
    }
    default:
        return normOverLastAxes(b, spelling, true);
    }
}

ValueId usualSpelling(Builder &b, const Spelling &spelling)
{
    const ValueId x = spelling.x;
    switch (spelling.kind) {
    case SpeltKind::Gelu:
    case SpeltKind::TanhGelu:
        return spelledOutGelu(b, x, spelling.kind == SpeltKind::TanhGelu);
    case SpeltKind::HardSwish:
        return b.mul(x, hardGate(b, x, 1.0 / 6, 0.5));
    case SpeltKind::Swish:
        return b.mul(x, b.op("Sigmoid", {b.times(x, spelling.alpha)}));
    case SpeltKind::Mish:
        return b.mul(x, b.op("Tanh", {b.op("Softplus", {x})}));
    case SpeltKind::L2Norm: {
        const ValueId length = b.reduce("ReduceL2", x, spelling.axes);
        return b.div(x, spelling.epsilon > 0 ? b.op("Clip", {length, b.number(spelling.epsilon, x)})
                                             : length);
    }
    case SpeltKind::LayerNorm:
    case SpeltKind::RmsNorm:
        return b.add(b.mul(spelledOutNorm(b, spelling, x, spelling.axes), spelling.scale),
                     spelling.bias);
    default:
        return fusedOperator(b, spelling);
    }
}

struct Respelling
{
    bool (*concerns)(const Spelling &, int64_t opset) = nullptr;
    ValueId (*write)(Builder &, const Spelling &) = nullptr;

    std::optional<Spelling> at(const Subject &subject, NodeId end) const
    {
        const std::optional<Spelling> found = spellingEndingAt(subject, end);
        const int64_t opset = subject.model.standardOpset(subject.model.node(end).graph);
        return found && concerns(*found, opset) ? found : std::nullopt;
    }

    Values operator()(Builder &b, const Node &) const
    {
        b.lookAround();
        const std::optional<Spelling> found = at(b.rewriter().subject(), b.site());
        const auto isPinned = [&](NodeId id) { return b.rewriter().isPinned(id); };
        return found && std::ranges::none_of(found->nodes, isPinned) ? Values{write(b, *found)}
                                                                     : Values();
    }
};

Pass respellingPass(const QString &id, const Phrase &title, const Respelling &respelling,
                    Exactness exactness = Exactness::Exact)
{
    const auto find = [respelling](const Subject &subject, NodeId end) {
        return respelling.at(subject, end).value_or(Spelling()).nodes;
    };
    return patternPass(id, title, find, respelling, exactness);
}

template<SpeltKind... kinds>
Rule fusionRule(const QString &id, const Phrase &title)
{
    const auto concerns = [](const Spelling &found, int64_t) {
        return ((found.kind == kinds) || ...);
    };
    return {.id = id,
            .title = title,
            .ops = {"Add", "Div", "Mul", "Sub"},
            .replace = Respelling{concerns, fusedOperator},
            .repairs = operatorFaults()};
}

} // namespace

Replacement normalizationFusion()
{
    return Respelling{[](const Spelling &found, int64_t) { return isVarianceNorm(found); },
                      fusedOperator};
}

Rewrites respellingRewrites()
{
    return {
        fusionRule<SpeltKind::LayerNorm, SpeltKind::RmsNorm>(
            "fuse-normalization", Phrase::tr("Fuse into LayerNormalization or RMSNormalization")),
        fusionRule<SpeltKind::Gelu, SpeltKind::TanhGelu>("fuse-gelu", Phrase::tr("Fuse into Gelu")),
        fusionRule<SpeltKind::HardSwish>("fuse-hardswish", Phrase::tr("Fuse into HardSwish")),
        respellingPass(
            "fuse-pattern", Phrase::tr("Fuse its activation or normalization into one operator"),
            {[](const Spelling &found, int64_t opset) {
                 return found.kind != SpeltKind::L2Norm && opset >= opsetOfFused(found.kind);
             },
             fusedOperator}),
        respellingPass("respell-pattern",
                       Phrase::tr("Spell its activation or normalization as PyTorch does"),
                       {[](const Spelling &found, int64_t) { return !isSpeltAsPyTorchDoes(found); },
                        usualSpelling}),
        respellingPass(
            "normalize-last-axes", Phrase::tr("Normalize over the last axes"),
            {[](const Spelling &found, int64_t) {
                 return isVarianceNorm(found) && !normalizesLastAxes(found);
             },
             [](Builder &b, const Spelling &norm) { return normOverLastAxes(b, norm, false); }}),
        respellingPass(
            "fuse-l2-norm",
            Phrase::tr("Fuse into LpNormalization, which differs for vectors near 0"),
            {[](const Spelling &found, int64_t) { return found.kind == SpeltKind::L2Norm; },
             fusedOperator},
            Exactness::Approximate),
    };
}

} // namespace opmend
