#include "detectorhead.h"

#include "core/model/queries.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace opmend {

namespace {

bool isConvolution(const Node &node)
{
    return isOpAmong(
        node, {"Conv", "ConvInteger", "ConvTranspose", "DeformConv", "FusedConv", "QLinearConv"});
}

/// It changes no number beyond rounding it.
bool onlyMoves(const Node &node)
{
    return isOpAmong(node, {"Cast", "DequantizeLinear", "Flatten", "Identity", "QuantizeLinear",
                            "Reshape", "Slice", "Split", "Squeeze", "Transpose", "Unsqueeze"});
}

/// Null for an input.
const Node *sourceBehindMoves(const Model &model, ValueId id)
{
    constexpr int mostMoves = 16;
    for (int moves = 0; id && model.value(id).producer && moves < mostMoves; ++moves) {
        const Node &node = model.node(model.value(id).producer);
        if (!onlyMoves(node))
            return &node;
        id = node.input(0);
    }
    return nullptr;
}

int64_t longAxesOf(const ValueType &type)
{
    return std::ranges::count_if(type.shape.value_or(Shape()),
                                 [](const Dim &dim) { return dim != 1; });
}

/// The mean of a distribution over bins is written as a layer with one row of fixed weights.
bool takesExpectation(const Model &model, const Analysis &analysis, const Node &node)
{
    const Node *source = sourceBehindMoves(model, node.input(0));
    const ValueType &weights = analysis.type(node.input(node.op.starts_with("QLinear") ? 3 : 1));
    return source && isOpAmong(*source, {"Softmax", "QLinearSoftmax"}) && weights.shape
           && longAxesOf(weights) <= 1;
}

class HeadFinder
{
public:
    HeadFinder(const Model &model, const Analysis &analysis)
        : m_model(model)
        , m_analysis(analysis)
        , m_order(runningOrder(model, model.mainGraph()).nodes)
        , m_isDense(model.nodeMap(false))
    {}

    std::optional<DetectorHead> find() &&
    {
        if (!findEnds())
            return std::nullopt;
        for (const NodeId id : m_order) {
            if (!m_isDense.at(id))
                m_head.decoding.insert(id);
        }
        for (DetectorHead::End &end : m_head.ends) {
            const NodeId listing = listingOf(end.map);
            end.isListed = bool(listing);
            m_head.start = m_head.start ? m_head.start : listing;
        }
        if (!decodes() || readsInnerMaps())
            return std::nullopt;
        m_head.mixing = firstMixing();
        return std::move(m_head);
    }

private:
    bool isData(ValueId id) const { return id && m_analysis.constness(id) == Constness::Data; }

    size_t rankOf(ValueId id) const { return m_analysis.type(id).shape.value_or(Shape()).size(); }

    std::vector<NodeId> readersOfValues(ValueId id) const
    {
        std::vector<NodeId> readers;
        for (const Use &use : m_model.value(id).uses) {
            const NodeId reader = enclosingNode(m_model, use.node, m_model.mainGraph());
            if (reader && !isOpAmong(m_model.node(reader), {"Shape", "Size"}))
                readers.push_back(reader);
        }
        return readers;
    }

    /// A product with stored embeddings of the classes is shaped back into one.
    ValueId mapOf(const Node &layer) const
    {
        const ValueId result = layer.output(0);
        if (rankOf(result) == 4)
            return result;
        const std::vector<NodeId> readers = readersOfValues(result);
        if (readers.size() != 1 || !m_model.node(readers[0]).is("Reshape"))
            return {};
        const ValueId shaped = m_model.node(readers[0]).output(0);
        return shaped && rankOf(shaped) == 4 ? shaped : ValueId();
    }

    /// The last layers are those that no other reads. All must give maps.
    bool findEnds()
    {
        for (const NodeId id : std::views::reverse(m_order)) {
            const Node &node = m_model.node(id);
            if (!m_isDense.at(id) && isLearnedLayer(m_model, m_analysis, id)) {
                const ValueId map = mapOf(node);
                if (!map)
                    return false;
                m_isDense[id] = m_isDense[m_model.value(map).producer] = true;
                m_head.ends.insert(m_head.ends.begin(), {id, afterActivation(map)});
            }
            if (!m_isDense.at(id))
                continue;
            for (const ValueId read : valuesRead(m_model, id)) {
                if (const NodeId producer = m_model.value(read).producer)
                    m_isDense[producer] = true;
            }
        }
        return std::ranges::any_of(m_head.ends, [&](const DetectorHead::End &end) {
            return isConvolution(m_model.node(end.layer));
        });
    }

    /// An accelerator computes these as part of the layer.
    bool belongsToLayer(const Node &node, const std::set<ValueId> &own) const
    {
        const auto isOwnOrByChannel = [&](ValueId id) {
            return !id || own.contains(id)
                   || (m_analysis.constness(id) == Constness::Constant
                       && longAxesOf(m_analysis.type(id)) <= 1);
        };
        return isOpAmong(node, {"Add", "BatchNormalization", "Clip", "DequantizeLinear",
                                "HardSigmoid", "HardSwish", "Identity", "LeakyRelu", "Mish", "Mul",
                                "PRelu", "QuantizeLinear", "QuickGelu", "Relu", "Sigmoid", "Swish"})
               && node.output(0) && std::ranges::all_of(node.inputs, isOwnOrByChannel);
    }

