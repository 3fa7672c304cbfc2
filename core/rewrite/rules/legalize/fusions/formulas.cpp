#include "formulas.h"

#include "core/io/elements.h"
#include "core/model/queries.h"

#include <cmath>

namespace opmend {
namespace {

Formula formulaSum(Formula first, const Formula &second, double sign)
{
    for (const auto &[powers, factor] : second)
        first[powers] += sign * factor;
    return first;
}

Formula formulaProduct(const Formula &first, const Formula &second)
{
    Formula product;
    for (const auto &[left, leftFactor] : first) {
        for (const auto &[right, rightFactor] : second) {
            Powers powers{};
            std::ranges::transform(left, right, powers.begin(), std::plus());
            product[powers] += leftFactor * rightFactor;
        }
    }
    return product;
}

std::optional<Formula> formulaPower(const Formula &base, double exponent)
{
    if (exponent == 1)
        return base;
    if (exponent == 2 || exponent == 3)
        return formulaProduct(base, exponent == 2 ? base : formulaProduct(base, base));
    if (exponent != -1 || base.size() != 1 || base.begin()->second == 0)
        return std::nullopt;
    Powers powers = base.begin()->first;
    std::ranges::transform(powers, powers.begin(), std::negate());
    return Formula{{powers, 1 / base.begin()->second}};
}

std::optional<Formula> binaryFormula(const Node &node, const Formula &first, const Formula &second)
{
    if (node.is("Add") || node.is("Sub"))
        return formulaSum(first, second, node.is("Add") ? 1 : -1);
    const auto factor = formulaPower(second, node.is("Mul") ? 1 : -1);
    return factor ? std::optional(formulaProduct(first, *factor)) : std::nullopt;
}

} // namespace

FormulaReader::FormulaReader(const Subject &subject, NodeId end)
    : m_subject(subject)
    , m_graph(subject.model.node(end).graph)
    , m_tolerance(elementBits(fact(subject.model.node(end).output(0)).type.element) < 32 ? 1e-3
                                                                                         : 1e-4)
{}

NodeFacts FormulaReader::nodeFacts(ValueId id) const
{
    return m_subject.analysis.nodeFacts(model(), model().value(id).producer);
}

const Node *FormulaReader::producer(ValueId id) const
{
    const NodeId producer = id ? model().value(id).producer : NodeId();
    const Node *node = producer ? &model().node(producer) : nullptr;
    return node && node->graph == m_graph && isSelfContained(model(), *node) ? node : nullptr;
}

const Node *FormulaReader::producer(ValueId id, std::string_view op) const
{
    const Node *node = producer(id);
    return node && node->is(op) ? node : nullptr;
}

std::optional<double> FormulaReader::number(ValueId id) const
{
    if (!id || !fact(id).values || fact(id).values->size() != 1)
        return std::nullopt;
    return fact(id).values->front().number();
}

bool FormulaReader::isArithmetic(const Node &node) const
{
    static const std::set<std::string> plain{"Add", "Div",        "Identity", "Mul",
                                             "Neg", "Reciprocal", "Sub"};
    if (node.is("Cast"))
        return node.integer("to", 0) == int64_t(fact(node.input(0)).type.element);
    // Before opset 7, an attribute says how the operands are aligned.
    return node.attributes.empty()
           && (plain.contains(node.op) || (node.is("Pow") && number(node.input(1))));
}

std::vector<ValueId> FormulaReader::operandsOf(ValueId id) const
{
    constexpr size_t mostValues = 16;
    std::vector<ValueId> found{id};
    for (size_t i = 0; i < found.size() && found.size() < mostValues; ++i) {
        const Node *node = producer(found[i]);
        if (!node || !isArithmetic(*node))
            continue;
        for (const ValueId input : node->inputs) {
            if (input && !number(input) && std::ranges::count(found, input) == 0)
                found.push_back(input);
        }
    }
    return found;
}

std::optional<Formula> FormulaReader::read(ValueId id, const Variables &variables, int depth) const
{
    constexpr int mostDepth = 7;
    constexpr size_t mostTerms = 4;
    if (const auto value = number(id))
        return Formula{{Powers{}, *value}};
    if (const auto variable = id ? variables(id) : std::nullopt) {
        Powers powers{};
        powers.at(*variable) = 1;
        return Formula{{powers, 1}};
    }
    const Node *node = producer(id);
    if (!node || !isArithmetic(*node) || depth == mostDepth)
        return std::nullopt;
    std::optional<Formula> first = read(node->input(0), variables, depth + 1);
    if (!first || first->size() > mostTerms)
        return std::nullopt;
    if (node->is("Pow") || node->is("Reciprocal"))
        return formulaPower(*first, number(node->input(1)).value_or(-1));
    if (node->inputs.size() == 1)
        return node->is("Neg") ? formulaSum({}, *first, -1) : first;
    const std::optional<Formula> second = read(node->input(1), variables, depth + 1);
    return second ? binaryFormula(*node, *first, *second) : std::nullopt;
}

std::optional<Formula> FormulaReader::read(ValueId id, const std::vector<ValueId> &variables) const
{
    return read(id, [&](ValueId value) {
        const auto found = std::ranges::find(variables, value);
        return found == variables.end() ? std::nullopt
                                        : std::optional(size_t(found - variables.begin()));
    });
}

bool FormulaReader::isNear(double value, double wanted) const
{
    return std::abs(value - wanted) <= m_tolerance * std::abs(wanted);
}

bool FormulaReader::isNear(const std::optional<Formula> &formula, const Formula &wanted) const
{
    const auto agrees = [&](const auto &term) {
        return isNear(factorOf(*formula, term.first), factorOf(wanted, term.first));
    };
    // A term that has cancelled out still spreads NaN, so it must be one of the wanted.
    return formula && std::ranges::all_of(wanted, agrees)
           && std::ranges::all_of(*formula,
                                  [&](const auto &term) { return wanted.contains(term.first); });
}

double factorOf(const Formula &formula, const Powers &powers)
{
    const auto found = formula.find(powers);
    return found == formula.end() ? 0 : found->second;
}

} // namespace opmend
