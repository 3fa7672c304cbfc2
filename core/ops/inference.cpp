#include "inference.h"

#include "core/base/refusal.h"
#include "core/io/codec/tensorcodec.h"
#include "core/io/elements.h"
#include "newerinference.h"
#include "operators.h"
#include "protos.h"

#include <QRegularExpression>

#include <list>

namespace opmend {
namespace {

class SubgraphInferencer : public onnx::GraphInferencer
{
public:
    SubgraphInferencer(GraphId graph, const SubgraphInference &infer, TypeBridge &bridge)
        : m_graph(graph)
        , m_infer(infer)
        , m_bridge(bridge)
    {}

    std::vector<const onnx::TypeProto *>
    doInferencing(const std::vector<const onnx::TypeProto *> &inputTypes,
                  const std::vector<const onnx::TensorProto *> &) override
    {
        std::vector<ValueType> inputs;
        inputs.reserve(inputTypes.size());
        for (const onnx::TypeProto *type : inputTypes)
            inputs.push_back(type ? m_bridge.fromProto(*type) : ValueType());
        std::vector<const onnx::TypeProto *> outputs;
        for (const ValueType &type : m_infer(m_graph, inputs)) {
            // ONNX takes an empty list as "nothing could be inferred".
            if (!type.isComplete())
                return {};
            outputs.push_back(&m_outputs.emplace_back(m_bridge.toProto(type)));
        }
        return outputs;
    }

private:
    GraphId m_graph;
    const SubgraphInference &m_infer;
    TypeBridge &m_bridge;
    std::list<onnx::TypeProto> m_outputs;
};

class NodeContext : public onnx::InferenceContext
{
public:
    NodeContext(const Node &node, const std::vector<Operand> &operands,
                const SubgraphInference &subgraphs)
        : m_node(node)
        , m_proto(nodeProto(node))
        , m_subgraphs(subgraphs)
        , m_types(operands.size())
        , m_data(operands.size())
        , m_outputs(node.outputs.size())
    {
        for (size_t i = 0; i < operands.size(); ++i) {
            if (node.input(i))
                m_types[i] = m_bridge.toProto(operands[i].type);
            if (operands[i].data
                && !m_data[i].emplace().ParseFromString(encodeTensor(operands[i].data, {}).bytes))
                m_data[i].reset();
        }
    }

    const onnx::AttributeProto *getAttribute(const std::string &name) const override
    {
        for (const onnx::AttributeProto &attribute : m_proto.attribute()) {
            if (attribute.name() == name)
                return &attribute;
        }
        return nullptr;
    }
    size_t getNumInputs() const override { return m_types.size(); }
    size_t getNumOutputs() const override { return m_outputs.size(); }
    const onnx::TypeProto *getInputType(size_t index) const override
    {
        return m_types.at(index) ? &*m_types[index] : nullptr;
    }
    const onnx::TensorProto *getInputData(size_t index) const override
    {
        return m_data.at(index) ? &*m_data[index] : nullptr;
    }
    onnx::TypeProto *getOutputType(size_t index) override { return &m_outputs.at(index); }
    const onnx::SparseTensorProto *getInputSparseData(size_t) const override { return nullptr; }
    const onnx::TensorShapeProto *getSymbolicInput(size_t) const override { return nullptr; }

    onnx::GraphInferencer *getGraphAttributeInferencer(const std::string &name) override
    {
        const GraphId graph = m_node.attributeOr(name, GraphId());
        if (!graph || !m_subgraphs)
            return nullptr;
        return &m_inferencers.emplace_back(graph, m_subgraphs, m_bridge);
    }

