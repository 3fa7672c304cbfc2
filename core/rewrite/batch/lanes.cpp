#include "lanes.h"

#include "core/analysis/inference/elementwise.h"
#include "core/analysis/inference/slicing.h"

#include <QStringList>

#include <set>

namespace opmend {
namespace {

std::set<std::string> operatorSet(const char *names)
{
    std::set<std::string> ops;
    for (const QString &name : QString(names).split(' '))
        ops.insert(name.toStdString());
    return ops;
}

/// A label for each axis of each term of an Einsum, the result last. Those of "..." are negative.
std::vector<std::vector<int>> einsumLabels(const QString &equation, const std::vector<int> &ranks)
{
    const QString left = equation.section("->", 0, 0);
    QStringList terms = left.split(',');
    QString implicit = left.contains("...") ? "..." : "";
    for (char letter = 'A'; letter <= 'z'; ++letter)
        implicit += left.count(QChar(letter)) == 1 ? QString(QChar(letter)) : QString();
    terms += equation.contains("->") ? equation.section("->", 1) : implicit;
    if (std::ssize(ranks) != terms.size())
        return {};
    std::vector<std::vector<int>> labels(ranks.size());
    for (size_t i = 0; i < ranks.size(); ++i) {
        const QString term = terms[qsizetype(i)].replace("...", ".");
        for (const QChar letter : term) {
            if (letter != '.')
                labels[i].push_back(letter.unicode());
            for (int left = ranks[i] - int(term.size()) + 1; letter == '.' && left > 0; --left)
                labels[i].push_back(-left);
        }
    }
    return labels;
}

class LaneFinder
{
public:
    using Axes = std::set<size_t>;
    using Positions = std::vector<size_t>;
    using Rule = Lanes (LaneFinder::*)() const;

    LaneFinder(const NodeFacts &facts, const std::vector<ValueType> &outputs)
        : m_facts(facts)
        , m_node(facts.node)
        , m_outputs(outputs)
    {}

    Lanes elementwise() const
    {
        const bool isUnary = !isBroadcasting(m_node) && !m_node.is("PRelu");
        return aligned(isUnary ? Positions{0} : allInputs(), outputRank());
    }
    Lanes expanded() const { return aligned({0}, outputRank()); }
    Lanes leading() const { return {laneAt({0}, 0)}; }

    Lanes besideAxis() const
    {
        const bool isToTheEnd = m_node.op.ends_with("Normalization")
                                    ? !m_node.is("LpNormalization")
                                    : m_node.op.ends_with("max") && m_facts.opset < 13;
        Axes worked{axis()};
        for (size_t i = axis(); isToTheEnd && i < rank(0); ++i)
            worked.insert(i);
        return beside(worked, {0}, m_node.integer("keepdims", 1) == 0);
    }

    Lanes besideAxisOfAll() const
    {
        Lanes lanes = beside({axis()}, allInputs());
        // Indices may cover only the start of the other axes.
        std::erase_if(lanes, [&](const Lane &lane) {
            return !m_node.is("Concat") && dim(0, lane.inputs.at(0)) != dim(1, lane.inputs.at(0));
        });
        return lanes;
    }

    Lanes reduced() const
    {
        const bool isVariance = m_node.is("MeanVarianceNormalization");
        auto axes =
            m_facts.list("axes", 1, isVariance ? Attribute::Ints{0, 2, 3} : Attribute::Ints());
        if (axes && axes->empty() && m_node.integer("noop_with_empty_axes", 0) == 0)
            axes = firstIntegers(rank(0));
        return axes ? beside(indices(*axes), {0}, m_node.integer("keepdims", 1) == 0) : Lanes();
    }

    Lanes accumulated() const
    {
        const auto axes = m_facts.list("axis", 1);
        return axes ? beside(indices(*axes)) : Lanes();
    }

    Lanes besideMatrix() const { return beside(indices({-2, -1})); }
    Lanes besideChannels() const
    {
        return m_node.integer("training_mode", 0) == 0 ? beside({1}) : Lanes();
    }