    /// The last of those nodes' results through which all of the layer's values pass.
    ValueId afterActivation(ValueId result)
    {
        std::set<ValueId> own{result};
        std::set<NodeId> waiting;
        std::vector<NodeId> taken;
        for (ValueId next = result; m_model.value(next).outputOf.empty();) {
            std::ranges::copy(readersOfValues(next), std::inserter(waiting, waiting.end()));
            const auto reader = std::ranges::find_if(
                waiting, [&](NodeId id) { return belongsToLayer(m_model.node(id), own); });
            if (reader == waiting.end())
                break;
            taken.push_back(*reader);
            next = m_model.node(*reader).output(0);
            waiting.erase(reader);
            if (!own.insert(next).second)
                break;
            if (waiting.empty()) {
                result = next;
                for (const NodeId id : std::exchange(taken, {}))
                    m_isDense[id] = true;
            }
        }
        return result;
    }

    /// The Reshape that merges a map's rows and columns, or parts its channels by anchor.
    NodeId listingOf(ValueId map) const
    {
        const auto isPicture = [&](ValueId id) { return rankOf(id) >= 4; };
        const std::optional<Shape> &shape = m_analysis.type(map).shape;
        if (rankOf(map) != 4 || (*shape)[2] == 1 || (*shape)[3] == 1)
            return {};
        std::set<NodeId> seen;
        for (std::vector open{map}; !open.empty();) {
            const ValueId id = open.back();
            open.pop_back();
            for (const NodeId reader : readersOfValues(id)) {
                const Node &node = m_model.node(reader);
                if (!seen.insert(reader).second || node.op.ends_with("Pool"))
                    continue;
                if (isOpAmong(node, {"Flatten", "Reshape"}) && makesList(id, node.output(0)))
                    return reader;
                std::ranges::copy_if(node.outputs, std::back_inserter(open), isPicture);
            }
        }
        return {};
    }

    bool makesList(ValueId from, ValueId to) const
    {
        const Shape before = m_analysis.type(from).shape.value_or(Shape());
        const std::optional<Shape> &after = m_analysis.type(to).shape;
        // Six axes shuffle pixels, and dropping an axis of one element merges nothing.
        const auto longAxes = [](Shape shape) {
            std::erase(shape, 1);
            return shape;
        };
        return !after || (after->size() <= 5 && longAxes(*after) != longAxes(before));
    }

    /// Several lists, or one that is placed on a grid or thinned out.
    bool decodes() const
    {
        const auto lists = std::ranges::count(m_head.ends, true, &DetectorHead::End::isListed);
        const auto isGrid = [&](ValueId id) {
            return id && !isData(id) && longAxesOf(m_analysis.type(id)) >= 2;
        };
        const auto handlesBoxes = [&](NodeId id) {
            const Node &node = m_model.node(id);
            return node.is("NonMaxSuppression")
                   || (node.is("Add") && isData(node.output(0))
                       && std::ranges::any_of(node.inputs, isGrid));
        };
        return lists >= 2 || (lists == 1 && std::ranges::any_of(m_head.decoding, handlesBoxes));
    }

    /// What also reads the features, as upsampling by a learned mask does, is no decoding.
    bool readsInnerMaps() const
    {
        return std::ranges::any_of(m_head.decoding, [&](NodeId id) {
            const Node &node = m_model.node(id);
            return !isOpAmong(node, {"Shape", "Size"})
                   && std::ranges::any_of(valuesRead(m_model, id), [&](ValueId read) {
                          return isData(read) && m_isDense.at(m_model.value(read).producer)
                                 && rankOf(read) == 4
                                 && std::ranges::count(m_head.ends, read, &DetectorHead::End::map)
                                        == 0;
                      });
        });
    }

    NodeId firstMixing() const
    {
        const auto isProbability = [&](ValueId id) {
            const Node *source = sourceBehindMoves(m_model, id);
            return source && isOpAmong(*source, {"Sigmoid", "Softmax"});
        };
        const auto found = std::ranges::find_if(m_order, [&](NodeId id) {
            const Node &node = m_model.node(id);
            return node.is("Concat") && m_head.decoding.contains(id)
                   && std::ranges::any_of(node.inputs, isProbability)
                   && !std::ranges::all_of(node.inputs, isProbability);
        });
        return found == m_order.end() ? NodeId() : *found;
    }

    const Model &m_model;
    const Analysis &m_analysis;
    std::vector<NodeId> m_order;
    IdMap<NodeId, bool> m_isDense;
    DetectorHead m_head;
};

} // namespace

std::optional<DetectorHead> findDetectorHead(const Model &model, const Analysis &analysis)
{
    return HeadFinder(model, analysis).find();
}

bool isLearnedLayer(const Model &model, const Analysis &analysis, NodeId id)
{
    const Node &node = model.node(id);
    if (!node.output(0) || analysis.constness(node.output(0)) != Constness::Data)
        return false;
    const auto isWeight = [&](ValueId input) {
        return input
               && (analysis.constness(input) == Constness::Constant || heldTensor(model, input));
    };
    const bool multiplies =
        isOpAmong(node, {"DynamicQuantizeMatMul", "Einsum", "FusedMatMul", "GRU", "Gemm", "LSTM",
                         "MatMul", "MatMulInteger", "MatMulNBits", "QLinearMatMul", "RNN"});
    return (isConvolution(node) || (multiplies && std::ranges::any_of(node.inputs, isWeight)))
           && !takesExpectation(model, analysis, node);
}

} // namespace opmend
