#include "loweredforms.h"

#include "core/analysis/inference/elementwise.h"
#include "core/model/nodeediting.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/rules/legalize/equivalentform.h"
#include "regrouping.h"

namespace opmend {
namespace {

const std::set<std::string> &operatorsByElement()
{
    static const auto all = [] {
        std::set<std::string> ops = elementwiseOperators();
        // These have no lower form.
        for (const char *op : {"Bernoulli", "BitCast", "CastLike", "Dropout", "Identity",
                               "RandomNormalLike", "RandomUniformLike"})
            ops.erase(op);
        ops.insert({"DequantizeLinear", "QuantizeLinear"});
        return ops;
    }();
    return all;
}

/// A permutation with the axes of size 1 left out, and those that stay neighbours joined.
struct JoinedPermutation
{
    std::vector<Shape> axes;
    Ints order;

    JoinedPermutation(const std::vector<Shape> &factors, Ints permutation)
    {
        std::erase_if(permutation, [&](int64_t axis) { return elementCount(factors[axis]) == 1; });
        Ints kept = permutation;
        std::ranges::sort(kept);
        std::map<ptrdiff_t, int64_t> runAt;
        ptrdiff_t former = -2;
        for (const int64_t axis : kept) {
            const ptrdiff_t position = std::ranges::find(permutation, axis) - permutation.begin();
            if (position != former + 1) {
                runAt[position] = std::ssize(axes);
                axes.emplace_back();
            }
            axes.back().insert(axes.back().end(), factors[axis].begin(), factors[axis].end());
            former = position;
        }
        for (const auto &[position, run] : runAt)
            order.push_back(run);
    }
};

class RankLowering
{
public:
    RankLowering(Builder &builder, const Node &node, size_t most)
        : m_builder(builder)
        , m_node(node)
        , m_regrouper(builder, node)
        , m_most(most)
        , m_data(m_regrouper.elementsOf(node.input(0)))
    {}

    Values byElement()
    {
        const size_t count = broadcastInputCount(m_node);
        for (size_t i = count; i < m_node.inputs.size(); ++i) {
            if (m_node.inputs[i] && elementCount(m_builder.shape(m_node.inputs[i])) != 1)
                return {};
        }
        Node lower = m_node;
        removeAttribute(lower, "axis");
        return broadcasting(lower, count, 0);
    }

    Values matMul()
    {
        if (m_data.shape.size() < 2 || m_builder.rank(m_node.input(1)) < 2 || m_most < 2)
            refuse(Tr::tr("An operand is a vector."));
        if (m_builder.rank(m_node.input(1)) > 2)
            return broadcasting(m_node, 2, 2);
        const size_t last = m_data.shape.size() - 1;
        return result(rewired(m_builder, m_node, {around(m_data, last).first, m_node.input(1)})[0]);
    }

    Values transpose()
    {
        Ints order = firstIntegers(m_data.shape.size());
        std::ranges::reverse(order);
        const Ints permutation = m_node.attributeOr("perm", order);
        if (!std::ranges::is_permutation(permutation, order))
            return {};
        return result(transposed(m_data.data, {singleFactors(m_data.shape), permutation}));
    }

    Values expand()
    {
        const Shape shape = m_builder.shape(m_node.output(0));
        return result(expanded(aligned(m_node.input(0), shape.size()), shape).data);
    }

    Values concat()
    {
        const size_t axis = axisOf(0);
        const AxisRuns runs = runsAround(m_data.shape.size(), axis);
        Values parts;
        for (const ValueId input : m_node.inputs)
            parts.push_back(m_regrouper.grouped(m_regrouper.elementsOf(input), runs));
        return result(m_builder.concat(parts, runOf(runs, axis)));
    }

    Values gather()
    {
        const auto [data, axis] = around(m_data, axisOf(0));
        const ShapedElements indices = m_regrouper.elementsOf(m_node.input(1));
        const ValueId list =
            indices.shape.size() < 2 ? indices.data : m_regrouper.grouped(indices, {0});
        return result(m_builder.op("Gather", {data, list}, {{"axis", axis}}));
    }

    /// For an operator that leaves all axes but one alone.
    Values alongOneAxis()
    {
        Node lower = m_node;
        const bool isCumSum = m_node.is("CumSum");
        const bool startsAtFront = m_node.is("Split") || m_node.op.starts_with("Arg");
        const size_t written =
            isCumSum ? m_builder.axis(m_node.input(0), m_builder.firstInteger(m_node.input(1)))
                     : axisOf(startsAtFront ? 0 : -1);
        const auto [data, axis] = around(m_data, written);
        lower.inputs[0] = data;
        if (isCumSum)
            lower.inputs[1] = m_builder.number(double(axis), m_node.input(1));
        else
            setAttribute(lower, {"axis", axis});
        return results(m_builder.place(lower));
    }

