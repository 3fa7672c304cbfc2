#include "decode.h"

#include "core/base/limits.h"
#include "core/io/wire/fields.h"
#include "tensorcodec.h"
#include "typecodec.h"

#include <cstring>

namespace opmend {
namespace {

using wire::Reader;

OpsetImport decodeOpset(Reader in)
{
    OpsetImport opset{.remainder = {}};
    while (in.next()) {
        if (!in.take(field::opset::Domain, opset.domain, opset.remainder)
            && !in.take(field::opset::Version, opset.version, opset.remainder))
            in.keep(opset.remainder);
    }
    return opset;
}

DeclarationRecord decodeDeclaration(Reader in)
{
    DeclarationRecord record;
    Declaration &declaration = record.declaration;
    while (in.next()) {
        if (in.at(field::declaration::Type)) {
            declaration.storedType = declaration.storedType.value_or("") + in.bytes();
            declaration.type = decodeType(in.message());
        } else if (!in.take(field::declaration::Name, record.name, declaration.remainder)) {
            in.keep(declaration.remainder);
        }
    }
    return record;
}

/// The declared type or, in files from before IR 2, that of the field that is set.
AttributeType effectiveType(Reader in)
{
    auto implied = AttributeType::Undefined;
    while (in.next()) {
        if (in.at(field::attribute::Type, wire::Type::Varint) && in.integer() != 0)
            return AttributeType(in.integer());
        if (in.number() >= field::holding(AttributeType::Float)
            && in.number() <= field::holding(AttributeType::Graphs))
            implied = AttributeType(in.number() - 1);
    }
    return implied;
}

Attribute::Content emptyContent(AttributeType type)
{
    switch (type) {
    case AttributeType::Float:
        return 0.0F;
    case AttributeType::Int:
        return int64_t(0);
    case AttributeType::String:
        return std::string();
    case AttributeType::Floats:
        return Attribute::Floats();
    case AttributeType::Ints:
        return Attribute::Ints();
    case AttributeType::Strings:
        return Attribute::Strings();
    case AttributeType::Tensors:
    case AttributeType::SparseTensors:
        return std::vector<TensorPtr>();
    case AttributeType::Graphs:
        return std::vector<GraphId>();
    default:
        return {};
    }
}

class Decoder
{
public:
    explicit Decoder(DataFolder &folder)
        : m_folder(folder)
    {}

    void decodeGraph(Reader in, GraphRecord &record)
    {
        while (in.next()) {
            if (in.at(field::graph::Node))
                record.nodes.push_back(decodeNode(in.message()));
            else if (in.at(field::graph::Initializer))
                record.initializers.push_back(decodeTensor(in.message(), m_folder));
            else if (in.at(field::graph::SparseInitializer))
                record.initializers.push_back(decodeSparseTensor(in.message(), m_folder));
            else if (in.at(field::graph::Input))
                record.inputs.push_back(decodeDeclaration(in.message()));
            else if (in.at(field::graph::Output))
                record.outputs.push_back(decodeDeclaration(in.message()));
            else if (in.at(field::graph::ValueInfo))
                record.valueInfo.push_back(decodeDeclaration(in.message()));
            else if (!in.take(field::graph::Name, record.graph.name, record.graph.remainder))
                in.keep(record.graph.remainder);
        }
    }

    GraphRecord decodeFunction(Reader in)
    {
        GraphRecord record;
        FunctionSignature &signature = record.graph.function.emplace();
        Remainder &remainder = record.graph.remainder;
        while (in.next()) {
            if (in.at(field::function::Node))
                record.nodes.push_back(decodeNode(in.message()));
            else if (in.at(field::function::Input))
                record.inputs.push_back({in.bytes()});
            else if (in.at(field::function::Output))
                record.outputs.push_back({in.bytes()});
            else if (in.at(field::function::ValueInfo))
                record.valueInfo.push_back(decodeDeclaration(in.message()));
            else if (in.at(field::function::Opset))
                signature.opsets.push_back(decodeOpset(in.message()));
            else if (in.at(field::function::Default))
                signature.defaults.push_back(decodeAttribute(in.message(), nullptr));
            else if (!in.take(field::function::Name, record.graph.name, remainder)
                     && !in.take(field::function::AttributeName, signature.attributeNames)
                     && !in.take(field::function::Domain, signature.domain, remainder)
                     && !in.take(field::function::Overload, signature.overload, remainder))
                in.keep(remainder);
        }
        return record;
    }

private:
    NodeRecord decodeNode(Reader in)
    {
        wire::expectAtMost(++m_nodeCount, limits::nodes,
                           QT_TRANSLATE_NOOP("opmend::Tr", "It has more than %L1 nodes."));
        NodeRecord record;
        Node &node = record.node;
        while (in.next()) {
            if (in.at(field::node::Attribute))
                node.attributes.push_back(decodeAttribute(in.message(), &record.subgraphs));
            else if (!in.take(field::node::Input, record.inputs)
                     && !in.take(field::node::Output, record.outputs)
                     && !in.take(field::node::Name, node.name, node.remainder)
                     && !in.take(field::node::Op, node.op, node.remainder)
                     && !in.take(field::node::Domain, node.domain, node.remainder)
                     && !in.take(field::node::Overload, node.overload, node.remainder))
                in.keep(node.remainder);
        }
        return record;
    }