    Lanes pooled() const
    {
        // The indices of a MaxPool count through the whole batch.
        return m_node.output(1) ? Lanes() : Lanes{laneAt({0}, 0), laneAt({0}, 1)};
    }

    Lanes sampled() const
    {
        return {laneAt(m_node.is("GridSample") ? Positions{0, 1} : Positions{0, 2, 4}, 0)};
    }

    Lanes quantized() const
    {
        if (rank(1) == 0 || (rank(1) == 1 && dim(1, 0) == 1))
            return beside({});
        return beside(indices({m_node.integer("axis", 1)}),
                      m_node.integer("block_size", 0) > 0 ? allInputs() : Positions{0});
    }

    Lanes transposed() const
    {
        Attribute::Ints reversed = firstIntegers(rank(0));
        std::ranges::reverse(reversed);
        Lanes lanes;
        for (const int64_t from : m_node.attributeOr("perm", reversed))
            lanes.push_back({{{0, size_t(from)}}, {{0, lanes.size()}}});
        return lanes;
    }

    Lanes unsqueezed() const
    {
        const auto axes = m_facts.list("axes", 1);
        Lanes lanes;
        for (size_t to = 0; axes && to < outputRank(); ++to) {
            const auto isHere = [&](int64_t each) { return axisIndex(each, outputRank()) == to; };
            if (std::ranges::none_of(*axes, isHere))
                lanes.push_back({{{0, lanes.size()}}, {{0, to}}});
        }
        return lanes;
    }

    Lanes squeezed() const
    {
        const auto axes = m_facts.list("axes", 1);
        return axes && !axes->empty() ? beside(indices(*axes), {0}, true) : Lanes();
    }

    Lanes sliced() const
    {
        const auto slices = slicesOf(m_facts);
        const auto count = m_facts.has(1)
                               ? dim(1, 0).number().value_or(0)
                               : std::ssize(m_node.attributeOr("starts", Attribute::Ints()));
        const auto listed = m_facts.list("axes", 3, firstIntegers(size_t(count)));
        if (!slices || !listed)
            return {};
        return where([&, cut = indices(*listed)](size_t i) {
            const AxisSlice &slice = (*slices)[i];
            return !cut.contains(i)
                   || (provablyEqual(slice.length, dim(0, i))
                       && (slice.step == 1 || dim(0, i) == 1));
        });
    }

    Lanes padded() const
    {
        const auto listed = m_node.attributeOr("pads", Attribute::Ints());
        const auto pads =
            m_facts.has(1) ? m_facts.inputs[1]->dims() : Shape(listed.begin(), listed.end());
        const auto axes = m_facts.list("axes", 3, firstIntegers(rank(0)));
        if (!pads || !axes || pads->size() != 2 * axes->size())
            return {};
        Attribute::Ints worked;
        for (size_t i = 0; i < axes->size(); ++i) {
            if ((*pads)[i] != 0 || (*pads)[i + axes->size()] != 0)
                worked.push_back((*axes)[i]);
        }
        return beside(indices(worked));
    }

    Lanes tiled() const
    {
        const Shape repeats = m_facts.inputs[1]->dims().value_or(Shape());
        return where([&](size_t i) { return i < repeats.size() && repeats[i] == 1; });
    }

    Lanes resized() const
    {
        const size_t input = m_facts.opset < 11 ? 1 : 2;
        const Scalars *scales = m_node.attribute("axes") ? nullptr : m_facts.values(input);
        const Shape result = m_outputs[0].shape.value_or(Shape(rank(0)));
        // TensorFlow's modes shift an axis even at its own size.
        const bool shifts =
            m_node.attributeOr("coordinate_transformation_mode", std::string()).starts_with("tf_");
        return where([&](size_t i) {
            const bool isKept = scales && i < scales->size() ? (*scales)[i].number() == 1
                                                             : provablyEqual(result[i], dim(0, i));
            return isKept && (i == 0 || !shifts);
        });
    }