    /// Before opset 13 it works on all axes from its own on.
    Values softmax()
    {
        return m_builder.opset() < 13 ? overTrailingAxes(axisOf(1), 1) : alongOneAxis();
    }

    Values layerNormalization() { return overTrailingAxes(axisOf(-1), m_node.inputs.size()); }

    Values byChannel()
    {
        Ints kinds(m_data.shape.size(), 2);
        for (size_t axis = 0; axis < std::min<size_t>(2, kinds.size()); ++axis)
            kinds[axis] = int64_t(axis);
        Node lower = m_node;
        lower.inputs[0] = m_regrouper.grouped(m_data, runsWithin(kinds));
        return results(m_builder.place(lower));
    }

    Values reduce()
    {
        const Ints axes = axesOfReduction(m_builder, m_node);
        if (axes.empty())
            return {};
        // The reduced axes go to the back, unless they are neighbours already.
        Ints order = firstIntegers(m_data.shape.size());
        const auto isKept = [&](int64_t axis) { return std::ranges::count(axes, axis) == 0; };
        ShapedElements x = m_data;
        if (std::ranges::max(axes) - std::ranges::min(axes) >= std::ssize(axes)) {
            std::ranges::stable_partition(order, isKept);
            x.data = transposed(x.data, {singleFactors(x.shape), order});
            std::ranges::transform(order, x.shape.begin(),
                                   [&](int64_t a) { return m_data.shape[a]; });
        }
        const auto first = size_t(std::ranges::find_if_not(order, isKept) - order.begin());
        const auto [data, axis] = around(x, first, axes.size());
        return result(m_builder.reduce(m_node.op, data, {axis}));
    }

    Values slice()
    {
        const size_t count = m_node.input(1) ? size_t(m_builder.size(m_node.input(1), 0))
                                             : m_node.attributeOr("starts", Ints()).size();
        const Ints axes = listOperand(m_builder, m_node, "axes", 3);
        std::map<size_t, size_t> entries;
        for (size_t i = 0; i < count; ++i)
            entries[m_builder.axis(m_node.input(0), i < axes.size() ? axes[i] : int64_t(i))] = i;
        return axisByAxis([&](size_t axis) { return entries.contains(axis); },
                          [&](ValueId x, size_t written, int64_t axis) {
                              const size_t i = entries.at(written);
                              const ValueId starts = sliceEntry("starts", 1, i);
                              return m_builder.op("Slice",
                                                  {x, starts, sliceEntry("ends", 2, i),
                                                   indexConstant(m_builder, starts, {1}, {axis}),
                                                   sliceEntry("steps", 4, i)});
                          });
    }

    Values pad()
    {
        const Ints pads = listOperand(m_builder, m_node, "pads", 1);
        const size_t rank = m_data.shape.size();
        if (pads.size() != 2 * rank || m_node.input(3))
            return {};
        return axisByAxis([&](size_t axis) { return pads[axis] != 0 || pads[rank + axis] != 0; },
                          [&](ValueId x, size_t written, int64_t axis) {
                              Ints own(2 * m_builder.rank(x));
                              own[axis] = pads[written];
                              own[m_builder.rank(x) + axis] = pads[rank + written];
                              Node lower = m_node;
                              lower.inputs[0] = x;
                              setListOperand(m_builder, lower, "pads", 1, own);
                              return m_builder.place(lower)[0];
                          });
    }

    Values tile()
    {
        const Ints repeats = m_builder.integers(m_node.input(1));
        if (repeats.size() != m_data.shape.size())
            return {};
        return axisByAxis([&](size_t axis) { return repeats[axis] != 1; },
                          [&](ValueId x, size_t written, int64_t axis) {
                              Ints own(m_builder.rank(x), 1);
                              own[axis] = repeats[written];
                              return m_builder.op("Tile", {x, m_builder.ints(own)});
                          });
    }

private:
    size_t axisOf(int64_t fallback) const
    {
        return m_builder.axis(m_node.input(0), m_node.integer("axis", fallback));
    }

    Values result(ValueId data) { return results({data}); }

    Values results(Values data)
    {
        for (size_t i = 0; i < data.size(); ++i) {
            data[i] = m_builder.isUsed(m_node.output(i))
                          ? m_regrouper.restored({data[i], m_builder.shape(m_node.output(i))})
                          : ValueId();
        }
        return data;
    }

    [[noreturn]] static void refuseRank() { refuse(Tr::tr("Its axes cannot be joined.")); }

    AxisRuns runsWithin(const Ints &kinds) const
    {
        AxisRuns runs = runsOfKinds(kinds, m_most);
        if (runs.size() > m_most)
            refuseRank();
        return runs;
    }

