#include "datum.h"

#include <QStringList>

#include <cmath>

namespace opmend {
namespace {

Datum isAtMost(const Datum &a, const Datum &b)
{
    if (a.whole() && b.whole()) {
        if (provablyAtMost(*a.whole(), *b.whole(), Assume::NotEmpty))
            return {true};
        return provablyAtMost(*b.whole() + 1, *a.whole(), Assume::NotEmpty) ? Datum{false}
                                                                            : Datum::unknown();
    }
    return a.number() && b.number() ? Datum{a.number() <= b.number()} : Datum::unknown();
}

Datum isEqual(const Datum &a, const Datum &b)
{
    if (a.as<std::string>() && b.as<std::string>())
        return {*a.as<std::string>() == *b.as<std::string>()};
    if (a.as<ValueId>() && b.as<ValueId>())
        return {*a.as<ValueId>() == *b.as<ValueId>()};
    // Float attributes have single precision, and a profile's literals double.
    if ((a.as<double>() || b.as<double>()) && a.number() && b.number())
        return {float(*a.number()) == float(*b.number())};
    return both(isAtMost(a, b), isAtMost(b, a));
}

Dim wholeArithmetic(char op, const Dim &x, const Dim &y)
{
    switch (op) {
    case '+':
        return x + y;
    case '-':
        return x - y;
    case '*':
        return x * y;
    default:
        return x - floorDiv(x, y) * y;
    }
}

Datum realArithmetic(char op, double x, double y)
{
    switch (op) {
    case '+':
        return {x + y};
    case '-':
        return {x - y};
    case '/':
        return y == 0 ? Datum::unknown() : Datum{x / y};
    case '%':
        return y == 0 ? Datum::unknown() : Datum{std::fmod(x, y)};
    default:
        return {x * y};
    }
}

Datum arithmetic(char op, const Datum &a, const Datum &b)
{
    if (op != '/' && a.whole() && b.whole())
        return Datum::of(wholeArithmetic(op, *a.whole(), *b.whole()));
    if (!a.number() || !b.number()) {
        const Dim quotient =
            op == '/' && a.whole() && b.whole() ? floorDiv(*a.whole(), *b.whole()) : Dim();
        return quotient.isKnown() && quotient * *b.whole() == *a.whole() ? Datum{quotient}
                                                                         : Datum::unknown();
    }
    return realArithmetic(op, *a.number(), *b.number());
}

Datum isMember(const Datum &item, const Datum &set)
{
    if (const auto *range = set.as<Datum::Range>())
        return both(operate("<=", range->bounds[0], item), operate("<=", item, range->bounds[1]));
    Datum found{false};
    for (const Datum &member : set.items())
        found = either(found, operate("==", item, member));
    return found;
}

} // namespace

std::optional<Dim> Datum::whole() const
{
    if (as<bool>())
        return Dim(*as<bool>() ? 1 : 0);
    if (as<ElementType>())
        return Dim(int64_t(*as<ElementType>()));
    return as<Dim>() ? std::optional(*as<Dim>()) : std::nullopt;
}

std::optional<double> Datum::number() const
{
    if (as<double>())
        return *as<double>();
    const auto integer = whole().value_or(Dim()).number();
    return integer ? std::optional(double(*integer)) : std::nullopt;
}

std::span<const Datum> Datum::items() const
{
    return as<List>() ? std::span(*as<List>()) : std::span(this, 1);
}

Datum Datum::truth() const
{
    if (isMissing() || as<bool>())
        return *this;
    if (!as<List>())
        return number() ? Datum{*number() != 0} : unknown();
    Datum all{true};
    for (const Datum &item : items())
        all = both(all, item);
    return all;
}

QString Datum::text() const
{
    if (as<bool>())
        return *as<bool>() ? "true" : "false";
    if (as<Dim>())
        return display(as<Dim>()->text());
    if (as<double>())
        return QString::number(*as<double>());
    if (as<ElementType>())
        return display(elementName(*as<ElementType>()));
    if (as<std::string>())
        return '"' + display(*as<std::string>()) + '"';
    if (!as<List>())
        return "?";
    constexpr size_t mostShown = 12;
    QStringList parts;
    for (const Datum &item : items().first(std::min(items().size(), mostShown)))
        parts += item.text();
    return '[' + parts.join(", ") + (items().size() > mostShown ? ", …]" : "]");
}

Datum both(const Datum &a, const Datum &b)
{
    const Datum x = a.truth();
    const Datum y = b.truth();
    if (x.is(false) || y.is(false))
        return {false};
    return x.is(true) || y.as<Datum::Unknown>() ? y : x;
}

Datum either(const Datum &a, const Datum &b)
{
    const Datum x = a.truth();
    const Datum y = b.truth();
    if (x.is(true) || y.is(true))
        return {true};
    return x.is(false) || y.as<Datum::Absent>() ? y : x;
}

Datum negation(const Datum &a)
{
    return mapped(a, [](const Datum &item) {
        const Datum truth = item.truth();
        return truth.isMissing() ? truth : Datum{truth.is(false)};
    });
}

Datum operate(std::string_view op, const Datum &a, const Datum &b)
{
    if (a.as<Datum::Absent>() || b.as<Datum::Absent>())
        return {};
    if (a.isMissing() || b.isMissing())
        return Datum::unknown();
    if (op == "in")
        return mapped(a, [&](const Datum &item) { return isMember(item, b); });
    if (op == "not in")
        return negation(operate("in", a, b));
    if (op == "!=")
        return negation(operate("==", a, b));
    if (a.as<Datum::List>() && b.as<Datum::List>()) {
        if (a.items().size() != b.items().size())
            return op == "==" ? Datum{false} : Datum::unknown();
        Datum::List results;
        for (size_t i = 0; i < a.items().size(); ++i)
            results.push_back(operate(op, a.items()[i], b.items()[i]));
        return {std::move(results)};
    }
    if (a.as<Datum::List>())
        return mapped(a, [&](const Datum &item) { return operate(op, item, b); });
    if (b.as<Datum::List>())
        return mapped(b, [&](const Datum &item) { return operate(op, a, item); });
    if (op == "==")
        return isEqual(a, b);
    if (op == "<=")
        return isAtMost(a, b);
    if (op == ">=")
        return isAtMost(b, a);
    if (op == "<")
        return negation(isAtMost(b, a));
    if (op == ">")
        return negation(isAtMost(a, b));
    return arithmetic(op.front(), a, b);
}

} // namespace opmend