    std::vector<ValueType> results() const
    {
        std::vector<ValueType> types;
        types.reserve(m_outputs.size());
        for (const onnx::TypeProto &output : m_outputs)
            types.push_back(m_bridge.fromProto(output));
        return types;
    }

private:
    const Node &m_node;
    onnx::NodeProto m_proto;
    const SubgraphInference &m_subgraphs;
    TypeBridge m_bridge;
    std::vector<std::optional<onnx::TypeProto>> m_types;
    std::vector<std::optional<onnx::TensorProto>> m_data;
    std::vector<onnx::TypeProto> m_outputs;
    std::list<SubgraphInferencer> m_inferencers;
};

QString withoutShape(ValueType type)
{
    type.shape.reset();
    return display(type.text());
}

std::optional<QString> inputTypeProblem(const Node &node, const OperatorInfo &info,
                                        const std::vector<Operand> &operands)
{
    std::map<std::string, std::pair<std::string, size_t>> bound;
    for (size_t i = 0; i < operands.size(); ++i) {
        if (!node.input(i))
            continue;
        const OperatorInfo::Parameter &formal = info.input(i);
        const std::string type = schemaNotation(operands[i].type);
        if (!formal.allows(operands[i].type)) {
            return Tr::tr("%1 (version %2) does not take %3 as its input “%4”.")
                .arg(display(node.op), QString::number(info.since), withoutShape(operands[i].type),
                     display(formal.name));
        }
        const auto &[firstType, first] = bound.try_emplace(formal.typeName, type, i).first->second;
        if (formal.isHomogeneous && firstType != type) {
            return Tr::tr("Inputs %1 and %2 of %3 must have one type, but are %4 and %5.")
                .arg(first)
                .arg(i)
                .arg(display(node.op), withoutShape(operands[first].type),
                     withoutShape(operands[i].type));
        }
    }
    return std::nullopt;
}

/// Values on which ONNX's inference crashes.
std::optional<QString> fatalOperand(const Node &node, int64_t opset,
                                    const std::vector<Operand> &operands)
{
    const auto data = [&](size_t i) { return i < operands.size() ? operands[i].data : nullptr; };
    if (node.is("OneHot") && data(1) && data(1)->count() != 1)
        return Tr::tr("The depth of OneHot must be one number.");
    if (node.is("SplitToSequence") && data(1) && data(1)->dims.empty()
        && readElements(*data(1)).value().integer(0) <= 0)
        return Tr::tr("The split of SplitToSequence must be positive.");
    if (node.is("STFT") && data(1)
        && (data(1)->count() != 1 || readElements(*data(1)).value().integer(0) <= 0))
        return Tr::tr("The frame step of STFT must be one positive number.");
    if (std::ranges::count(node.inputs, ValueId()) > 0
        && (node.is("Concat") || node.is("Sum") || node.is("Max") || node.is("Min")
            || node.is("Mean") || node.is("Einsum") || node.is("SequenceConstruct")
            || node.is("SequenceMap") || (node.is("Scan") && opset >= 9)))
        return Tr::tr("No input of %1 may be left empty.").arg(display(node.op));
    return std::nullopt;
}

QString describeFailure(const Node &node, const std::vector<Operand> &operands, QString reason)
{
    QStringList types;
    for (size_t i = 0; i < operands.size(); ++i) {
        if (node.input(i))
            types += display(operands[i].type.text());
    }
    QString text = reason.remove(QRegularExpression(R"(^\[\w+\]\s*)")).simplified();
    if (!text.endsWith('.'))
        text += '.';
    return Tr::tr("%1 cannot take (%2): %3").arg(display(node.op), types.join(", "), text);
}

/// For a version that libonnx lacks. `older` is the newest that it has, if any.
std::vector<ValueType> inferNewer(const Node &node, const OperatorInfo &info,
                                  const onnx::OpSchema *older, const std::vector<Operand> &operands)
{
    std::vector<ValueType> types = newerOutputTypes(node, operands);
    if (types.empty() && older) {
        const SubgraphInference none;
        NodeContext context(node, operands, none);
        older->GetTypeAndShapeInferenceFunction()(context);
        types = context.results();
    }
    types.resize(node.outputs.size());
    for (size_t i = 0; i < types.size(); ++i) {
        if (!info.output(i).allows(types[i]))
            refuse(Tr::tr("It cannot give %1").arg(withoutShape(types[i])));
    }
    return types;
}

} // namespace

tl::expected<std::vector<ValueType>, Finding> inferTypes(const Node &node, int64_t opset,
                                                         const std::vector<Operand> &operands,
                                                         const SubgraphInference &subgraphs)
{
    const auto failed = [](Code code, const QString &message) {
        return tl::unexpected(Finding{.code = code, .message = message});
    };
    for (size_t i = 0; i < operands.size(); ++i) {
        if (node.input(i) && !operands[i].type.isComplete())
            return std::vector<ValueType>(node.outputs.size());
    }
    // Other operators look into their subgraphs, which ONNX does not get to see here.
    if (!node.subgraphs().empty() && !node.is("If") && !node.is("Loop") && !node.is("Scan")
        && !node.is("SequenceMap"))
        return std::vector<ValueType>(node.outputs.size());
    if (const auto problem = fatalOperand(node, opset, operands))
        return failed(Code::InputValue, *problem);

    const OperatorInfo &info = *operatorInfo(node.op, node.domain, opset);
    if (const auto problem = inputTypeProblem(node, info, operands))
        return failed(Code::InputType, *problem);
    const onnx::OpSchema *schema = findSchema(node.op, node.domain, opset);
    try {
        if (!schema || schema->since_version() != info.since)
            return inferNewer(node, info, schema, operands);
        NodeContext context(node, operands, subgraphs);
        schema->GetTypeAndShapeInferenceFunction()(context);
        schema->CheckInputOutputType(context);
        return context.results();
    } catch (const Refusal &refusal) {
        return failed(Code::ShapeMismatch, describeFailure(node, operands, refusal.error.message));
    } catch (const std::exception &error) {
        return failed(Code::ShapeMismatch, describeFailure(node, operands, display(error.what())));
    }
}

} // namespace opmend
