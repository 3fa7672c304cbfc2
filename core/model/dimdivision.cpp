#include "polynomial.h"

#include <algorithm>
#include <numeric>

namespace opmend {
namespace {

Dim floorOfNumbers(int64_t a, int64_t b)
{
    if (b == -1)
        return Dim(a) * -1;
    const bool isRoundedUp = a % b != 0 && (a < 0) != (b < 0);
    return isRoundedUp ? a / b - 1 : a / b;
}

/// Polynomial long division; unknown if it leaves a remainder.
Dim exactQuotient(Dim dividend, const Dim &divisor)
{
    const DimTerm leading = divisor.polynomial().terms.front();
    Dim quotient = 0;
    while (dividend.isKnown() && dividend != 0) {
        const DimTerm term = dividend.polynomial().terms.front();
        const Dim coefficient = floorOfNumbers(term.coefficient, leading.coefficient);
        if (coefficient * leading.coefficient != term.coefficient
            || !std::ranges::includes(term.factors, leading.factors, precedes))
            return {};
        DimTerm step{*coefficient.number(), {}};
        std::ranges::set_difference(term.factors, leading.factors, std::back_inserter(step.factors),
                                    precedes);
        quotient = quotient + dimOf(step);
        dividend = dividend - dimOf(step) * divisor;
    }
    return dividend.isKnown() ? quotient : Dim();
}

Dim quotientAtom(const Dim &a, const Dim &b)
{
    const auto bracketed = [](const Dim &dim, const char *operators) {
        const std::string text = dim.text();
        return text.find_first_of(operators) == std::string::npos ? text : "(" + text + ")";
    };
    return dimOf(DimAtom{.kind = DimAtom::Kind::Quotient,
                         .text = "floor(" + bracketed(a, "+-") + "/" + bracketed(b, "+-*") + ")",
                         .left = a,
                         .right = b});
}

/// floor((floor(x/m) + c) / n) is floor((x + c*m) / (m*n)), so strided layers stay one quotient.
std::optional<Dim> mergedQuotient(const Dim &a, int64_t divisor)
{
    const DimTerm first = a.polynomial().terms.front();
    if (first.coefficient != 1 || first.factors.size() != 1)
        return std::nullopt;
    const DimAtom &inner = *first.factors.front();
    const Dim offset = a - dimOf(first);
    if (inner.kind != DimAtom::Kind::Quotient || inner.right.number() <= 0 || !offset.number())
        return std::nullopt;
    return floorDiv(inner.left + offset * inner.right, inner.right * divisor);
}

Dim floorByNumber(const Dim &a, int64_t divisor)
{
    Dim whole = 0;
    int64_t common = divisor;
    Dim::Polynomial rest;
    for (DimTerm &term : a.polynomial().terms) {
        const int64_t remainder = term.coefficient % divisor;
        if (term.factors.empty() || remainder == 0) {
            whole = whole + floorOfNumbers(term.coefficient, divisor) * dimOf({1, term.factors});
            term.coefficient = remainder < 0 ? remainder + divisor : remainder;
        } else {
            common = std::gcd(common, remainder);
        }
        rest.terms.push_back(std::move(term));
    }
    for (DimTerm &term : rest.terms)
        term.coefficient /= common;
    const Dim remainder(std::move(rest));
    if (!remainder.isKnown())
        return {};
    if (remainder.number())
        return whole;
    if (const auto merged = mergedQuotient(remainder, divisor / common))
        return whole + *merged;
    return whole + quotientAtom(remainder, divisor / common);
}

} // namespace

Dim floorDiv(const Dim &a, const Dim &b)
{
    if (!a.isKnown() || !b.isKnown() || b == 0)
        return {};
    if (a.number() && b.number())
        return floorOfNumbers(*a.number(), *b.number());
    if (const auto divisor = b.number())
        return *divisor > 0 ? floorByNumber(a, *divisor) : floorDiv(a * -1, b * -1);
    const Dim exact = exactQuotient(a, b);
    return exact.isKnown() ? exact : quotientAtom(a, b);
}

Dim ceilDiv(const Dim &a, const Dim &b)
{
    if (!a.number() && b.number() > 0)
        return floorDiv(a + b - 1, b);
    return floorDiv(a * -1, b) * -1;
}

} // namespace opmend
