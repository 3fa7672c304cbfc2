#include "scalarmath.h"

#include <cmath>

namespace opmend {
namespace {

Scalar truth(bool holds)
{
    return {int64_t(holds)};
}

Scalar realScalar(double value, ElementType type)
{
    if (type == ElementType::Float)
        return {.real = float(value)};
    return type == ElementType::Double ? Scalar{.real = value} : Scalar();
}

/// Gives up where the type would wrap around.
Scalar wholeScalar(const Dim &value, ElementType type, bool isSize)
{
    const int bits = elementBits(type) - (isSignedInteger(type) ? 1 : 0);
    const auto number = value.number();
    if (!number) {
        const bool keepsSign = isSignedInteger(type) || isSize || provablyAtMost(0, value);
        return bits >= 31 && keepsSign ? Scalar{.whole = value, .isSize = isSize} : Scalar();
    }
    const bool fits = *number >= 0 ? bits >= 63 || *number < (int64_t(1) << bits)
                                   : isSignedInteger(type) && (*number >> bits) == -1;
    return fits ? Scalar{value} : Scalar();
}

Scalar onReals(std::string_view op, double a, double b, ElementType type)
{
    if (op == "Equal")
        return truth(a == b);
    if (op == "Less")
        return truth(a < b);
    if (op == "LessOrEqual")
        return truth(a <= b);
    if (op == "Add")
        return realScalar(a + b, type);
    if (op == "Sub")
        return realScalar(a - b, type);
    if (op == "Mul")
        return realScalar(a * b, type);
    if (op == "Div")
        return realScalar(a / b, type);
    if ((op == "Min" || op == "Max") && !std::isunordered(a, b))
        return realScalar(op == "Min" ? std::min(a, b) : std::max(a, b), type);
    return op == "Pow" ? realScalar(std::pow(a, b), type) : Scalar();
}

/// A float size times a number, as exporters write `size * 2` or `size / 4`.
Scalar scaledSize(const Scalar &size, double factor)
{
    for (int64_t divisor = 1; divisor * size.divisor <= 1024; divisor *= 2) {
        const double numerator = factor * double(divisor);
        if (numerator == std::floor(numerator) && numerator > 0 && numerator <= 1024)
            return {size.whole * int64_t(numerator), size.divisor * divisor, {}, size.isSize};
    }
    return {};
}

bool isBelow(const Scalar &a, const Scalar &b)
{
    return provablyAtMost(a.whole + 1, b.whole) || (b.isSize && provablyAtMost(a.whole, -1));
}

bool isAtMost(const Scalar &a, const Scalar &b)
{
    return provablyAtMost(a.whole, b.whole) || (b.isSize && provablyAtMost(a.whole, 0));
}

Scalar compareWholes(std::string_view op, const Scalar &a, const Scalar &b)
{
    if (a.whole.number() && b.whole.number()) {
        const auto order = *a.whole.number() <=> *b.whole.number();
        if (op == "Equal")
            return truth(std::is_eq(order));
        return truth(op == "Less" ? std::is_lt(order) : std::is_lteq(order));
    }
    if (op == "Equal" && provablyEqual(a.whole, b.whole))
        return truth(true);
    if (op == "Equal")
        return isBelow(a, b) || isBelow(b, a) ? truth(false) : Scalar();
    const bool isStrict = op == "Less";
    if (isStrict ? isBelow(a, b) : isAtMost(a, b))
        return truth(true);
    const bool isRefuted = isStrict ? isAtMost(b, a) : isBelow(b, a);
    return isRefuted ? truth(false) : Scalar();
}

Dim truncatedQuotient(const Scalar &a, const Scalar &b)
{
    if (a.isNonNegative() && b.isNonNegative())
        return floorDiv(a.whole, b.whole);
    Dim lower = floorDiv(a.whole, b.whole);
    if (provablyEqual(lower * b.whole, a.whole))
        return lower;
    if (!lower.number() || !a.whole.number())
        return {};
    return lower.number() < 0 ? lower + 1 : lower;
}

Dim onWholes(std::string_view op, const Scalar &a, const Scalar &b)
{
    if (op == "Add")
        return a.whole + b.whole;
    if (op == "Sub")
        return a.whole - b.whole;
    if (op == "Mul" || op == "And")
        return a.whole * b.whole;
    if (op == "Div")
        return truncatedQuotient(a, b);
    if (op == "Mod")
        return a.whole - floorDiv(a.whole, b.whole) * b.whole;
    if (op == "Min")
        return minimum(a.whole, b.whole);
    return op == "Max" || op == "Or" ? maximum(a.whole, b.whole) : Dim();
}

} // namespace

Scalar applyUnary(std::string_view op, const Scalar &x, ElementType type)
{
    if (op == "Not")
        return {Dim(1) - x.whole};
    if (x.real) {
        if (op == "Floor")
            return realScalar(std::floor(*x.real), type);
        if (op == "Ceil")
            return realScalar(std::ceil(*x.real), type);
        if (op == "Round")
            return realScalar(std::nearbyint(*x.real), type);
        if (op == "Sqrt")
            return realScalar(std::sqrt(*x.real), type);
        if (op == "Reciprocal")
            return realScalar(1 / *x.real, type);
        return realScalar(op == "Neg" ? -*x.real : std::abs(*x.real), type);
    }
    if (op == "Floor")
        return {.whole = floorDiv(x.whole, x.divisor), .isSize = x.isSize};
    if (op == "Ceil")
        return {.whole = ceilDiv(x.whole, x.divisor), .isSize = x.isSize};
    if (op == "Abs" && x.isNonNegative())
        return x;
    const bool negates = op == "Neg" || (op == "Abs" && x.whole.number());
    return negates && isInteger(type) ? wholeScalar(x.whole * -1, type, false) : Scalar();
}

Scalar applyBinary(std::string_view op, const Scalar &a, const Scalar &b, ElementType type)
{
    if (op == "Greater")
        return applyBinary("Less", b, a, type);
    if (op == "GreaterOrEqual")
        return applyBinary("LessOrEqual", b, a, type);
    if (isFloatingPoint(type)) {
        if (a.number() && b.number())
            return onReals(op, *a.number(), *b.number(), type);
        if (b.real && (op == "Mul" || op == "Div"))
            return scaledSize(a, op == "Mul" ? *b.real : 1 / *b.real);
        return a.real && op == "Mul" ? scaledSize(b, *a.real) : Scalar();
    }
    if (op == "Equal" || op.starts_with("Less"))
        return compareWholes(op, a, b);
    return wholeScalar(onWholes(op, a, b), type,
                       op != "Sub" && a.isNonNegative() && b.isNonNegative());
}

Scalar castScalar(const Scalar &x, ElementType to)
{
    const auto number = x.number();
    if (to == ElementType::Bool)
        return number ? truth(*number != 0) : Scalar();
    if (isFloatingPoint(to)) {
        if (number)
            return realScalar(*number, to);
        return elementBits(to) >= 32 ? x : Scalar();
    }
    if (!isInteger(to))
        return {};
    if (x.real)
        return std::abs(*x.real) < 9e18 ? wholeScalar(int64_t(*x.real), to, false) : Scalar();
    return wholeScalar(x.divisor == 1 ? x.whole : truncatedQuotient(x, {x.divisor}), to, x.isSize);
}

} // namespace opmend
