#include "condition.h"

#include "operands.h"

#include <set>

namespace opmend {
namespace {

using Kind = Condition::Kind;

std::optional<int64_t> fromFront(const Datum &index, const Datum &list)
{
    const auto number = index.number();
    if (!number || std::abs(*number) > 1e9)
        return std::nullopt;
    return int64_t(*number) + (*number < 0 ? std::ssize(list.items()) : 0);
}

Datum element(const Datum &list, const Datum &index)
{
    if (list.isMissing())
        return list;
    return mapped(index, [&](const Datum &each) {
        const auto position = fromFront(each, list);
        if (!position)
            return Datum::unknown();
        return size_t(*position) < list.items().size() ? list.items()[*position] : Datum();
    });
}

Datum sublist(const Datum &list, const Datum &from, const Datum &to)
{
    const auto first = fromFront(from, list);
    const auto last = fromFront(to, list);
    if (list.isMissing())
        return list;
    if (!first || !last)
        return Datum::unknown();
    const std::span<const Datum> items = list.items();
    const int64_t begin = std::clamp<int64_t>(*first, 0, std::ssize(items));
    const int64_t end = std::clamp<int64_t>(*last, begin, std::ssize(items));
    return {Datum::List(items.begin() + begin, items.begin() + end)};
}

Datum connected(const Subject &subject, const Condition &condition)
{
    if (!subject.node)
        return {};
    const Node &node = subject.model.node(subject.node);
    const ValueId id = condition.kind == Kind::Input ? node.input(condition.position)
                                                     : node.output(condition.position);
    return id ? Datum{id} : Datum();
}

void record(const Condition &condition, const Subject &subject, Arguments arguments,
            const Datum &result, Condition::Evidence &evidence)
{
    static const std::set<std::string> readings{"type",  "rank",        "shape", "size",
                                                "bytes", "value",       "opset", "max_opset",
                                                "ir",    "model_bytes", "depth"};
    if (condition.name == "const" && condition.kind == Kind::Call) {
        for (const Datum &tensor : arguments[0].items()) {
            if (!evidence.tensor && tensor.as<ValueId>()
                && !subject.isConstant(*tensor.as<ValueId>()))
                evidence.tensor = *tensor.as<ValueId>();
        }
    } else if ((condition.kind == Kind::Attribute || readings.contains(condition.name))
               && !result.as<Datum::Absent>() && !result.as<GraphId>() && !result.as<TensorPtr>()) {
        evidence.readings += condition.source + " = " + result.text();
    }
}

Datum applied(const Condition &condition, const Subject &subject, std::vector<Datum> &arguments)
{
    switch (condition.kind) {
    case Kind::Attribute:
        return attributeDatum(subject, condition.name);
    case Kind::Input:
        return inputDatum(subject, condition.position);
    case Kind::Call:
        return condition.builtin->call(subject, arguments);
    case Kind::Not:
        return negation(arguments[0].truth());
    case Kind::Operator:
        return operate(condition.name, arguments[0], arguments[1]);
    case Kind::Index:
        return element(arguments[0], arguments[1]);
    case Kind::Slice:
        return sublist(arguments[0], arguments[1], arguments[2]);
    case Kind::List:
        return {std::move(arguments)};
    case Kind::Range:
        return {Datum::Range{std::move(arguments)}};
    default:
        return connected(subject, condition);
    }
}

} // namespace

Datum Condition::evaluate(const Subject &subject, Evidence *evidence) const
{
    if (kind == Kind::Literal)
        return literal;
    if (kind == Kind::And || kind == Kind::Or) {
        Datum left = operands[0].evaluate(subject, evidence).truth();
        if (left.is(kind == Kind::Or))
            return left;
        const Datum right = operands[1].evaluate(subject, evidence);
        return kind == Kind::And ? both(left, right) : either(left, right);
    }
    // Neither a default nor another opset's spelling counts as present.
    if (kind == Kind::Call && name == "present" && operands[0].kind == Kind::Input)
        return {!connected(subject, operands[0]).isMissing()};
    if (kind == Kind::Call && name == "present" && operands[0].kind == Kind::Attribute)
        return {subject.node
                && subject.model.node(subject.node).attribute(operands[0].name) != nullptr};

    std::vector<Datum> arguments;
    arguments.reserve(operands.size());
    for (const Condition &operand : operands)
        arguments.push_back(operand.evaluate(subject, evidence));
    Datum result = applied(*this, subject, arguments);
    if (evidence)
        record(*this, subject, arguments, result, *evidence);
    return result;
}

} // namespace opmend
