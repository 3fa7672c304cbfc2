#include "spellings.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace opmend {
namespace {

constexpr Powers constantTerm{};
constexpr Powers inputTerm{1};
constexpr Powers gateTerm{0, 1};
constexpr Powers gatedTerm{1, 1};

/// The factor by which a value is a multiple of `x`, or 0.
double multipleOf(const FormulaReader &reader, ValueId id, ValueId x)
{
    const std::optional<Formula> formula = reader.read(id, {x});
    return formula && formula->size() == 1 ? factorOf(*formula, inputTerm) : 0;
}

/// The factor a, if a value is 1 + exp(a x), or 0.
double exponentBehindOne(const FormulaReader &reader, ValueId id, ValueId x)
{
    const Node *sum = reader.producer(id, "Add");
    for (size_t i = 0; sum && i < 2; ++i) {
        if (const Node *power = reader.producer(sum->input(i), "Exp");
            power && reader.number(sum->input(1 - i)) == 1)
            return multipleOf(reader, power->input(0), x);
    }
    return 0;
}

bool isSoftplusOf(const FormulaReader &reader, ValueId id, ValueId x)
{
    if (const Node *softplus = reader.producer(id, "Softplus"))
        return softplus->input(0) == x;
    const Node *logarithm = reader.producer(id, "Log");
    return logarithm && exponentBehindOne(reader, logarithm->input(0), x) == 1;
}

/// Erf and Tanh are odd, so the signs inside and outside can both be turned.
bool isGeluThrough(const FormulaReader &reader, const Node &gate, ValueId x, const Formula &result)
{
    constexpr double slope = std::numbers::sqrt2 * std::numbers::inv_sqrtpi;
    const double sign = factorOf(result, gatedTerm) < 0 ? -1 : 1;
    const Formula argument =
        gate.is("Erf") ? Formula{{inputTerm, sign / std::numbers::sqrt2}}
                       : Formula{{inputTerm, sign * slope}, {Powers{3}, sign * slope * 0.044715}};
    return reader.isNear(result, {{inputTerm, 0.5}, {gatedTerm, sign * 0.5}})
           && reader.isNear(reader.read(gate.input(0), {x}), argument);
}

std::optional<Spelling> smoothActivation(const FormulaReader &reader, const Node &gate, ValueId x,
                                         const Formula &result)
{
    using enum Spelling::Kind;
    if ((gate.is("Erf") || gate.is("Tanh")) && isGeluThrough(reader, gate, x, result))
        return Spelling{gate.is("Erf") ? Gelu : TanhGelu, x};
    const bool isGated = reader.isNear(result, {{gatedTerm, 1}});
    if (isGated && gate.is("Tanh") && isSoftplusOf(reader, gate.input(0), x))
        return Spelling{Mish, x};
    double alpha = isGated && gate.is("Sigmoid") ? multipleOf(reader, gate.input(0), x) : 0;
    if (reader.isNear(result, {{Powers{1, -1}, 1}}))
        alpha = -exponentBehindOne(reader, gate.output(0), x);
    return alpha != 0 ? std::optional(Spelling{Swish, x, alpha}) : std::nullopt;
}

/// clip(slope * operand + offset, lowest, highest)
struct Clamping
{
    ValueId operand;
    double lowest = -std::numeric_limits<double>::infinity();
    double highest = std::numeric_limits<double>::infinity();
    double slope = 1;
    double offset = 0;
};

/// The bounds of one Clip, Relu, Min or Max.
std::optional<Clamping> boundsAt(const FormulaReader &reader, ValueId id)
{
    const Node *node = reader.producer(id);
    if (!node)
        return std::nullopt;
    Clamping bounds{node->input(0)};
    if (node->is("Relu"))
        return Clamping{node->input(0), 0};
    if (node->is("Clip")) {
        const auto bound = [&](size_t input, const char *name, double none) {
            return node->input(input) ? reader.number(node->input(input)).value_or(NAN)
                                      : node->attributeOr(name, float(none));
        };
        return Clamping{node->input(0), bound(1, "min", bounds.lowest),
                        bound(2, "max", bounds.highest)};
    }
    if ((!node->is("Min") && !node->is("Max")) || node->inputs.size() != 2)
        return std::nullopt;
    const size_t constant = reader.number(node->input(0)) ? 0 : 1;
    bounds.operand = node->input(1 - constant);
    (node->is("Min") ? bounds.highest : bounds.lowest) =
        reader.number(node->input(constant)).value_or(NAN);
    return bounds;
}

std::optional<Clamping> clampingAt(const FormulaReader &reader, ValueId id)
{
    if (const Node *gate = reader.producer(id, "HardSigmoid"))
        return Clamping{gate->input(0), 0, 1, gate->attributeOr("alpha", 0.2F),
                        gate->attributeOr("beta", 0.5F)};
    std::optional<Clamping> outer = boundsAt(reader, id);
    if (!outer)
        return std::nullopt;
    // Two nodes can each have one bound.
    if (const auto inner = boundsAt(reader, outer->operand);
        inner && std::isinf(outer->lowest) && std::isinf(inner->highest))
        outer = Clamping{inner->operand, inner->lowest, outer->highest};
    else if (inner && std::isinf(outer->highest) && std::isinf(inner->lowest))
        outer = Clamping{inner->operand, outer->lowest, inner->highest};
    return std::isfinite(outer->highest - outer->lowest) && outer->lowest < outer->highest
               ? outer
               : std::nullopt;
}

std::optional<Spelling> hardActivation(const FormulaReader &reader, ValueId y, ValueId gate,
                                       const Clamping &clamping)
{
    const double height = clamping.highest - clamping.lowest;
    std::optional<Spelling> found;
    for (const ValueId x : reader.operandsOf(clamping.operand)) {
        const std::optional<Formula> line = reader.read(clamping.operand, {x});
        if (!line || !line->contains(inputTerm) || line->size() != 1 + line->count(constantTerm))
            continue;
        const double alpha = clamping.slope * factorOf(*line, inputTerm) / height;
        const double beta =
            (clamping.slope * factorOf(*line, constantTerm) + clamping.offset - clamping.lowest)
            / height;
        const std::optional<Formula> result = reader.read(y, {x, gate});
        if (reader.isNear(alpha, 1.0 / 6) && reader.isNear(beta, 0.5)
            && reader.isNear(result,
                             {{gatedTerm, 1 / height}, {inputTerm, -clamping.lowest / height}}))
            return Spelling{Spelling::Kind::HardSwish, x};
        // A plain Clip to [0, 1] is no spelling of anything.
        if (alpha > 0 && (alpha != 1 || beta != 0)
            && reader.isNear(result,
                             {{gateTerm, 1 / height}, {constantTerm, -clamping.lowest / height}}))
            found = Spelling{Spelling::Kind::HardSigmoid, x, alpha, beta};
    }
    return found;
}

} // namespace

std::optional<Spelling> activationGiving(const FormulaReader &reader, ValueId y)
{
    const std::vector<ValueId> operands = reader.operandsOf(y);
    for (const ValueId id : operands) {
        if (const std::optional<Clamping> clamping = clampingAt(reader, id)) {
            if (auto found = hardActivation(reader, y, id, *clamping))
                return found;
        }
        const Node *gate = reader.producer(id);
        const bool mayBeGate = gate
                               && (gate->is("Erf") || gate->is("Tanh") || gate->is("Sigmoid")
                                   || (gate->is("Add")
                                       && (reader.producer(gate->input(0), "Exp")
                                           || reader.producer(gate->input(1), "Exp"))));
        for (size_t i = 1; mayBeGate && i < operands.size(); ++i) {
            const std::optional<Formula> result = reader.read(y, {operands[i], id});
            if (auto found =
                    result ? smoothActivation(reader, *gate, operands[i], *result) : std::nullopt)
                return found;
        }
    }
    return std::nullopt;
}

} // namespace opmend
