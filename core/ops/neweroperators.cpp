#include "neweroperators.h"

#include "newerschemas.h"

#include <stdexcept>

namespace opmend {
namespace {

using Words = QByteArrayList;

QByteArrayList linesOf(std::string_view schema)
{
    return QByteArrayView(schema).toByteArray().trimmed().split('\n');
}

OperatorInfo::Parameter parameterFrom(const Words &words)
{
    const std::string type = words[2].toStdString();
    return {.name = words[1].toStdString(),
            .isOptional = words[3] == "optional",
            .isVariadic = words[3] == "variadic",
            .typeName = type,
            .types = type.ends_with(')') ? std::vector{type} : std::vector<std::string>()};
}

Attribute::Content contentFrom(const QByteArray &kind, const Words &values)
{
    if (kind == "int")
        return int64_t(values.value(0).toLongLong());
    if (kind == "float")
        return values.value(0).toFloat();
    if (kind == "string")
        return values.value(0).toStdString();
    if (kind == "type_proto")
        return {};
    if (kind != "ints")
        throw std::invalid_argument("A schema has an attribute of kind " + kind.toStdString());
    Attribute::Ints list;
    for (const QByteArray &value : values)
        list.push_back(value.toLongLong());
    return list;
}

OperatorInfo::Parameter attributeFrom(const Words &words)
{
    const Attribute value(words[1].toStdString(), contentFrom(words[2], words.mid(4)));
    return {.name = value.name,
            .isOptional = words[3] == "optional",
            .defaultValue = words.size() > 4 ? std::optional(value) : std::nullopt,
            .attributeType = words[2] == "type_proto" ? AttributeType::TypeProto : value.type};
}

void addAllowedTypes(std::vector<OperatorInfo::Parameter> &parameters, const Words &words)
{
    for (OperatorInfo::Parameter &parameter : parameters) {
        if (parameter.typeName != words[1].toStdString())
            continue;
        for (const QByteArray &element : words.mid(3))
            parameter.types.push_back(QByteArray(words[2]).replace('*', element).toStdString());
    }
}

OperatorInfo infoFrom(std::string_view schema)
{
    OperatorInfo info;
    for (const QByteArray &line : linesOf(schema)) {
        const Words words = line.split(' ');
        if (words[0] == "operator") {
            info.since = words[2].toInt();
        } else if (words[0] == "input") {
            info.inputs.push_back(parameterFrom(words));
        } else if (words[0] == "output") {
            info.outputs.push_back(parameterFrom(words));
        } else if (words[0] == "attribute") {
            info.attributes.push_back(attributeFrom(words));
        } else {
            addAllowedTypes(info.inputs, words);
            addAllowedTypes(info.outputs, words);
        }
    }
    return info;
}

} // namespace

std::vector<OperatorInfo> newerVersionsOf(const std::string &op)
{
    const std::string head = "operator " + op + ' ';
    std::vector<OperatorInfo> versions;
    for (const std::string_view schema : newerSchemas()) {
        if (schema.starts_with(head))
            versions.push_back(infoFrom(schema));
    }
    return versions;
}

std::vector<OperatorVersion> allNewerVersions()
{
    std::vector<OperatorVersion> versions;
    for (const std::string_view schema : newerSchemas()) {
        const Words words = linesOf(schema).first().split(' ');
        versions.push_back({words[1].toStdString(), words[2].toInt()});
    }
    return versions;
}

} // namespace opmend