    Lanes gathered() const
    {
        const size_t at = axis();
        Lanes lanes;
        for (size_t i = 0; m_facts.shape(1) && i < rank(0); ++i) {
            if (i != at)
                lanes.push_back({{{0, i}}, {{0, i < at ? i : i + rank(1) - 1}}});
        }
        for (size_t i = 0; i < rank(1); ++i)
            lanes.push_back({{{1, i}}, {{0, at + i}}});
        return lanes;
    }

    Lanes gatheredByTuples() const
    {
        const auto shared = size_t(m_node.integer("batch_dims", 0));
        Lanes lanes;
        for (size_t i = 0; i + 1 < rank(1); ++i)
            lanes.push_back(i < shared ? laneAt({0, 1}, i) : laneAt({1}, i));
        for (size_t i = shared + tupleLength(); i < rank(0); ++i)
            lanes.push_back({{{0, i}}, {{0, i + outputRank() - rank(0)}}});
        return lanes;
    }

    Lanes scatteredByTuples() const
    {
        Lanes lanes;
        for (size_t i = tupleLength(); i < rank(0); ++i)
            lanes.push_back({{{0, i}, {2, i + rank(2) - rank(0)}}, {{0, i}}});
        return lanes;
    }

    Lanes oneHot() const
    {
        const size_t added = axisIndex(m_node.integer("axis", -1), rank(0) + 1).value_or(0);
        Lanes lanes;
        for (size_t i = 0; i < rank(0); ++i)
            lanes.push_back({{{0, i}}, {{0, i < added ? i : i + 1}}});
        return lanes;
    }

    Lanes multiplied() const
    {
        const size_t second = m_node.is("QLinearMatMul") ? 3 : 1;
        const size_t rows = rank(0) > 1 ? 1 : 0;
        const size_t columns = rank(second) > 1 ? 1 : 0;
        if (outputRank() < rows + columns || !m_facts.shape(second))
            return {};
        const size_t stacked = outputRank() - rows - columns;
        Lanes lanes = aligned({0, second}, stacked, 2);
        if (rows > 0)
            lanes.push_back({{{0, rank(0) - 2}}, {{0, stacked}}});
        if (columns > 0)
            lanes.push_back({{{second, rank(second) - 1}}, {{0, stacked + rows}}});
        return lanes;
    }

    Lanes gemm() const
    {
        Lanes lanes = aligned({2}, 2);
        lanes[0].inputs[0] = m_node.integer("transA", 0) != 0 ? 1 : 0;
        lanes[1].inputs[1] = m_node.integer("transB", 0) != 0 ? 0 : 1;
        // Only C is stretched, but a factor's size is the result's anyway.
        lanes[0].broadcasts = lanes[1].broadcasts = false;
        return lanes;
    }

    Lanes einsum() const
    {
        std::vector<int> ranks;
        for (const size_t i : allInputs())
            ranks.push_back(int(rank(i)));
        ranks.push_back(int(outputRank()));
        const auto labels = einsumLabels(
            QString::fromStdString(m_node.attributeOr("equation", std::string())).remove(' '),
            ranks);
        Lanes lanes;
        for (size_t to = 0; !labels.empty() && to < labels.back().size(); ++to) {
            Lane lane{.outputs = {{0, to}}};
            bool isDiagonal = false;
            for (const size_t i : allInputs()) {
                const auto found = std::ranges::find(labels[i], labels.back()[to]);
                isDiagonal = isDiagonal || std::ranges::count(labels[i], labels.back()[to]) > 1;
                if (found != labels[i].end())
                    lane.inputs[i] = size_t(found - labels[i].begin());
            }
            if (!isDiagonal)
                lanes.push_back(lane);
        }
        return lanes;
    }

    Lanes recurrent() const
    {
        if (m_node.integer("layout", 0) != 0)
            return {laneAt({0, 4, 5, 6}, 0)};
        Lane lane = laneAt({0, 5, 6}, 1);
        lane.outputs[0] = 2;
        if (m_facts.has(4))
            lane.inputs[4] = 0;
        return {lane};
    }

    Lanes attention() const
    {
        Lane lane = laneAt({0, 1, 2, 4, 5, 6}, 0);
        if (rank(3) == 4)
            lane.inputs[3] = 0;
        return {lane};
    }

