#include "polynomial.h"

#include <QtNumeric>

#include <algorithm>

namespace opmend {
namespace {

// Beyond this an expression helps nobody, and repeated squaring would exhaust memory.
constexpr size_t longestExpression = 300;

bool termPrecedes(const DimTerm &a, const DimTerm &b)
{
    if (a.factors.size() != b.factors.size())
        return a.factors.size() > b.factors.size();
    return std::ranges::lexicographical_compare(a.factors, b.factors, precedes);
}

std::string sumText(const std::vector<DimTerm> &terms)
{
    std::string text;
    for (const DimTerm &term : terms) {
        std::string product;
        for (const auto &factor : term.factors)
            product += (product.empty() ? "" : "*") + factor->text;
        const std::string size = std::to_string(term.coefficient).substr(term.coefficient < 0);
        if (product.empty())
            product = size;
        else if (size != "1")
            product += "*" + size;
        if (term.coefficient < 0)
            text += '-';
        else if (!text.empty())
            text += '+';
        text += product;
    }
    return text;
}

Dim applied(DimAtom::Kind kind, const Dim &left, const Dim &right)
{
    switch (kind) {
    case DimAtom::Kind::Quotient:
        return floorDiv(left, right);
    case DimAtom::Kind::Minimum:
        return minimum(left, right);
    case DimAtom::Kind::Maximum:
        return maximum(left, right);
    case DimAtom::Kind::Broadcast:
        return broadcastSize(left, right);
    case DimAtom::Kind::NonZeroOr:
        return nonZeroOr(left, right);
    case DimAtom::Kind::Symbol:
        break;
    }
    return {};
}

/// Works an expression out again, with `valueOf` each symbol in its place.
template<typename ValueOf>
Dim recomputed(const Dim &dim, const ValueOf &valueOf)
{
    if (!dim.isKnown() || dim.number())
        return dim;
    Dim sum = 0;
    for (const DimTerm &term : dim.polynomial().terms) {
        Dim product = term.coefficient;
        for (const auto &factor : term.factors) {
            product = product
                      * (factor->kind == DimAtom::Kind::Symbol
                             ? valueOf(*factor)
                             : applied(factor->kind, recomputed(factor->left, valueOf),
                                       recomputed(factor->right, valueOf)));
        }
        sum = sum + product;
    }
    return sum;
}

} // namespace

Dim::Dim(Polynomial polynomial)
{
    std::ranges::sort(polynomial.terms, termPrecedes);
    std::vector<DimTerm> terms;
    for (DimTerm &term : polynomial.terms) {
        if (terms.empty() || termPrecedes(terms.back(), term))
            terms.push_back(std::move(term));
        else if (int64_t &sum = terms.back().coefficient; qAddOverflow(sum, term.coefficient, &sum))
            return;
    }
    std::erase_if(terms, [](const DimTerm &term) { return term.coefficient == 0; });
    if (terms.empty() || terms.front().factors.empty()) {
        m_number = terms.empty() ? 0 : terms.front().coefficient;
        return;
    }
    std::string text = sumText(terms);
    if (text.size() <= longestExpression)
        m_expression = std::make_shared<Polynomial>(Polynomial{std::move(terms), std::move(text)});
}

Dim Dim::symbol(const std::string &name, int64_t smallest)
{
    // Exporters name dimensions "past + 1" or "2"; brackets keep them apart from our arithmetic.
    const bool isPlain = name.find_first_of("+-*/(), ?") == std::string::npos
                         && name.find_first_not_of("0123456789") != std::string::npos;
    return dimOf(
        DimAtom{.text = isPlain ? name : "(" + name + ")", .name = name, .smallest = smallest});
}

Dim::Polynomial Dim::polynomial() const
{
    if (m_expression)
        return *m_expression;
    if (m_number.value_or(0) == 0)
        return {};
    return {{DimTerm{*m_number, {}}}, {}};
}

std::string Dim::text() const
{
    if (m_number)
        return std::to_string(*m_number);
    return m_expression ? m_expression->text : "?";
}

std::string Dim::name() const
{
    return isSymbol(*this) ? soleAtom(*this)->name : text();
}

std::optional<int64_t> Dim::evaluate(const DimSizes &sizes) const
{
    const auto sizeOf = [&](const DimAtom &symbol) {
        const auto size = sizes.find(symbol.name);
        return size == sizes.end() ? Dim() : Dim(size->second);
    };
    return recomputed(*this, sizeOf).number();
}

bool Dim::operator==(const Dim &other) const
{
    if (m_expression && other.m_expression)
        return m_expression->text == other.m_expression->text;
    return !m_expression && !other.m_expression && m_number == other.m_number;
}

std::shared_ptr<const DimAtom> soleAtom(const Dim &dim)
{
    const std::vector<DimTerm> terms = dim.polynomial().terms;
    const bool isSole =
        terms.size() == 1 && terms.front().coefficient == 1 && terms.front().factors.size() == 1;
    return isSole ? terms.front().factors.front() : nullptr;
}

bool isSymbol(const Dim &dim)
{
    const auto atom = soleAtom(dim);
    return atom && atom->kind == DimAtom::Kind::Symbol;
}

DimSizes symbolsOf(const Dim &dim)
{
    DimSizes names;
    for (const DimTerm &term : dim.polynomial().terms) {
        for (const auto &factor : term.factors) {
            if (factor->kind == DimAtom::Kind::Symbol)
                names.emplace(factor->name, factor->smallest);
            names.merge(symbolsOf(factor->left));
            names.merge(symbolsOf(factor->right));
        }
    }
    return names;
}

Dim substituted(const Dim &dim, const std::map<std::string, Dim> &replacements)
{
    return recomputed(dim, [&](const DimAtom &symbol) {
        const auto found = replacements.find(symbol.name);
        return found == replacements.end() ? dimOf(symbol) : found->second;
    });
}

Dim operator+(const Dim &a, const Dim &b)
{
    if (!a.isKnown() || !b.isKnown())
        return {};
    if (int64_t sum = 0; a.number() && b.number())
        return qAddOverflow(*a.number(), *b.number(), &sum) ? Dim() : Dim(sum);
    Dim::Polynomial sum = a.polynomial();
    for (DimTerm &term : b.polynomial().terms)
        sum.terms.push_back(std::move(term));
    return Dim(std::move(sum));
}

Dim operator-(const Dim &a, const Dim &b)
{
    return a + b * -1;
}

Dim operator*(const Dim &a, const Dim &b)
{
    if (!a.isKnown() || !b.isKnown())
        return {};
    if (int64_t product = 0; a.number() && b.number())
        return qMulOverflow(*a.number(), *b.number(), &product) ? Dim() : Dim(product);
    Dim::Polynomial product;
    const Dim::Polynomial right = b.polynomial();
    for (const DimTerm &x : a.polynomial().terms) {
        for (const DimTerm &y : right.terms) {
            DimTerm &term = product.terms.emplace_back();
            if (qMulOverflow(x.coefficient, y.coefficient, &term.coefficient))
                return {};
            std::ranges::merge(x.factors, y.factors, std::back_inserter(term.factors), precedes);
        }
    }
    return Dim(std::move(product));
}

} // namespace opmend
