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
    static Dim symbol(const std::string &name);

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

/// What a proof may assume of named dimensions.
enum class Assume { NotEmpty, MaybeEmpty };

bool involvesMinimum(const Dim &dim);

bool provablyEqual(const Dim &a, const Dim &b);
bool provablyAtMost(const Dim &a, const Dim &b, Assume assume = Assume::NotEmpty);

} // namespace opmend