    Lanes rotary() const
    {
        return {laneAt(m_facts.has(3) ? Positions{0, 3} : Positions{0, 1, 2}, 0)};
    }

    Lanes splitToSequence() const
    {
        return beside({axis()}, {0}, !m_facts.has(1) && m_node.integer("keepdims", 1) == 0);
    }
    Lanes ofSequence() const
    {
        return beside({}, m_node.is("SequenceInsert")      ? Positions{0, 1}
                          : m_node.is("SequenceConstruct") ? allInputs()
                                                           : Positions{0});
    }
    Lanes fromSequence() const
    {
        return m_node.integer("new_axis", 0) != 0 ? oneHot() : beside({axis()});
    }

private:
    size_t rank(size_t input) const
    {
        const bool isKnown = m_facts.has(input) && elementShape(m_facts.inputs[input]->type);
        return isKnown ? elementShape(m_facts.inputs[input]->type)->size() : 0;
    }
    Dim dim(size_t input, size_t at) const
    {
        return at < rank(input) ? (*elementShape(m_facts.inputs[input]->type))[at] : Dim();
    }
    size_t outputRank() const { return m_outputs[0].shape ? m_outputs[0].shape->size() : 0; }
    size_t axis() const { return axisIndex(workingAxis(m_facts).value_or(0), rank(0)).value_or(0); }
    size_t tupleLength() const { return size_t(dim(1, rank(1) - 1).number().value_or(INT32_MAX)); }

    Positions allInputs() const
    {
        const auto all = firstIntegers(m_facts.inputs.size());
        return {all.begin(), all.end()};
    }

    Axes indices(const Attribute::Ints &axes) const
    {
        Axes found;
        for (const int64_t each : axes)
            found.insert(axisIndex(each, rank(0)).value_or(0));
        return found;
    }

    /// At one axis of these inputs, and of all outputs.
    Lane laneAt(const Positions &inputs, size_t at) const
    {
        Lane lane;
        for (const size_t i : inputs) {
            if (at < rank(i))
                lane.inputs[i] = at;
        }
        for (size_t i = 0; i < m_outputs.size(); ++i)
            lane.outputs[i] = at;
        return lane;
    }

    Lanes beside(const Axes &worked, const Positions &inputs = {0}, bool dropsThem = false) const
    {
        Lanes lanes;
        for (size_t i = 0; i < rank(0); ++i) {
            if (worked.contains(i))
                continue;
            Lane lane = laneAt(inputs, i);
            for (auto &[output, at] : lane.outputs)
                at = dropsThem ? lanes.size() : at;
            lanes.push_back(lane);
        }
        return lanes;
    }

    Lanes where(const std::function<bool(size_t)> &isKept) const
    {
        Lanes lanes = beside({});
        std::erase_if(lanes, [&](const Lane &lane) { return !isKept(lane.inputs.at(0)); });
        return lanes;
    }

    /// The first `count` axes of the result, to which the inputs align without their last ones.
    Lanes aligned(const Positions &inputs, size_t count, size_t withoutLast = 0) const
    {
        Lanes lanes;
        for (size_t to = 0; to < count; ++to) {
            Lane lane = laneAt({}, to);
            lane.broadcasts = true;
            for (const size_t i : inputs) {
                if (rank(i) + to >= count + withoutLast)
                    lane.inputs[i] = rank(i) + to - count - withoutLast;
            }
            lanes.push_back(lane);
        }
        return lanes;
    }