    /// With the `count` axes from `first` on as one run of their own.
    AxisRuns runsAround(size_t rank, size_t first, size_t count = 1) const
    {
        Ints kinds(rank - count + 1, 2);
        std::fill_n(kinds.begin(), first, 0);
        kinds[first] = 1;
        AxisRuns runs = runsWithin(kinds);
        for (size_t &start : runs)
            start += start > first ? count - 1 : 0;
        return runs;
    }

    static int64_t runOf(const AxisRuns &runs, size_t axis)
    {
        return std::ranges::find(runs, axis) - runs.begin();
    }

    /// The regrouped tensor, and where those axes are in it.
    std::pair<ValueId, int64_t> around(const ShapedElements &x, size_t first, size_t count = 1)
    {
        const AxisRuns runs = runsAround(x.shape.size(), first, count);
        return {m_regrouper.grouped(x, runs), runOf(runs, first)};
    }

    Values axisByAxis(const std::function<bool(size_t)> &isTouched,
                      const std::function<ValueId(ValueId, size_t, int64_t)> &build)
    {
        const Shape shape = m_builder.shape(m_node.output(0));
        ShapedElements x = m_data;
        for (size_t written = 0; written < x.shape.size(); ++written) {
            if (!isTouched(written))
                continue;
            const auto [data, axis] = around(x, written);
            x.data = build(data, written, axis);
            x.shape[written] = shape.at(written);
        }
        return result(x.data);
    }

    ValueId sliceEntry(const char *name, size_t input, size_t i)
    {
        const ValueId list = m_node.input(input);
        if (list && !m_builder.fact(list).integers())
            return m_builder.size(list, 0) == 1
                       ? list
                       : m_builder.slice(list, 0, int64_t(i), int64_t(i) + 1);
        const Ints all = listOperand(m_builder, m_node, name, input);
        if (i >= all.size())
            return {};
        return list ? indexConstant(m_builder, list, {1}, {all[i]}) : m_builder.ints({all[i]});
    }

    /// The first `operands` inputs have those axes, and the data has more before them.
    Values overTrailingAxes(size_t first, size_t operands)
    {
        const Shape trailing(m_data.shape.begin() + ptrdiff_t(first), m_data.shape.end());
        Node lower = m_node;
        const auto [data, axis] = around(m_data, first, trailing.size());
        lower.inputs[0] = data;
        for (size_t i = 1; i < operands; ++i) {
            if (lower.inputs[i] && m_builder.shape(lower.inputs[i]) != trailing)
                return {};
            if (lower.inputs[i])
                lower.inputs[i] = m_regrouper.reshaped(lower.inputs[i], {trailing});
        }
        setAttribute(lower, {"axis", axis});
        return results(m_builder.place(lower));
    }

    /// A permutation of too many axes takes several steps, each of which swaps two runs.
    ValueId transposed(ValueId data, JoinedPermutation joined)
    {
        auto &[axes, order] = joined;
        if (axes.size() < 2)
            return data;
        if (axes.size() < m_most && !m_data.shape.empty() && m_data.shape[0] == 1) {
            axes.insert(axes.begin(), Shape{1});
            for (int64_t &axis : order)
                ++axis;
            order.insert(order.begin(), 0);
        }
        if (axes.size() <= m_most)
            return m_builder.transpose(m_regrouper.reshaped(data, axes), order);
        if (m_most < 4)
            refuseRank();
        const int64_t to = order[0] == 0 ? 1 : 0;
        const int64_t from = order[to];
        Ints step = firstIntegers(axes.size());
        std::rotate(step.begin() + to, step.begin() + from, step.begin() + from + 1);
        std::vector<Shape> moved;
        for (const int64_t axis : step)
            moved.push_back(axes[axis]);
        for (int64_t &axis : order)
            axis = std::ranges::find(step, axis) - step.begin();
        return transposed(transposed(data, {axes, step}), {moved, order});
    }

    ShapedElements aligned(ValueId x, size_t rank) const
    {
        ShapedElements elements = m_regrouper.elementsOf(x);
        if (elements.shape.size() > rank)
            refuseRank();
        elements.shape.insert(elements.shape.begin(), rank - elements.shape.size(), 1);
        return elements;
    }

    /// Refuses a dynamic size that may or may not be 1.
    static bool isBroadcast(const Dim &own, const Dim &whole)
    {
        if (own != 1 && own != whole)
            refuse(Tr::tr("The shape of the result is not static."));
        return own != whole;
    }

    ShapedElements expanded(ShapedElements x, const Shape &shape)
    {
        for (size_t written = 0; written < shape.size(); ++written) {
            if (!isBroadcast(x.shape[written], shape[written]))
                continue;
            const auto [data, axis] = around(x, written);
            Shape target = m_builder.shape(data);
            std::ranges::replace_if(target, [](const Dim &size) { return !size.number(); }, Dim(1));
            target[axis] = x.shape[written] = shape[written];
            x.data = m_builder.op("Expand", {data, m_regrouper.sizes(singleFactors(target))});
        }
        return x;
    }

