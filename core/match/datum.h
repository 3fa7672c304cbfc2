// The values of a profile's expressions, and the operations on them.
#pragma once

#include "core/base/result.h"
#include "core/model/graph.h"

namespace opmend {

/// The value of a profile's expression.
struct Datum
{
    struct Absent
    {
    };
    struct Unknown
    {
    };
    struct Range
    {
        std::vector<Datum> bounds;
    };
    using List = std::vector<Datum>;

    std::variant<Absent, Unknown, bool, Dim, double, ElementType, std::string, ValueId, TensorPtr,
                 GraphId, List, Range>
        content;

    static Datum unknown() { return {Unknown()}; }
    static Datum of(const Dim &dim) { return dim.isKnown() ? Datum{dim} : unknown(); }

    template<typename T>
    const T *as() const
    {
        return std::get_if<T>(&content);
    }
    bool isMissing() const { return as<Absent>() || as<Unknown>(); }
    bool is(bool truth) const { return as<bool>() && *as<bool>() == truth; }

    std::optional<Dim> whole() const;
    std::optional<double> number() const;
    /// A list's elements, or this alone.
    std::span<const Datum> items() const;
    /// A bool, Absent or Unknown. A list holds when all of it does.
    Datum truth() const;
    QString text() const;
};

/// Three-valued logic, in which Absent behaves as a second Unknown.
Datum both(const Datum &a, const Datum &b);
Datum either(const Datum &a, const Datum &b);
Datum negation(const Datum &a);

/// Arithmetic, comparisons and `in`, on each element of a list.
Datum operate(std::string_view op, const Datum &a, const Datum &b);

template<typename Range, typename Convert>
Datum listOf(const Range &range, const Convert &convert)
{
    Datum::List list;
    for (const auto &item : range)
        list.push_back(convert(item));
    return {std::move(list)};
}

template<typename Function>
Datum mapped(const Datum &datum, const Function &function)
{
    if (!datum.as<Datum::List>())
        return datum.isMissing() ? datum : function(datum);
    Datum::List results;
    for (const Datum &item : datum.items())
        results.push_back(mapped(item, function));
    return {std::move(results)};
}

} // namespace opmend
