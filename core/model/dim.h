// Dimensions, and arithmetic and proofs on them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace opmend {

using DimSizes = std::map<std::string, int64_t>;

/// A dimension or a piece of shape arithmetic: a number, an expression over named dimensions, or
/// unknown. Expressions are canonical polynomials, so `a*(b+1)` equals `a*b+a`. Unknown operands,
/// overflow and division by zero give unknown.
class Dim
{
public:
    struct Polynomial;

    Dim() = default;
    Dim(int64_t number)
        : m_number(number)
    {}
    explicit Dim(Polynomial polynomial);
    /// Proofs take it to be at least `smallest`, which is no part of its form.
    static Dim symbol(const std::string &name, int64_t smallest = 0);

    bool isKnown() const { return m_number || m_expression; }
    std::optional<int64_t> number() const { return m_number; }
    Polynomial polynomial() const;

    /// "12", "batch*12", "min(sequence,64)" or "?".
    std::string text() const;
    /// As a file has it: the same, but a lone symbol is never in brackets.
    std::string name() const;
    std::optional<int64_t> evaluate(const DimSizes &sizes) const;

    /// Compares the form, so two unknowns are equal; `provablyEqual` compares the sizes.
    bool operator==(const Dim &other) const;

private:
    std::optional<int64_t> m_number;
    std::shared_ptr<const Polynomial> m_expression;
};

Dim operator+(const Dim &a, const Dim &b);
Dim operator-(const Dim &a, const Dim &b);
Dim operator*(const Dim &a, const Dim &b);
Dim floorDiv(const Dim &a, const Dim &b);
Dim ceilDiv(const Dim &a, const Dim &b);
Dim minimum(const Dim &a, const Dim &b);
Dim maximum(const Dim &a, const Dim &b);
/// The size that two sizes broadcast to. It is not their maximum, as 0 and 1 give 0.
Dim broadcastSize(const Dim &a, const Dim &b);
/// `size`, or `fallback` where `size` is 0.
Dim nonZeroOr(const Dim &size, const Dim &fallback);

/// Each with its smallest size.
DimSizes symbolsOf(const Dim &dim);
bool isSymbol(const Dim &dim);
Dim substituted(const Dim &dim, const std::map<std::string, Dim> &replacements);

/// Whether it has a minimum or a fallback, so that only some sizes may keep it from being a number.
bool involvesMinimum(const Dim &dim);

/// What a proof may assume of named dimensions.
enum class Assume { NotEmpty, MaybeEmpty };

bool provablyEqual(const Dim &a, const Dim &b);
bool provablyAtMost(const Dim &a, const Dim &b, Assume assume = Assume::MaybeEmpty);
/// Whether `dim` is provably 0 wherever the size `cause` is.
bool vanishesWith(const Dim &dim, const Dim &cause);

} // namespace opmend