    /// Axes are of one kind if the same operands broadcast along them.
    static Ints broadcastKinds(const std::vector<ShapedElements> &operands, const Shape &batch)
    {
        Ints kinds(batch.size());
        for (size_t axis = 0; axis < batch.size(); ++axis) {
            size_t spanning = 0;
            for (const ShapedElements &operand : operands) {
                const bool isSpread = isBroadcast(operand.shape[axis], batch[axis]);
                kinds[axis] = 2 * kinds[axis] + (isSpread ? 1 : 0);
                spanning += isSpread ? 0 : 1;
            }
            if (!batch[axis].isKnown() && spanning > 1)
                refuse(Tr::tr("The shape of the result is not static."));
            kinds[axis] = batch[axis] == 1 ? anyAxisKind : kinds[axis];
        }
        return kinds;
    }

    /// The last `own` axes of the first `count` inputs take no part in the broadcast.
    Values broadcasting(Node lower, size_t count, size_t own)
    {
        Shape batch = m_builder.shape(m_node.output(0));
        const size_t rank = batch.size();
        if (count > 32 || rank <= own || m_builder.opset() < 7)
            return {};
        batch.resize(rank - own);
        std::vector<ShapedElements> operands;
        operands.reserve(count);
        for (size_t i = 0; i < count; ++i)
            operands.push_back(aligned(m_node.input(i), rank));
        const auto joinedRuns = [&] {
            return runsOfKinds(broadcastKinds(operands, batch), m_most - own);
        };
        for (size_t i = count; i-- > 0 && m_most >= 4 && joinedRuns().size() + own > m_most;) {
            if (m_builder.rank(m_node.input(i)) > 0)
                operands[i] = expanded(operands[i], batch);
        }
        AxisRuns runs = joinedRuns();
        for (size_t axis = batch.size(); axis < rank; ++axis)
            runs.push_back(axis);
        if (runs.size() > m_most)
            refuseRank();
        for (size_t i = 0; i < count; ++i) {
            if (m_builder.rank(m_node.input(i)) > 0)
                lower.inputs[i] = m_regrouper.grouped(operands[i], runs);
        }
        return results(m_builder.place(lower));
    }

    Builder &m_builder;
    const Node &m_node;
    Regrouper m_regrouper;
    size_t m_most;
    ShapedElements m_data; ///< The first input.
};

const std::map<std::string, Values (RankLowering::*)()> &loweringsByOperator()
{
    static const auto all = [] {
        std::map<std::string, Values (RankLowering::*)()> forms{
            {"Concat", &RankLowering::concat},
            {"Expand", &RankLowering::expand},
            {"Gather", &RankLowering::gather},
            {"LayerNormalization", &RankLowering::layerNormalization},
            {"MatMul", &RankLowering::matMul},
            {"Pad", &RankLowering::pad},
            {"Slice", &RankLowering::slice},
            {"Tile", &RankLowering::tile},
            {"Transpose", &RankLowering::transpose}};
        for (const char *op : {"ArgMax", "ArgMin", "CumSum", "LpNormalization", "Split", "TopK"})
            forms[op] = &RankLowering::alongOneAxis;
        for (const char *op : {"Hardmax", "LogSoftmax", "Softmax"})
            forms[op] = &RankLowering::softmax;
        for (const char *op : {"BatchNormalization", "GlobalAveragePool", "GlobalMaxPool",
                               "GroupNormalization", "InstanceNormalization"})
            forms[op] = &RankLowering::byChannel;
        for (const std::string &op : reductionOperators())
            forms[op] = &RankLowering::reduce;
        for (const std::string &op : operatorsByElement())
            forms[op] = &RankLowering::byElement;
        return forms;
    }();
    return all;
}

} // namespace

std::vector<std::string> operatorsWithLowerForms()
{
    std::vector<std::string> ops;
    for (const auto &[op, form] : loweringsByOperator())
        ops.push_back(op);
    return ops;
}

bool worksByElement(const Node &node)
{
    return isStandardDomain(node.domain) && operatorsByElement().contains(node.op);
}

size_t broadcastInputCount(const Node &node)
{
    return node.is("Clip") || node.op.ends_with("uantizeLinear") ? 1 : node.inputs.size();
}

Values withAtMostRank(Builder &b, const Node &node, size_t most)
{
    const auto form = loweringsByOperator().find(node.op);
    if (form == loweringsByOperator().end() || !isStandardDomain(node.domain))
        return {};
    return (RankLowering(b, node, most).*form->second)();
}

} // namespace opmend
