#include "fact.h"

#include "core/io/elements.h"

#include <QLocale>

#include <cmath>
#include <numeric>

namespace opmend {

std::optional<double> Scalar::number() const
{
    if (whole.number())
        return double(*whole.number()) / double(divisor);
    return real;
}

std::string Scalar::text() const
{
    // Qt leaves this sign out, and facts with equal texts become one.
    if (real == 0 && std::signbit(*real))
        return "-0";
    if (real)
        return QString::number(*real, 'g', QLocale::FloatingPointShortest).toStdString();
    return divisor == 1 ? whole.text() : "(" + whole.text() + ")/" + std::to_string(divisor);
}

Fact Fact::of(const Tensor &tensor)
{
    Fact fact{tensor.type()};
    if (!tensor.count())
        return {ValueType::tensor(tensor.element)};
    // Larger float tensors are weights, which steer no shape.
    const bool isReal = isFloatingPoint(tensor.element);
    const bool isWhole = isInteger(tensor.element) || tensor.element == ElementType::Bool;
    constexpr int64_t mostReals = 8;
    if (tensor.count() > (isReal ? mostReals : mostValues) || (!isReal && !isWhole))
        return fact;
    if (const auto elements = readElements(tensor)) {
        fact.values.emplace(elements->count);
        for (size_t i = 0; i < elements->count; ++i) {
            if (isReal)
                (*fact.values)[i].real = elements->real(i);
            else if (tensor.element != ElementType::UInt64 || elements->integer(i) >= 0)
                (*fact.values)[i].whole = elements->integer(i);
        }
    }
    return fact;
}

bool Fact::isNumeric() const
{
    return values && std::ranges::all_of(*values, [](const Scalar &value) {
               return value.number().has_value();
           });
}

TensorPtr Fact::tensor() const
{
    if (!isNumeric())
        return nullptr;
    if (type.element == ElementType::Int64 || type.element == ElementType::UInt64)
        return makeTensor(type.element, numbersOf(*type.shape), *integers());
    std::vector<double> numbers;
    for (const Scalar &value : *values)
        numbers.push_back(*value.number());
    return numericTensor(type.element, numbersOf(*type.shape), numbers);
}

std::optional<std::vector<int64_t>> Fact::integers() const
{
    const auto all = dims();
    return all && isStatic(*all) ? std::optional(numbersOf(*all)) : std::nullopt;
}

std::optional<Shape> Fact::dims() const
{
    const auto count = type.shape ? elementCount(*type.shape).number() : std::nullopt;
    if (!count || count > mostValues || isFloatingPoint(type.element))
        return std::nullopt;
    Shape all(*count);
    if (values)
        std::ranges::transform(*values, all.begin(), &Scalar::whole);
    return all;
}

const Shape *NodeFacts::shape(size_t i) const
{
    return has(i) && inputs[i]->type.shape ? &*inputs[i]->type.shape : nullptr;
}

const Scalars *NodeFacts::values(size_t i) const
{
    return has(i) && inputs[i]->values ? &*inputs[i]->values : nullptr;
}

std::optional<std::vector<int64_t>> NodeFacts::list(const char *attribute, size_t input,
                                                    const std::vector<int64_t> &ifAbsent) const
{
    if (has(input))
        return inputs[input]->integers();
    return node.attributeOr(attribute, ifAbsent);
}

std::optional<size_t> axisIndex(int64_t axis, size_t rank)
{
    if (axis < -int64_t(rank) || axis >= int64_t(rank))
        return std::nullopt;
    return axis < 0 ? axis + rank : axis;
}

std::vector<int64_t> numbersOf(const Shape &staticShape)
{
    std::vector<int64_t> numbers;
    numbers.reserve(staticShape.size());
    for (const Dim &dim : staticShape)
        numbers.push_back(*dim.number());
    return numbers;
}

std::vector<int64_t> firstIntegers(size_t count)
{
    std::vector<int64_t> integers(count);
    std::iota(integers.begin(), integers.end(), 0);
    return integers;
}

} // namespace opmend
