// Reads a few nodes of arithmetic as a polynomial, which is the same however they spell it.
#pragma once

#include "core/rewrite/engine/rewriter.h"

#include <array>
#include <functional>

namespace opmend {

/// The power of each variable in a term.
using Powers = std::array<int, 5>;
/// The factor of each term.
using Formula = std::map<Powers, double>;

class FormulaReader
{
public:
    /// Which variable a value is, if any.
    using Variables = std::function<std::optional<size_t>(ValueId)>;

    FormulaReader(const Subject &subject, NodeId end);

    const Model &model() const { return m_subject.model; }
    const Fact &fact(ValueId id) const { return m_subject.analysis.fact(id); }
    NodeFacts nodeFacts(ValueId id) const;
    /// Null unless a standard node beside the last one produces it.
    const Node *producer(ValueId id) const;
    const Node *producer(ValueId id, std::string_view op) const;
    /// The value of a constant of one element.
    std::optional<double> number(ValueId id) const;

    /// A value and those from which arithmetic computes it, the nearest first.
    std::vector<ValueId> operandsOf(ValueId id) const;
    std::optional<Formula> read(ValueId id, const Variables &variables, int depth = 0) const;
    std::optional<Formula> read(ValueId id, const std::vector<ValueId> &variables) const;

    /// Up to the digits with which exporters write constants.
    bool isNear(double value, double wanted) const;
    bool isNear(const std::optional<Formula> &formula, const Formula &wanted) const;

private:
    bool isArithmetic(const Node &node) const;

    const Subject &m_subject;
    GraphId m_graph;
    double m_tolerance;
};

double factorOf(const Formula &formula, const Powers &powers);

} // namespace opmend
