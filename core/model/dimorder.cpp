#include "polynomial.h"

#include <algorithm>

namespace opmend {
namespace {

/// Proves that an expression is never negative by replacing its atoms with their bounds.
class SignProof
{
public:
    explicit SignProof(Assume assume)
        : m_smallestSymbol(assume == Assume::NotEmpty ? 1 : 0)
    {}

    bool isNonNegative(const Dim &dim)
    {
        if (const auto number = dim.number())
            return *number >= 0;
        if (!dim.isKnown() || --m_stepsLeft < 0)
            return false;
        const std::vector<DimTerm> terms = dim.polynomial().terms;
        if (holdsAtSmallest(terms))
            return true;
        return std::ranges::any_of(terms, [&](const DimTerm &term) {
            return term.factors.size() == 1
                   && holdsByBound(dim - dimOf(term), term.coefficient, *term.factors.front());
        });
    }

private:
    bool holdsAtSmallest(const std::vector<DimTerm> &terms)
    {
        Dim sum = 0;
        for (const DimTerm &term : terms) {
            if (term.coefficient < 0 && !term.factors.empty())
                return false;
            Dim product = term.coefficient;
            for (const auto &factor : term.factors)
                product = product * smallest(*factor);
            sum = sum + product;
        }
        return sum.number() >= 0;
    }

    Dim smallest(const DimAtom &atom)
    {
        if (atom.kind == DimAtom::Kind::Symbol)
            return std::max(atom.smallest, m_smallestSymbol);
        if (atom.kind == DimAtom::Kind::Quotient) {
            if (!isNonNegative(atom.left) || !isNonNegative(atom.right))
                return {};
            return isNonNegative(atom.left - atom.right) ? 1 : 0;
        }
        if (atom.kind == DimAtom::Kind::NonZeroOr && isNonNegative(atom.left)
            && isNonNegative(atom.right - 1))
            return 1;
        if (holdsByBound(-1, 1, atom))
            return 1;
        return holdsByBound(0, 1, atom) ? Dim(0) : Dim();
    }

    /// Whether `rest + weight * atom` is never negative.
    bool holdsByBound(const Dim &rest, int64_t weight, const DimAtom &atom)
    {
        if (atom.kind == DimAtom::Kind::Symbol)
            return false;
        if (atom.kind == DimAtom::Kind::Quotient) {
            if (atom.right.number() <= 0)
                return false;
            const Dim slack = atom.right - 1;
            const Dim bound = weight > 0 ? atom.left - slack : atom.left;
            return isNonNegative(rest * atom.right + bound * weight + slack);
        }
        const bool left = isNonNegative(rest + atom.left * weight);
        // Every other atom equals one of its operands, and an extreme also bounds the other.
        if (atom.kind != (weight > 0 ? DimAtom::Kind::Maximum : DimAtom::Kind::Minimum))
            return left && isNonNegative(rest + atom.right * weight);
        return left || isNonNegative(rest + atom.right * weight);
    }

    int64_t m_smallestSymbol;
    int m_stepsLeft = 200;
};

Dim extreme(DimAtom::Kind kind, const Dim &a, const Dim &b)
{
    const bool isMinimum = kind == DimAtom::Kind::Minimum;
    if (!a.isKnown() || !b.isKnown())
        return {};
    if (provablyAtMost(a, b))
        return isMinimum ? a : b;
    if (provablyAtMost(b, a))
        return isMinimum ? b : a;
    if (a.number() || (!b.number() && b.text() < a.text()))
        return extreme(kind, b, a);
    return dimOf(DimAtom{.kind = kind,
                         .text = (isMinimum ? "min(" : "max(") + a.text() + "," + b.text() + ")",
                         .left = a,
                         .right = b});
}

} // namespace

bool provablyEqual(const Dim &a, const Dim &b)
{
    return a.isKnown() && a == b;
}

bool provablyAtMost(const Dim &a, const Dim &b, Assume assume)
{
    if (a.number() && b.number())
        return a.number() <= b.number();
    return SignProof(assume).isNonNegative(b - a);
}

Dim minimum(const Dim &a, const Dim &b)
{
    return extreme(DimAtom::Kind::Minimum, a, b);
}

Dim maximum(const Dim &a, const Dim &b)
{
    return extreme(DimAtom::Kind::Maximum, a, b);
}

bool involvesMinimum(const Dim &dim)
{
    if (!dim.isKnown() || dim.number())
        return false;
    for (const DimTerm &term : dim.polynomial().terms) {
        for (const auto &factor : term.factors) {
            if (factor->kind == DimAtom::Kind::Minimum || factor->kind == DimAtom::Kind::NonZeroOr
                || involvesMinimum(factor->left) || involvesMinimum(factor->right))
                return true;
        }
    }
    return false;
}

} // namespace opmend
