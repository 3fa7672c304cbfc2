#include "core/io/elements.h"
#include "core/model/queries.h"
#include "spellings.h"

#include <cmath>

namespace opmend {
namespace {

using NormAxes = std::vector<int64_t>;

/// Ascending and counted from the back. None unless the reduction keeps them.
NormAxes keptAxesOf(const FormulaReader &reader, const Node &reduction)
{
    NormAxes axes = reader.nodeFacts(reduction.output(0)).list("axes", 1).value_or(NormAxes());
    const auto &shape = reader.fact(reduction.output(0)).type.shape;
    for (int64_t &axis : axes) {
        if (axis >= 0 && !shape)
            return {};
        axis -= axis >= 0 ? std::ssize(*shape) : 0;
    }
    std::ranges::sort(axes);
    return reduction.integer("keepdims", 1) != 0 ? axes : NormAxes();
}

/// A square root, or its reciprocal.
struct NormRoot
{
    ValueId value;
    ValueId radicand;
    /// The power of `value` that divides by the root.
    int power = -1;
};

std::optional<NormRoot> normRootAt(const FormulaReader &reader, ValueId id)
{
    if (const Node *root = reader.producer(id, "Sqrt"))
        return NormRoot{id, root->input(0)};
    const Node *power = reader.producer(id, "Pow");
    const double exponent = power ? reader.number(power->input(1)).value_or(0) : 0;
    if (std::abs(exponent) != 0.5)
        return std::nullopt;
    return NormRoot{id, power->input(0), exponent > 0 ? -1 : 1};
}

bool isMeanOf(const FormulaReader &reader, ValueId id, const Spelling &norm)
{
    const Node *mean = reader.producer(id, "ReduceMean");
    return mean && mean->input(0) == norm.x && keptAxesOf(reader, *mean) == norm.axes;
}

/// Finds the scale and the bias, if `y` is the normalized input with at most those.
bool readsAsNormalized(const FormulaReader &reader, ValueId y, const NormRoot &root, Spelling &norm)
{
    std::vector<ValueId> constants;
    const auto formula = reader.read(y, [&](ValueId id) -> std::optional<size_t> {
        if (id == norm.x || id == root.value)
            return id == norm.x ? 0 : 2;
        if (isMeanOf(reader, id, norm))
            return 1;
        if (constants.size() < 2 && std::ranges::count(constants, id) == 0
            && storedTensor(reader.model(), id))
            constants.push_back(id);
        const auto found = std::ranges::find(constants, id);
        return found == constants.end() ? std::nullopt
                                        : std::optional<size_t>(3 + found - constants.begin());
    });
    for (size_t scale = 0; scale < std::max<size_t>(constants.size(), 1); ++scale) {
        Powers scaled{1, 0, root.power};
        scaled.at(3 + scale) = constants.empty() ? 0 : 1;
        Formula wanted{{scaled, 1}};
        std::swap(scaled[0], scaled[1]);
        if (norm.kind == Spelling::Kind::LayerNorm)
            wanted[scaled] = -1;
        Powers bias{};
        bias.at(4 - scale) = 1;
        if (constants.size() == 2)
            wanted[bias] = 1;
        if (reader.isNear(formula, wanted)) {
            constants.resize(2);
            norm.scale = constants[scale];
            norm.bias = constants[1 - scale];
            return true;
        }
    }
    return false;
}

std::optional<Spelling> varianceNormalization(const FormulaReader &reader, ValueId y,
                                              const NormRoot &root, const Node &variance)
{
    const std::optional<Formula> radicand = reader.read(root.radicand, {variance.output(0)});
    const NormAxes axes = keptAxesOf(reader, variance);
    const double epsilon = radicand ? factorOf(*radicand, {}) : 0;
    if (axes.empty() || !reader.isNear(radicand, {{Powers{1}, 1}, {Powers{}, epsilon}}))
        return std::nullopt;
    for (const auto kind : {Spelling::Kind::LayerNorm, Spelling::Kind::RmsNorm}) {
        for (const ValueId x : reader.operandsOf(variance.input(0))) {
            Spelling norm{.kind = kind, .x = x, .axes = axes, .epsilon = epsilon};
            const auto squares = reader.read(variance.input(0), [&](ValueId id) {
                return id == x || isMeanOf(reader, id, norm) ? std::optional<size_t>(id != x)
                                                             : std::nullopt;
            });
            const Formula wanted =
                kind == Spelling::Kind::RmsNorm
                    ? Formula{{Powers{2}, 1}}
                    : Formula{{Powers{2}, 1}, {Powers{1, 1}, -2}, {Powers{0, 2}, 1}};
            if (reader.isNear(squares, wanted) && readsAsNormalized(reader, y, root, norm))
                return norm;
        }
    }
    return std::nullopt;
}

/// Steps over a Clip or Max that only keeps a value from falling below a number, and gives that.
double leastValueBefore(const FormulaReader &reader, ValueId &id)
{
    const Node *node = reader.producer(id);
    if (!node || (!node->is("Clip") && !node->is("Max")) || node->input(2)
        || node->attribute("max"))
        return 0;
    const double least =
        node->input(1) ? reader.number(node->input(1)).value_or(0) : node->attributeOr("min", 0.0F);
    if (least > 0)
        id = node->input(0);
    return std::max(least, 0.0);
}

std::optional<Spelling> lengthNormalization(const FormulaReader &reader, ValueId y, ValueId divisor)
{
    const Node *expand = reader.producer(divisor, "Expand");
    ValueId length = expand ? expand->input(0) : divisor;
    Spelling norm{.kind = Spelling::Kind::L2Norm, .epsilon = leastValueBefore(reader, length)};
    const Node *reduction = reader.producer(length, "ReduceL2");
    int power = -1;
    if (reduction) {
        norm.x = reduction->input(0);
    } else if (auto root = normRootAt(reader, length);
               root && (root->power < 0 || length == divisor)) {
        power = root->power;
        norm.epsilon = std::max(norm.epsilon, std::sqrt(leastValueBefore(reader, root->radicand)));
        reduction = reader.producer(root->radicand, "ReduceSum");
        for (const ValueId x :
             reduction ? reader.operandsOf(reduction->input(0)) : std::vector<ValueId>()) {
            if (reader.isNear(reader.read(reduction->input(0), {x}), {{Powers{2}, 1}}))
                norm.x = x;
        }
    }
    if (!norm.x || !reader.isNear(reader.read(y, {norm.x, divisor}), {{Powers{1, power}, 1}}))
        return std::nullopt;
    const auto &shape = reader.fact(norm.x).type.shape;
    if (expand && (!shape || !isFullyKnown(*shape) || shape != reader.fact(y).type.shape))
        return std::nullopt;
    norm.axes = keptAxesOf(reader, *reduction);
    return norm.axes.size() == 1 ? std::optional(norm) : std::nullopt;
}

bool holdsOnly(const FormulaReader &reader, ValueId id, double value)
{
    const TensorPtr tensor = storedTensor(reader.model(), id);
    const std::vector<double> all =
        tensor ? readElements(*tensor).value_or(Elements()).reals() : std::vector<double>();
    return !all.empty() && std::ranges::count(all, value) == std::ssize(all);
}

/// PyTorch's: an InstanceNormalization of the groups, between two Reshapes.
std::optional<Spelling> groupsAsInstances(const FormulaReader &reader, ValueId y)
{
    const Node *back = reader.producer(y, "Reshape");
    const Node *norm = back ? reader.producer(back->input(0), "InstanceNormalization") : nullptr;
    const Node *there = norm ? reader.producer(norm->input(0), "Reshape") : nullptr;
    if (!there || !holdsOnly(reader, norm->input(1), 1) || !holdsOnly(reader, norm->input(2), 0))
        return std::nullopt;
    const Shape shape = reader.fact(there->input(0)).type.shape.value_or(Shape());
    const Shape grouped = reader.fact(there->output(0)).type.shape.value_or(Shape());
    if (shape.size() < 3 || grouped.size() < 3 || !isFullyKnown(shape)
        || reader.fact(y).type.shape != shape || !provablyEqual(shape[0], grouped[0]))
        return std::nullopt;
    const int64_t groups = grouped[1].number().value_or(0);
    if (groups < 1 || !shape[1].number() || *shape[1].number() % groups != 0)
        return std::nullopt;
    return Spelling{.kind = Spelling::Kind::GroupNorm,
                    .x = there->input(0),
                    .epsilon = norm->attributeOr("epsilon", 1e-5F),
                    .groups = groups};
}

} // namespace

std::optional<Spelling> normalizationGiving(const FormulaReader &reader, ValueId y)
{
    for (const ValueId id : reader.operandsOf(y)) {
        if (auto found = lengthNormalization(reader, y, id))
            return found;
        const std::optional<NormRoot> root = normRootAt(reader, id);
        for (const ValueId term :
             root ? reader.operandsOf(root->radicand) : std::vector<ValueId>()) {
            const Node *variance = reader.producer(term, "ReduceMean");
            if (auto found =
                    variance ? varianceNormalization(reader, y, *root, *variance) : std::nullopt)
                return found;
        }
    }
    return groupsAsInstances(reader, y);
}

} // namespace opmend
