#include "costs.h"

#include "core/model/queries.h"

#include <QStringList>

#include <unordered_map>

namespace opmend {

OperatorKind kindOf(const Node &node)
{
    static const std::unordered_map<std::string, OperatorKind> kinds = [] {
        const std::vector<std::pair<OperatorKind, QString>> lists{
            {OperatorKind::Layer, "Einsum GRU LSTM RNN"},
            {OperatorKind::Normalization, "LRN"},
            {OperatorKind::Activation,
             "Celu Clip Elu Erf HardSigmoid HardSwish LeakyRelu LogSoftmax Mish PRelu Relu Selu "
             "Sigmoid Softmax Softplus Softsign Swish Tanh"},
            {OperatorKind::Pooling, "ArgMax ArgMin Resize TopK Upsample"},
            {OperatorKind::Arithmetic,
             "Abs Add And Ceil Cos Div Equal Exp Floor Greater GreaterOrEqual Less LessOrEqual Log "
             "Max Mean Min Mod Mul Neg Not Or Pow Reciprocal Round Sign Sin Sqrt Sub Sum Where "
             "Xor"},
            {OperatorKind::Movement,
             "Cast CastLike Concat ConstantOfShape DepthToSpace Expand Flatten Gather "
             "GatherElements GatherND Identity Pad Range Reshape ScatterElements ScatterND Shape "
             "Size Slice SpaceToDepth Split Squeeze Tile Transpose Trilu Unsqueeze"}};
        std::unordered_map<std::string, OperatorKind> all;
        for (const auto &[kind, names] : lists) {
            for (const QString &name : names.split(' '))
                all[name.toStdString()] = kind;
        }
        return all;
    }();
    if (const auto listed = kinds.find(node.op); listed != kinds.end())
        return listed->second;
    const auto has = [&](const char *part) { return node.op.find(part) != std::string::npos; };
    if (has("Conv") || has("MatMul") || has("Gemm") || has("Attention"))
        return OperatorKind::Layer;
    if (has("Norm") && !has("Random"))
        return OperatorKind::Normalization;
    if (has("Gelu"))
        return OperatorKind::Activation;
    if (has("Pool") || has("Reduce"))
        return OperatorKind::Pooling;
    return OperatorKind::Other;
}

QString kindTitle(OperatorKind kind)
{
    const std::array titles{Tr::tr("Layer"),   Tr::tr("Normalization"), Tr::tr("Activation"),
                            Tr::tr("Pooling"), Tr::tr("Arithmetic"),    Tr::tr("Shape and data"),
                            Tr::tr("Other")};
    return titles[size_t(kind)];
}

int64_t parametersOf(const Model &model, NodeId id)
{
    Dim count = 0;
    for (const ValueId input : model.node(id).inputs) {
        if (const TensorPtr tensor = heldTensor(model, input))
            count = count + tensor->count().value_or(0);
    }
    return count.number().value_or(0);
}

MacCounter::MacCounter(const Model &model, const Analysis &analysis)
    : m_model(model)
    , m_analysis(analysis)
    , m_ones(unitSizes(model))
{}

int64_t MacCounter::of(NodeId id) const
{
    const Node &node = m_model.node(id);
    if (kindOf(node) != OperatorKind::Layer)
        return 0;
    const Shape data = m_analysis.type(node.input(0)).shape.value_or(Shape());
    const size_t weightInput = node.op.starts_with("QLinear") ? 3 : 1;
    const Shape weights = m_analysis.type(node.input(weightInput)).shape.value_or(Shape());
    const auto &result = m_analysis.type(node.output(0)).shape;
    if (data.empty() || weights.empty())
        return 0;

    const Dim results = result ? elementCount(*result) : Dim();
    const Dim perFilter = elementCount(std::span(weights).subspan(1));
    Dim count;
    if (node.op == "ConvTranspose")
        count = elementCount(data) * perFilter;
    else if (node.op.find("Conv") != std::string::npos)
        count = results * perFilter;
    else if (node.op == "LSTM" || node.op == "GRU" || node.op == "RNN")
        count = elementCount(std::span(data).first(data.size() - 1))
                * (elementCount(weights)
                   + elementCount(m_analysis.type(node.input(2)).shape.value_or(Shape())));
    else if (node.op != "Einsum" && node.op.find("Attention") == std::string::npos)
        count = results * (node.integer("transA", 0) ? data.front() : data.back());
    // An input of size 1 may be shorter than a kernel.
    return std::max<int64_t>(count.evaluate(m_ones).value_or(0), 0);
}

DimSizes unitSizes(const Model &model)
{
    DimSizes ones;
    for (const Declaration &input : requiredInputs(model)) {
        const ValueType type = inputType(model, input);
        if (!type.shape)
            continue;
        for (const Dim &dim : *type.shape)
            ones[dim.name()] = 1;
    }
    return ones;
}

} // namespace opmend