    /// Without `subgraphs`, a graph stays in the remainder.
    Attribute decodeAttribute(Reader in, std::vector<GraphRecord> *subgraphs)
    {
        const AttributeType type = effectiveType(in);
        Attribute attribute;
        attribute.content = emptyContent(type);
        attribute.omitsZero = true;
        while (in.next()) {
            if (int64_t declared = 0;
                in.take(field::attribute::Type, declared, attribute.remainder))
                attribute.type = AttributeType(declared);
            else if (takeContent(in, type, attribute.content, subgraphs))
                attribute.omitsZero = false;
            else if (!in.take(field::attribute::Name, attribute.name, attribute.remainder)
                     && !in.take(field::attribute::Reference, attribute.reference,
                                 attribute.remainder))
                in.keep(attribute.remainder);
        }
        if (attribute.omitsZero && !attribute.reference.empty())
            attribute.content = {};
        return attribute;
    }

    bool takeContent(const Reader &in, AttributeType type, Attribute::Content &content,
                     std::vector<GraphRecord> *subgraphs)
    {
        const int number = field::holding(type);
        Remainder unused;
        if (auto *integer = std::get_if<int64_t>(&content))
            return in.take(number, *integer, unused);
        if (auto *text = std::get_if<std::string>(&content))
            return in.take(number, *text, unused);
        if (auto *integers = std::get_if<Attribute::Ints>(&content))
            return in.take(number, *integers);
        if (auto *texts = std::get_if<Attribute::Strings>(&content))
            return in.take(number, *texts);
        if (type == AttributeType::Float || type == AttributeType::Floats)
            return takeFloats(in, number, content);
        if (!in.at(number))
            return false;
        if (type == AttributeType::Graph || type == AttributeType::Graphs) {
            if (subgraphs) {
                store(GraphId{uint32_t(subgraphs->size())}, content);
                decodeGraph(in.message(), subgraphs->emplace_back());
            }
            return subgraphs != nullptr;
        }
        const bool isSparse = type >= AttributeType::SparseTensor;
        if (isSparse)
            store(decodeSparseTensor(in.message(), m_folder), content);
        else
            store(decodeTensor(in.message(), m_folder), content);
        return true;
    }

    static bool takeFloats(const Reader &in, int number, Attribute::Content &content)
    {
        std::string bytes;
        if (!in.takeFixed(number, wire::Type::Fixed32, bytes))
            return false;
        for (size_t offset = 0; offset < bytes.size(); offset += sizeof(float)) {
            float real = 0;
            std::memcpy(&real, bytes.data() + offset, sizeof real);
            store(real, content);
        }
        return true;
    }

    template<typename T>
    static void store(T item, Attribute::Content &content)
    {
        if (auto *list = std::get_if<std::vector<T>>(&content))
            list->push_back(std::move(item));
        else
            content = std::move(item);
    }

    DataFolder &m_folder;
    int64_t m_nodeCount = 0;
};

} // namespace

ModelRecord decodeModelRecord(wire::Source &source, DataFolder &folder)
{
    Decoder decoder(folder);
    ModelRecord record;
    ModelHeader &header = record.header;
    for (Reader in(source); in.next();) {
        if (in.at(field::model::Graph))
            decoder.decodeGraph(in.message(),
                                record.graph ? *record.graph : record.graph.emplace());
        else if (in.at(field::model::Function))
            record.functions.push_back(decoder.decodeFunction(in.message()));
        else if (in.at(field::model::Opset))
            header.opsets.push_back(decodeOpset(in.message()));
        else if (in.at(field::model::Metadata))
            header.metadata.push_back(decodeKeyValue(in.message()));
        else if (!in.take(field::model::IrVersion, header.irVersion, header.remainder)
                 && !in.take(field::model::ProducerName, header.producerName, header.remainder)
                 && !in.take(field::model::ProducerVersion, header.producerVersion,
                             header.remainder)
                 && !in.take(field::model::Doc, header.description, header.remainder))
            in.keep(header.remainder);
    }
    return record;
}

} // namespace opmend
