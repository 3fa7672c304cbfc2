#include "operators.h"

#include "neweroperators.h"
#include "protos.h"

#include <mutex>

namespace opmend {
namespace {

using Parameters = std::vector<OperatorInfo::Parameter>;

std::optional<Attribute> defaultValue(const onnx::OpSchema::Attribute &attribute)
{
    const onnx::AttributeProto &proto = attribute.default_value;
    const std::string &name = attribute.name;
    switch (proto.type()) {
    case onnx::AttributeProto::FLOAT:
        return Attribute(name, proto.f());
    case onnx::AttributeProto::INT:
        return Attribute(name, int64_t(proto.i()));
    case onnx::AttributeProto::STRING:
        return Attribute(name, proto.s());
    case onnx::AttributeProto::FLOATS:
        return Attribute(name, Attribute::Floats(proto.floats().begin(), proto.floats().end()));
    case onnx::AttributeProto::INTS:
        return Attribute(name, Attribute::Ints(proto.ints().begin(), proto.ints().end()));
    case onnx::AttributeProto::STRINGS:
        return Attribute(name, Attribute::Strings(proto.strings().begin(), proto.strings().end()));
    default:
        return std::nullopt;
    }
}

Parameters parametersOf(const std::vector<onnx::OpSchema::FormalParameter> &formals)
{
    Parameters parameters;
    for (const auto &formal : formals) {
        parameters.push_back({formal.GetName(), formal.GetDescription(),
                              formal.GetOption() == onnx::OpSchema::Optional,
                              formal.GetOption() == onnx::OpSchema::Variadic});
        parameters.back().typeName = formal.GetTypeStr();
        parameters.back().isHomogeneous = formal.GetIsHomogeneous();
        parameters.back().mayBeEmpty = formal.GetMinArity() == 0;
        for (const onnx::DataType type : formal.GetTypes())
            parameters.back().types.push_back(*type);
    }
    return parameters;
}

void listElements(OperatorInfo &info)
{
    for (Parameters *side : {&info.inputs, &info.outputs}) {
        for (OperatorInfo::Parameter &parameter : *side) {
            for (const std::string &type : parameter.types) {
                if (type.starts_with("tensor("))
                    parameter.elements.push_back(elementFromName(type.substr(7, type.size() - 8))
                                                     .value_or(ElementType::Undefined));
            }
            std::ranges::sort(parameter.elements);
        }
    }
}

OperatorInfo infoOf(const onnx::OpSchema &schema)
{
    OperatorInfo info{
        .since = schema.since_version(),
        .isRemoved = schema.deprecated(),
        .hasFunctionBody = schema.HasFunction() || schema.HasContextDependentFunction(),
        .documentation = schema.doc() ? schema.doc() : "",
        .inputs = parametersOf(schema.inputs()),
        .outputs = parametersOf(schema.outputs()),
    };
    for (const auto &[name, attribute] : schema.attributes()) {
        info.attributes.push_back({name, attribute.description, !attribute.required, false,
                                   defaultValue(attribute), AttributeType(attribute.type)});
    }
    std::ranges::sort(info.attributes, {}, &OperatorInfo::Parameter::name);
    listElements(info);
    return info;
}

/// The prose is that of the newest version that libonnx has.
void addDocumentation(OperatorInfo &info, const std::string &op, const onnx::OpSchema *older)
{
    info.documentation = Tr::tr("[The specification of version %1](%2)")
                             .arg(info.since)
                             .arg(display("https://onnx.ai/onnx/operators/onnx__" + op + ".html"))
                             .toStdString();
    if (!older)
        return;
    const OperatorInfo former = infoOf(*older);
    info.hasFunctionBody = former.hasFunctionBody;
    info.documentation +=
        "\n\n" + Tr::tr("What follows describes version %1.").arg(former.since).toStdString()
        + "\n\n" + former.documentation;
    for (const auto side :
         {&OperatorInfo::inputs, &OperatorInfo::outputs, &OperatorInfo::attributes}) {
        for (OperatorInfo::Parameter &parameter : info.*side) {
            const auto same =
                std::ranges::find(former.*side, parameter.name, &OperatorInfo::Parameter::name);
            if (same != (former.*side).end())
                parameter.description = same->description;
        }
    }
}

/// The version in force, if it is one that libonnx lacks. `schema` is libonnx's answer.
std::optional<OperatorInfo> newerInfo(const std::string &op, int64_t opset,
                                      const onnx::OpSchema *schema)
{
    constexpr int64_t firstIncompleteOpset = 25;
    if (schema && opset < firstIncompleteOpset)
        return std::nullopt;
    std::optional<OperatorInfo> found;
    for (OperatorInfo &info : newerVersionsOf(op)) {
        const bool isFirst = !schema && !found;
        if (isFirst || (info.since <= opset && (!schema || info.since > schema->since_version())))
            found = std::move(info);
    }
    if (found) {
        listElements(*found);
        addDocumentation(*found, op, schema);
    }
    return found;
}

std::string parameterName(const Parameters &parameters, size_t index)
{
    if (!parameters.empty() && parameters.back().isVariadic && index + 1 >= parameters.size())
        return parameters.back().name + "[" + std::to_string(index + 1 - parameters.size()) + "]";
    return index < parameters.size() ? parameters[index].name : "";
}

} // namespace

std::string OperatorInfo::inputName(size_t index) const
{
    return parameterName(inputs, index);
}

std::string OperatorInfo::outputName(size_t index) const
{
    return parameterName(outputs, index);
}

bool OperatorInfo::Parameter::allows(const ValueType &type) const
{
    return !type.isComplete() || std::ranges::count(types, schemaNotation(type)) > 0;
}

const OperatorInfo::Parameter &OperatorInfo::input(size_t index) const
{
    return inputs.at(std::min(index, inputs.size() - 1));
}

const OperatorInfo::Parameter &OperatorInfo::output(size_t index) const
{
    return outputs.at(std::min(index, outputs.size() - 1));
}

const OperatorInfo::Parameter *OperatorInfo::attribute(std::string_view name) const
{
    const auto found = std::ranges::find(attributes, name, &Parameter::name);
    return found == attributes.end() ? nullptr : &*found;
}

const Attribute *OperatorInfo::defaultOf(std::string_view name) const
{
    const Parameter *found = attribute(name);
    return found && found->defaultValue ? &*found->defaultValue : nullptr;
}

const OperatorInfo *operatorInfo(const std::string &op, const std::string &domain, int64_t opset)
{
    static std::mutex mutex;
    static std::map<OperatorVersion, OperatorInfo> known;

    // It is asked for each node, and ONNX's registry is slow.
    thread_local std::unordered_map<std::string, const OperatorInfo *> answers;
    const auto [answer, isNew] =
        answers.try_emplace(domain + '\0' + op + '\0' + std::to_string(opset));
    if (!isNew)
        return answer->second;
    const onnx::OpSchema *schema = findSchema(op, domain, opset);
    auto newer = isStandardDomain(domain) ? newerInfo(op, opset, schema) : std::nullopt;
    if (!schema && !newer)
        return nullptr;
    const OperatorVersion version{Node{.op = op, .domain = domain}.qualifiedOp(),
                                  newer ? newer->since : schema->since_version()};
    const std::scoped_lock lock(mutex);
    auto found = known.find(version);
    if (found == known.end())
        found = known.emplace(version, newer ? std::move(*newer) : infoOf(*schema)).first;
    return answer->second = &found->second;
}

std::vector<std::string> allOperators()
{
    static const std::vector<std::string> names = [] {
        std::set<std::string> sorted;
        for (const onnx::OpSchema &schema : onnx::OpSchemaRegistry::get_all_schemas())
            sorted.insert(Node{.op = schema.Name(), .domain = schema.domain()}.qualifiedOp());
        for (const OperatorVersion &version : allNewerVersions())
            sorted.insert(version.op);
        return std::vector(sorted.begin(), sorted.end());
    }();
    return names;
}

std::set<OperatorVersion> allOperatorVersions()
{
    const std::vector<OperatorVersion> newer = allNewerVersions();
    std::set all(newer.begin(), newer.end());
    for (const onnx::OpSchema &schema : onnx::OpSchemaRegistry::get_all_schemas_with_history())
        all.insert({Node{.op = schema.Name(), .domain = schema.domain()}.qualifiedOp(),
                    schema.since_version()});
    return all;
}

std::optional<int> newestOpset(const std::string &domain)
{
    // Not libonnx's own number: a newer library must not bring versions that no rule has met.
    if (isStandardDomain(domain))
        return 29;
    if (domain == "ai.onnx.ml")
        return 5;
    const auto &ranges = onnx::OpSchemaRegistry::DomainToVersionRange::Instance().Map();
    return ranges.contains(domain) ? std::optional(1) : std::nullopt;
}

bool isKnownOpset(const std::string &domain, int64_t opset)
{
    const auto newest = newestOpset(domain);
    return !newest || opset <= *newest;
}

bool hasKnownVersion(const Model &model, const Node &node)
{
    return isKnownOpset(node.domain,
                        importedVersion(model.opsets(node.graph), node.domain).value_or(0));
}

int newestIrVersion()
{
    return 14;
}

std::string schemaNotation(const ValueType &type)
{
    std::string element = elementName(type.element);
    if (type.element == ElementType::Float || type.element == ElementType::Double)
        element = type.element == ElementType::Float ? "float" : "double";
    switch (type.kind) {
    case ValueType::Kind::Sequence:
        return "seq(" + schemaNotation(*type.content) + ")";
    case ValueType::Kind::Optional:
        return "optional(" + schemaNotation(*type.content) + ")";
    case ValueType::Kind::Map:
        return "map(" + element + "," + schemaNotation(*type.content) + ")";
    default:
        return (type.isTensor() ? "tensor(" : "sparse_tensor(") + element + ")";
    }
}

bool isRandom(const Node &node)
{
    return node.op.starts_with("Random") || node.is("Bernoulli") || node.is("Multinomial")
           || (node.is("Dropout") && node.input(2));
}

bool namesElementType(std::string_view attribute)
{
    constexpr std::array names{"to",         "dtype",     "output_dtype",     "output_datatype",
                               "stash_type", "precision", "softmax_precision"};
    return std::ranges::find(names, attribute) != names.end();
}

} // namespace opmend
