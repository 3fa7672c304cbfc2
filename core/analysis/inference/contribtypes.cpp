#include "plugintypes.h"
#include "quantizedtypes.h"
#include "shaperules.h"
#include "uncheckednode.h"

namespace opmend {
namespace {

class ContribNode : public UncheckedNode
{
public:
    using UncheckedNode::UncheckedNode;

    std::vector<ValueType> matMulNBits() const
    {
        ValueType result = like(0);
        if (rank(0) > 0)
            result.shape->back() = attribute("N");
        return {result};
    }

    std::vector<ValueType> gatherBlockQuantized() const
    {
        const auto axis = axisIndex(facts().node.integer("gather_axis", 0), rank(0));
        const int64_t bits = facts().node.integer("bits", 4);
        if (!axis || !facts().shape(1) || bits <= 0)
            return {ValueType::tensor(like(2).element)};
        Shape result = *facts().shape(0);
        // Bytes hold several elements each.
        if (like(0).element == ElementType::UInt8)
            result.back() = result.back() * (8 / bits);
        result.insert(result.erase(result.begin() + std::ptrdiff_t(*axis)),
                      facts().shape(1)->begin(), facts().shape(1)->end());
        return {shaped(result, 2)};
    }

    std::vector<ValueType> fusedMatMul() const
    {
        if (rank(0) < 2 || rank(1) < 2)
            return {ValueType::tensor(like(0).element)};
        const Shape a = transposed(0, "transBatchA", "transA");
        const Shape b = transposed(1, "transBatchB", "transB");
        Shape result = broadcast({a.begin(), a.end() - 2}, {b.begin(), b.end() - 2});
        result.insert(result.end(), {a[a.size() - 2], b.back()});
        return {shaped(result)};
    }

    std::vector<ValueType> fusedConv() const
    {
        Node convolution = facts().node;
        convolution.op = "Conv";
        convolution.domain.clear();
        if (rank(0) < 3)
            return {ValueType::tensor(like(0).element)};
        std::vector<ValueType> result{shaped(Shape(rank(0)))};
        result[0].shape->at(0) = dim(0, 0);
        result[0].shape->at(1) = dim(1, 0);
        return refineShapes({convolution, 11, facts().inputs}, result) ? result
                                                                       : decltype(result)();
    }

    std::vector<ValueType> embedding() const
    {
        const ValueType sum = shaped({dim(0, 0), dim(0, 1), dim(2, 1)}, 2);
        return {sum, ValueType::tensor(ElementType::Int32, Shape{dim(0, 0)}), sum};
    }

    std::vector<ValueType> attention() const
    {
        const auto sizes = facts().node.attributeOr("qkv_hidden_sizes", Attribute::Ints());
        const Dim width =
            sizes.size() == 3 && sizes[2] > 0 ? Dim(sizes[2]) : floorDiv(dim(1, 1), 3);
        const Dim heads = attribute("num_heads");
        const bool sharesBuffer = facts().node.integer("past_present_share_buffer", 0) != 0;
        const Dim length = sharesBuffer ? dim(4, 3) : pastLength(4, 3) + dim(0, 1);
        return {shaped({dim(0, 0), dim(0, 1), width}),
                shaped({2, dim(0, 0), heads, length, floorDiv(width, heads)})};
    }

    std::vector<ValueType> multiHeadAttention() const
    {
        const Dim heads = attribute("num_heads");
        const auto headSize = [&](size_t input) {
            return rank(input) == 3 ? floorDiv(dim(input, 2), heads) : dim(input, rank(input) - 1);
        };
        const Dim valueSize = headSize(facts().has(2) ? 2 : 0);
        const Dim length =
            facts().has(8) ? dim(6, 2) : pastLength(6, 2) + dim(1, rank(1) == 4 ? 2 : 1);
        return {shaped({dim(0, 0), dim(0, 1), heads * valueSize}),
                shaped({dim(0, 0), heads, length, headSize(0)}),
                shaped({dim(0, 0), heads, length, valueSize})};
    }

    std::vector<ValueType> groupQueryAttention() const
    {
        const Dim heads = attribute("num_heads");
        const Dim sharedHeads = attribute("kv_num_heads");
        const Dim headSize = floorDiv(dim(0, 2), facts().has(1) ? heads : heads + sharedHeads * 2);
        const Scalars *total = facts().values(6);
        const Dim length =
            total && total->size() == 1 ? maximum(total->front().whole, pastLength(3, 2)) : Dim();
        const ValueType present = shaped({dim(0, 0), sharedHeads, length, headSize});
        return {shaped({dim(0, 0), dim(0, 1), heads * headSize}), present, present};
    }

private:
    Dim pastLength(size_t input, size_t axis) const
    {
        return facts().has(input) ? dim(input, axis) : Dim(0);
    }

    Shape transposed(size_t input, const char *batchFlag, const char *matrixFlag) const
    {
        Shape shape = *facts().shape(input);
        if (facts().node.integer(batchFlag, 0) != 0)
            std::rotate(shape.begin(), shape.begin() + 1, shape.end() - 1);
        if (facts().node.integer(matrixFlag, 0) != 0)
            std::swap(shape[shape.size() - 2], shape.back());
        return shape;
    }
};

/// Among those that ONNX Runtime adds to the standard domain.
bool keepsItsInputType(const std::string &op)
{
    return op == "Affine" || op == "ImageScaler" || op == "MemcpyFromHost" || op == "MemcpyToHost"
           || op == "ParametricSoftplus" || op == "Scale" || op == "ScaledTanh";
}

} // namespace

std::vector<ValueType> contribTypes(const NodeFacts &facts)
{
    const ContribNode node(facts);
    const std::string &op = facts.node.op;
    if (facts.node.is("SimplifiedLayerNormalization"))
        return {{node.like(0).kind, node.like(1).element, node.like(0).shape}};
    if (isStandardDomain(facts.node.domain) && keepsItsInputType(op))
        return {node.like(0)};
    if (facts.node.is("Crop") || facts.node.is("DynamicSlice"))
        return {node.rank(0) > 0 ? node.shaped(Shape(node.rank(0))) : node.like(0)};
    if (facts.node.domain != "com.microsoft")
        return pluginTypes(facts);
    if (op == "Gelu" || op == "BiasGelu" || op == "FastGelu" || op == "QuickGelu"
        || op == "RotaryEmbedding")
        return {node.like(0)};
    if (op == "SkipLayerNormalization" || op == "SkipSimplifiedLayerNormalization")
        return {node.like(0), {}, {}, node.like(0)};

    using Rule = std::vector<ValueType> (ContribNode::*)() const;
    static const std::unordered_map<std::string, Rule> rules{
        {"Attention", &ContribNode::attention},
        {"EmbedLayerNormalization", &ContribNode::embedding},
        {"FusedConv", &ContribNode::fusedConv},
        {"FusedMatMul", &ContribNode::fusedMatMul},
        {"GatherBlockQuantized", &ContribNode::gatherBlockQuantized},
        {"GroupQueryAttention", &ContribNode::groupQueryAttention},
        {"MatMulNBits", &ContribNode::matMulNBits},
        {"MultiHeadAttention", &ContribNode::multiHeadAttention},
    };
    const auto rule = rules.find(op);
    return rule == rules.end() ? quantizedTypes(facts) : (node.*rule->second)();
}

} // namespace opmend