    const NodeFacts &m_facts;
    const Node &m_node;
    const std::vector<ValueType> &m_outputs;
};

LaneFinder::Rule laneRuleFor(const Node &node)
{
    using F = LaneFinder;
    static const std::vector<std::pair<F::Rule, std::set<std::string>>> rules{
        {&F::accumulated, {"CumProd", "CumSum"}},
        {&F::attention, {"Attention"}},
        {&F::besideAxis,
         operatorSet("ArgMax ArgMin Hardmax LayerNormalization LogSoftmax LpNormalization "
                     "RMSNormalization SimplifiedLayerNormalization Softmax Split TopK")},
        {&F::besideAxisOfAll, operatorSet("Concat GatherElements Scatter ScatterElements")},
        {&F::besideChannels, {"BatchNormalization"}},
        {&F::besideMatrix, {"Det", "Trilu"}},
        {&F::einsum, {"Einsum"}},
        {&F::expanded, {"Expand"}},
        {&F::fromSequence, {"ConcatFromSequence"}},
        {&F::gathered, {"Gather"}},
        {&F::gatheredByTuples, {"GatherND"}},
        {&F::gemm, {"Gemm"}},
        {&F::leading,
         operatorSet("Col2Im Conv ConvInteger ConvTranspose DepthToSpace DFT GroupNormalization "
                     "InstanceNormalization LRN Multinomial QLinearConv SpaceToDepth STFT")},
        {&F::multiplied, operatorSet("MatMul MatMulInteger QLinearMatMul")},
        {&F::ofSequence, operatorSet("SequenceAt SequenceConstruct SequenceErase SequenceInsert")},
        {&F::oneHot, {"OneHot"}},
        {&F::padded, {"Pad"}},
        {&F::pooled, operatorSet("AveragePool GlobalAveragePool GlobalLpPool GlobalMaxPool LpPool "
                                 "MaxPool")},
        {&F::quantized, {"DequantizeLinear", "QuantizeLinear"}},
        {&F::recurrent, operatorSet("GRU LSTM RNN")},
        {&F::resized, {"Resize", "Upsample"}},
        {&F::rotary, {"RotaryEmbedding"}},
        {&F::sampled, {"DeformConv", "GridSample"}},
        {&F::scatteredByTuples, {"ScatterND"}},
        {&F::sliced, {"Slice"}},
        {&F::splitToSequence, {"SplitToSequence"}},
        {&F::squeezed, {"Squeeze"}},
        {&F::tiled, {"Tile"}},
        {&F::transposed, {"Transpose"}},
        {&F::unsqueezed, {"Unsqueeze"}},
    };
    if (!isStandardDomain(node.domain))
        return nullptr;
    if (worksElementwise(node))
        return &F::elementwise;
    if (node.op.starts_with("Reduce") || node.is("MeanVarianceNormalization"))
        return &F::reduced;
    const auto found = std::ranges::find_if(
        rules, [&](const auto &entry) { return entry.second.contains(node.op); });
    return found == rules.end() ? nullptr : found->first;
}

} // namespace

std::optional<Lanes> lanesOf(const NodeFacts &facts, const std::vector<ValueType> &outputs)
{
    const LaneFinder::Rule rule = laneRuleFor(facts.node);
    return rule ? std::optional((LaneFinder(facts, outputs).*rule)()) : std::nullopt;
}

bool onlyMovesElements(const Node &node)
{
    static const auto ops =
        operatorSet("Concat DequantizeLinear Gather GatherElements GatherND Pad QuantizeLinear "
                    "Scatter ScatterElements ScatterND Slice Split Tile");
    return ops.contains(node.op);
}

std::optional<int64_t> workingAxis(const NodeFacts &facts)
{
    static const auto first =
        operatorSet("ArgMax ArgMin Concat ConcatFromSequence Gather GatherElements Scatter "
                    "ScatterElements Split SplitToSequence");
    static const auto last = operatorSet(
        "LayerNormalization LpNormalization RMSNormalization SimplifiedLayerNormalization TopK");
    const Node &node = facts.node;
    if (node.is("Softmax") || node.is("LogSoftmax") || node.is("Hardmax"))
        return node.integer("axis", facts.opset < 13 ? 1 : -1);
    if (node.is("QuantizeLinear") || node.is("DequantizeLinear"))
        return node.integer("block_size", 0) == 0 ? std::optional(node.integer("axis", 1))
                                                  : std::nullopt;
    if (first.contains(node.op) || last.contains(node.op))
        return node.integer("axis", first.contains(node.op) ? 0 : -1);
    return std::nullopt;
}

const std::optional<Shape> &elementShape(const ValueType &type)
{
    return type.kind == ValueType::Kind::Sequence && type.content ? type.content->shape
                                                                  : type.shape;
}

} // namespace opmend
