#include "encode.h"

#include "core/io/wire/fields.h"
#include "typecodec.h"

#include <bit>

namespace opmend {
namespace {

using wire::Rope;
using wire::Writer;

void writeOpsets(Writer &out, int number, const Opsets &opsets)
{
    for (const OpsetImport &opset : opsets) {
        Writer entry(opset.remainder);
        entry.optional(field::opset::Domain, opset.domain);
        entry.optional(field::opset::Version, opset.version);
        out.write(number, entry.finish());
    }
}

bool isZero(const Attribute &attribute)
{
    if (const auto *real = attribute.as<float>())
        return std::bit_cast<uint32_t>(*real) == 0;
    if (const auto *integer = attribute.as<int64_t>())
        return *integer == 0;
    return attribute.as<std::string>() && attribute.as<std::string>()->empty();
}

class Encoder
{
public:
    Encoder(const Model *model, const TensorMapping &mapping)
        : m_model(model)
        , m_mapping(mapping)
    {}

    Rope graph(GraphId id) const
    {
        const Graph &graph = m_model->graph(id);
        Writer out(graph.remainder);
        writeNodes(out, field::graph::Node, id);
        out.optional(field::graph::Name, graph.name);
        writeInitializers(out, field::graph::Initializer, id);
        writeDeclarations(out, field::graph::Input, graph.inputs);
        writeDeclarations(out, field::graph::Output, graph.outputs);
        writeDeclarations(out, field::graph::ValueInfo, graph.valueInfo);
        writeInitializers(out, field::graph::SparseInitializer, id);
        return out.finish();
    }

    Rope function(GraphId id) const
    {
        const Graph &body = m_model->graph(id);
        Writer out(body.remainder);
        out.optional(field::function::Name, body.name);
        for (const Declaration &input : body.inputs)
            out.write(field::function::Input, nameOf(input.value));
        for (const Declaration &output : body.outputs)
            out.write(field::function::Output, nameOf(output.value));
        for (const std::string &name : body.function->attributeNames)
            out.write(field::function::AttributeName, name);
        writeNodes(out, field::function::Node, id);
        writeOpsets(out, field::function::Opset, body.function->opsets);
        out.optional(field::function::Domain, body.function->domain);
        for (const Attribute &each : body.function->defaults)
            out.write(field::function::Default, attribute(each));
        writeDeclarations(out, field::function::ValueInfo, body.valueInfo);
        out.optional(field::function::Overload, body.function->overload);
        return out.finish();
    }

    Rope attribute(const Attribute &attribute) const
    {
        const bool isSparse = attribute.type == AttributeType::SparseTensor
                              || attribute.type == AttributeType::SparseTensors;
        Writer out(attribute.remainder);
        out.optional(field::attribute::Name, attribute.name);
        if (!isSparse && !(attribute.omitsZero && isZero(attribute)))
            writeContent(out, AttributeType(attribute.content.index()), attribute);
        out.optional(field::attribute::Type, int64_t(attribute.type));
        out.optional(field::attribute::Reference, attribute.reference);
        if (isSparse)
            writeContent(out, attribute.type, attribute);
        return out.finish();
    }

private:
    std::string_view nameOf(ValueId id) const
    {
        return id ? std::string_view(m_model->value(id).name) : std::string_view();
    }

    void writeNodes(Writer &out, int number, GraphId graph) const
    {
        for (const NodeId id : m_model->nodes(graph)) {
            const Node &node = m_model->node(id);
            Writer entry(node.remainder);
            for (const ValueId input : node.inputs)
                entry.write(field::node::Input, nameOf(input));
            for (const ValueId output : node.outputs)
                entry.write(field::node::Output, nameOf(output));
            entry.optional(field::node::Name, node.name);
            entry.optional(field::node::Op, node.op);
            for (const Attribute &each : node.attributes)
                entry.write(field::node::Attribute, attribute(each));
            entry.optional(field::node::Domain, node.domain);
            entry.optional(field::node::Overload, node.overload);
            out.write(number, entry.finish());
        }
    }

    void writeInitializers(Writer &out, int number, GraphId graph) const
    {
        for (const ValueId id : m_model->initializers(graph)) {
            const Value &value = m_model->value(id);
            if (value.initializer->isSparse() == (number == field::graph::SparseInitializer))
                out.write(number, encodeTensor(value.initializer, value.name, m_mapping));
        }
    }

    void writeDeclarations(Writer &out, int number, const std::vector<Declaration> &list) const
    {
        for (const Declaration &declaration : list) {
            Writer entry(declaration.remainder);
            entry.optional(field::declaration::Name, nameOf(declaration.value));
            if (declaration.storedType)
                entry.write(field::declaration::Type, *declaration.storedType);
            else if (declaration.type.kind != ValueType::Kind::Unknown)
                entry.write(field::declaration::Type, encodeType(declaration.type));
            out.write(number, entry.finish());
        }
    }

    void writeContent(Writer &out, AttributeType type, const Attribute &attribute) const
    {
        const int number = field::holding(type);
        for (const float real : attribute.items<float>())
            out.write(number, real);
        for (const int64_t integer : attribute.items<int64_t>())
            out.write(number, integer);
        for (const std::string &text : attribute.items<std::string>())
            out.write(number, text);
        for (const TensorPtr &tensor : attribute.items<TensorPtr>())
            out.write(number, encodeTensor(tensor, tensor->name, m_mapping));
        for (const GraphId subgraph : attribute.items<GraphId>())
            out.write(number, m_model ? graph(subgraph) : Rope());
    }

    const Model *m_model;
    const TensorMapping &m_mapping;
};

} // namespace

Rope encodeModel(const Model &model, const TensorMapping &mapping)
{
    const Encoder encoder(&model, mapping);
    const ModelHeader &header = model.header();
    Writer out(header.remainder);
    out.optional(field::model::IrVersion, header.irVersion);
    out.optional(field::model::ProducerName, header.producerName);
    out.optional(field::model::ProducerVersion, header.producerVersion);
    out.optional(field::model::Doc, header.description);
    out.write(field::model::Graph, encoder.graph(header.mainGraph));
    writeOpsets(out, field::model::Opset, header.opsets);
    for (const KeyValue &entry : header.metadata)
        out.write(field::model::Metadata, encodeKeyValue(entry));
    for (const GraphId body : header.functions)
        out.write(field::model::Function, encoder.function(body));
    return out.finish();
}

Rope encodeShallowAttribute(const Attribute &attribute, const TensorMapping &mapping)
{
    return Encoder(nullptr, mapping).attribute(attribute);
}

} // namespace opmend
