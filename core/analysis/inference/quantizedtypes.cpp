#include "quantizedtypes.h"

#include "shaperules.h"
#include "uncheckednode.h"

namespace opmend {
namespace {

class QuantizedNode : public UncheckedNode
{
public:
    using UncheckedNode::UncheckedNode;

    ValueType unchanged() const { return like(0); }
    ValueType quantized() const
    {
        return ValueType::tensor(facts().has(2) ? like(2).element : ElementType::UInt8,
                                 like(0).shape);
    }
    ValueType dequantized() const { return ValueType::tensor(like(1).element, like(0).shape); }
    ValueType binary() const { return ValueType::tensor(like(0).element, broadcastOf({0, 3})); }
    ValueType chosen() const { return ValueType::tensor(like(1).element, broadcastOf({0, 1, 4})); }

    ValueType pooled() const
    {
        if (rank(0) < 3)
            return ValueType::tensor(like(0).element);
        const bool isChannelsLast = facts().node.integer("channels_last", 0) != 0;
        Shape input = *facts().shape(0);
        if (isChannelsLast)
            std::rotate(input.begin() + 1, input.end() - 1, input.end());
        Shape result = pooledShape(input);
        if (isChannelsLast)
            std::rotate(result.begin() + 1, result.begin() + 2, result.end());
        return shaped(result);
    }

    ValueType joined() const
    {
        const auto axis = axisIndex(facts().node.integer("axis", 0), rank(2));
        if (!axis)
            return ValueType::tensor(like(1).element);
        Shape result = *facts().shape(2);
        for (size_t part = 5; part < facts().inputs.size(); part += 3)
            result[*axis] = result[*axis] + dim(part, *axis);
        return shaped(result, 1);
    }

    ValueType gemm() const
    {
        const Node &node = facts().node;
        return ValueType::tensor(facts().has(8) ? like(8).element : ElementType::Float,
                                 Shape{dim(0, node.integer("transA", 0) != 0 ? 1 : 0),
                                       dim(3, node.integer("transB", 0) != 0 ? 0 : 1)});
    }

    ValueType realProduct() const
    {
        if (rank(0) < 2 || rank(1) < 2)
            return ValueType::tensor(like(2).element);
        const Shape &a = *facts().shape(0);
        const Shape &b = *facts().shape(1);
        Shape result = broadcast({a.begin(), a.end() - 2}, {b.begin(), b.end() - 2});
        result.insert(result.end(), {a[a.size() - 2], b.back()});
        return shaped(result, 2);
    }

    std::vector<ValueType> lstm() const
    {
        const Dim directions = dim(1, 0);
        const Dim hidden = attribute("hidden_size");
        const ValueType state = shaped({directions, dim(0, 1), hidden});
        return {shaped({dim(0, 0), directions, dim(0, 1), hidden}), state, state};
    }

private:
    std::optional<Shape> broadcastOf(std::initializer_list<size_t> inputs) const
    {
        Shape result;
        for (const size_t input : inputs) {
            if (!facts().shape(input))
                return std::nullopt;
            result = broadcast(result, *facts().shape(input));
        }
        return result;
    }

    Shape pooledShape(const Shape &input) const
    {
        const bool isGlobal = facts().node.op == "QLinearGlobalAveragePool";
        Shape result(input.size(), isGlobal ? Dim(1) : Dim());
        std::copy_n(input.begin(), 2, result.begin());
        if (isGlobal
            || facts().node.attributeOr("kernel_shape", Attribute::Ints()).size() + 2
                   != input.size())
            return result;
        Node pool = facts().node;
        pool.op = "AveragePool";
        pool.domain.clear();
        std::vector<ValueType> types{shaped(result)};
        const auto data = std::make_shared<Fact>(Fact{shaped(input)});
        return refineShapes({pool, 11, {data}}, types) ? types[0].shape.value_or(result) : result;
    }
};

} // namespace

std::vector<ValueType> quantizedTypes(const NodeFacts &facts)
{
    static const std::unordered_map<std::string, ValueType (QuantizedNode::*)() const> rules{
        {"DequantizeLinear", &QuantizedNode::dequantized},
        {"DynamicQuantizeMatMul", &QuantizedNode::realProduct},
        {"MatMulIntegerToFloat", &QuantizedNode::realProduct},
        {"QGemm", &QuantizedNode::gemm},
        {"QLinearAdd", &QuantizedNode::binary},
        {"QLinearAveragePool", &QuantizedNode::pooled},
        {"QLinearConcat", &QuantizedNode::joined},
        {"QLinearGlobalAveragePool", &QuantizedNode::pooled},
        {"QLinearLeakyRelu", &QuantizedNode::unchanged},
        {"QLinearMul", &QuantizedNode::binary},
        {"QLinearSigmoid", &QuantizedNode::unchanged},
        {"QLinearSoftmax", &QuantizedNode::unchanged},
        {"QLinearWhere", &QuantizedNode::chosen},
        {"QuantizeLinear", &QuantizedNode::quantized},
    };
    if (facts.node.op == "DynamicQuantizeLSTM")
        return QuantizedNode(facts).lstm();
    const auto rule = rules.find(facts.node.op);
    if (rule == rules.end())
        return {};
    return {(QuantizedNode(facts).*rule->second)()};
}

} // namespace opmend
