#include "literals.h"

#include "core/io/elements.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"

#include <QRegularExpression>

namespace opmend {
namespace {

struct NestedList
{
    std::vector<int64_t> dims;
    QStringList items;
};

std::optional<NestedList> nestedList(const QString &text)
{
    static const QRegularExpression token(R"("[^"]*"|[\[\]]|[^\s,\[\]]+)");
    NestedList list;
    std::vector<int64_t> open;
    std::optional<size_t> itemDepth;
    bool isClosed = false;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const QString word = match.captured();
        if (isClosed || (word == "]" && open.empty()))
            return std::nullopt;
        if (word == "]") {
            int64_t &size = list.dims[open.size() - 1];
            if (size >= 0 && size != open.back())
                return std::nullopt;
            size = open.back();
            open.pop_back();
        } else {
            if (!open.empty())
                ++open.back();
            if (word == "[") {
                open.push_back(0);
                list.dims.resize(std::max(list.dims.size(), open.size()), -1);
            } else if (std::exchange(itemDepth, open.size()).value_or(open.size()) != open.size()) {
                return std::nullopt;
            } else {
                list.items += word;
            }
        }
        isClosed = open.empty();
    }
    const bool isRegular = isClosed && itemDepth.value_or(list.dims.size()) == list.dims.size();
    return isRegular ? std::optional(list) : std::nullopt;
}

ElementType elementByLooks(const QStringList &items)
{
    const auto allMatch = [&](const char *pattern) {
        return items.filter(QRegularExpression(pattern)).size() == items.size();
    };
    if (allMatch(R"(^[+-]?\d+$)"))
        return ElementType::Int64;
    if (allMatch(R"(^[+-]?(\.?\d|inf$|nan$))"))
        return ElementType::Float;
    if (allMatch("^(true|false)$"))
        return ElementType::Bool;
    return ElementType::String;
}

AttributeType attributeTypeByLooks(const QString &text)
{
    const NestedList list = nestedList(text).value_or(NestedList{{}, {"text"}});
    const ElementType element = elementByLooks(list.items);
    const bool isList = text.startsWith('[');
    if (element == ElementType::Int64)
        return isList ? AttributeType::Ints : AttributeType::Int;
    if (element == ElementType::Float)
        return isList ? AttributeType::Floats : AttributeType::Float;
    return isList ? AttributeType::Strings : AttributeType::String;
}

ElementType elementOfAttribute(AttributeType type)
{
    if (type == AttributeType::Strings)
        return ElementType::String;
    if (type == AttributeType::Int || type == AttributeType::Ints)
        return ElementType::Int64;
    return ElementType::Float;
}

template<typename T>
Attribute oneOrList(const std::string &name, bool isList, const Elements &elements)
{
    std::vector<T> items;
    for (size_t i = 0; i < elements.count; ++i) {
        if constexpr (std::is_same_v<T, std::string>)
            items.push_back(elements.strings[i]);
        else
            items.push_back(std::is_integral_v<T> ? T(elements.integer(i)) : T(elements.real(i)));
    }
    return isList ? Attribute(name, items) : Attribute(name, items.front());
}

} // namespace

Result<ValueType> parseType(const QString &text)
{
    static const QRegularExpression form(R"(^\s*(\w+)\s*(?:\[(.*)\])?\s*$)");
    static const QRegularExpression separator(R"(,(?![^(]*\)))");
    const QRegularExpressionMatch match = form.match(text);
    const auto element = elementFromName(match.captured(1).toStdString());
    if (!element)
        return failure(Tr::tr("“%1” is not a type like float32[batch,3,224,224].").arg(text));
    if (!match.hasCaptured(2))
        return ValueType::tensor(*element);
    Shape shape;
    for (const QString &part : match.captured(2).split(separator, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const int64_t size = part.toLongLong(&isNumber);
        const QString name = part.trimmed();
        if (name.isEmpty() || name == "?" || size < 0)
            shape.emplace_back();
        else
            shape.push_back(isNumber ? Dim(size) : Dim::symbol(name.toStdString()));
    }
    return ValueType::tensor(*element, shape);
}

Result<TensorPtr> parseTensor(const QString &text, ElementType element)
{
    static const QRegularExpression firstWord(R"(^\s*([a-z]\w*)\b)");
    const QRegularExpressionMatch word = firstWord.match(text);
    const auto stated = elementFromName(word.captured(1).toStdString());
    const auto list = nestedList(stated ? text.mid(word.capturedEnd()) : text);
    if (!list)
        return failure(
            Tr::tr("“%1” is neither a number nor a regular list like [1, 2].").arg(text.left(60)));
    element = stated.value_or(isDefined(element) ? element : elementByLooks(list->items));

    const auto count = size_t(list->items.size());
    Elements elements{element, count, std::string((count * elementBits(element) + 7) / 8, 0)};
    elements.strings.resize(element == ElementType::String ? count : 0);
    for (size_t i = 0; i < count; ++i) {
        if (const Result<> set = elements.set(i, list->items[qsizetype(i)]); !set)
            return failure(set.error());
    }
    return std::move(elements).toTensor(list->dims);
}

Result<Attribute> parseAttribute(const QString &name, const QString &text, AttributeType type)
{
    using enum AttributeType;
    const std::string key = name.toStdString();
    type = type == Undefined ? attributeTypeByLooks(text) : type;
    if (const auto element = elementFromName(text.toStdString()); element && type == Int)
        return Attribute(key, int64_t(*element));
    if (type == String) {
        const bool isQuoted = text.size() > 1 && text.startsWith('"') && text.endsWith('"');
        return Attribute(key, (isQuoted ? text.mid(1).chopped(1) : text).toStdString());
    }
    if (type == Tensor)
        return parseTensor(text).map(
            [&](const TensorPtr &tensor) { return Attribute(key, tensor); });
    if (type != Int && type != Float && type != Ints && type != Floats && type != Strings)
        return failure(
            Tr::tr("“%1” holds a graph or a type. Edit it in the Text panel.").arg(name));

    const bool isList = type >= Floats;
    const ElementType element = elementOfAttribute(type);
    const Result<TensorPtr> tensor =
        parseTensor(isList && !text.startsWith('[') ? '[' + text + ']' : text, element);
    if (!tensor)
        return failure(tensor.error().reworded(name + ": " + tensor.error().message));
    const size_t rank = isList ? 1 : 0;
    if ((*tensor)->dims.size() != rank || (*tensor)->element != element)
        return failure(
            name + ": "
            + (isList ? Tr::tr("It takes a flat list.") : Tr::tr("It takes one number.")));
    return readElements(**tensor).map([&](const Elements &elements) {
        if (element == ElementType::Int64)
            return oneOrList<int64_t>(key, isList, elements);
        if (element == ElementType::Float)
            return oneOrList<float>(key, isList, elements);
        return oneOrList<std::string>(key, isList, elements);
    });
}

QString attributeLiteral(const Attribute &attribute)
{
    if (!attribute.reference.empty())
        return "(@" + display(attribute.reference) + ')';
    if (const auto *text = attribute.as<std::string>())
        return text->empty() ? "\"\"" : display(*text);
    if (const auto *number = attribute.as<int64_t>();
        number && namesElementType(attribute.name) && isDefined(ElementType(*number)))
        return display(elementName(ElementType(*number)));

    QStringList items;
    for (const int64_t item : attribute.items<int64_t>())
        items += QString::number(item);
    for (const float item : attribute.items<float>())
        items += readElements(*makeTensor(ElementType::Float, {}, std::vector{item}))->text(0);
    for (const std::string &item : attribute.items<std::string>())
        items += '"' + display(item) + '"';
    if (attribute.as<int64_t>() || attribute.as<float>())
        return items.first();
    if (attribute.type >= AttributeType::Floats && attribute.type <= AttributeType::Strings)
        return '[' + items.join(", ") + ']';

    const auto *tensor = attribute.as<TensorPtr>();
    if (!tensor)
        return attribute.items<GraphId>().empty() ? "(kept)" : "(graph)";
    if ((*tensor)->dims.size() > 1 || (*tensor)->count() > 16)
        return "(tensor)";
    const Result<Elements> elements = readElements(**tensor);
    if (!elements)
        return "(tensor)";
    for (size_t i = 0; i < elements->count; ++i)
        items += elements->text(i);
    return display(elementName(elements->type)) + ' '
           + ((*tensor)->dims.empty() ? items.first() : '[' + items.join(", ") + ']');
}

QString constantLiteral(const Model &model, ValueId id)
{
    const TensorPtr tensor = id ? storedTensor(model, id) : nullptr;
    if (!tensor || tensor->element == ElementType::String)
        return {};
    const QString literal = attributeLiteral({{}, tensor});
    return literal.startsWith('(') ? QString() : literal;
}

} // namespace opmend
