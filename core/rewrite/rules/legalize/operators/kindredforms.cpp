#include "kindredforms.h"

#include "core/rewrite/rules/common/finiteness.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/rewrite/rules/common/tables.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "core/rewrite/rules/legalize/patternpass.h"

#include <cmath>

namespace opmend {
namespace {

Values groupNormByInstances(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const int64_t groups = tableSize({node.integer("num_groups", 1)});
    const auto uniform = [&](double value) {
        return b.constant(b.element(x), {groups}, std::vector(groups, value));
    };
    // Before opset 21, scale and bias have an entry for each group.
    const bool isByGroup = b.sourceOpset < 21;
    const ValueId unit =
        b.op("InstanceNormalization",
             {b.reshape(x, {0, groups, -1}), isByGroup ? node.input(1) : uniform(1),
              isByGroup ? node.input(2) : uniform(0)},
             {{"epsilon", node.attributeOr("epsilon", 1e-5F)}});
    const ValueId y = reshapeLike(b, unit, x);
    if (isByGroup)
        return {y};
    Ints column(std::max<int64_t>(b.rank(x) - 1, 1), 1);
    column.front() = b.size(node.input(1), 0);
    const auto aligned = [&](ValueId id) {
        return b.isStored(id) ? b.constant(b.element(id), column, b.weights(id).reals())
                              : b.reshape(id, column);
    };
    return {b.add(b.mul(y, aligned(node.input(1))), aligned(node.input(2)))};
}

Values clipByExtrema(Builder &b, const Node &node)
{
    ValueId x = node.input(0);
    for (const size_t input : {1, 2}) {
        const char *name = input == 1 ? "min" : "max";
        const ValueId bound =
            node.attribute(name) ? b.number(node.attributeOr(name, 0.0F), x) : node.input(input);
        if (bound)
            x = b.op(input == 1 ? "Max" : "Min", {x, bound});
    }
    return x == node.input(0) ? Values() : Values{x};
}

Values extremumByClip(Builder &b, const Node &node)
{
    for (size_t i = 0; i < 2 && node.inputs.size() == 2; ++i) {
        const ValueId x = node.input(i);
        const ValueId other = node.input(1 - i);
        const std::optional<double> value = b.uniformValue(other);
        if (!value || std::abs(*value) > (isInteger(b.element(x)) ? 0x1p53 : HUGE_VAL)
            || elementCount(b.shape(other)) != 1
            || (b.rank(other) > 0 && b.rank(other) > b.rank(x)))
            continue;
        // A bound that is left out is the largest finite number.
        const ValueId open = isInteger(b.element(x))
                                 ? ValueId()
                                 : b.number(node.is("Max") ? HUGE_VAL : -HUGE_VAL, x);
        const ValueId bound = b.number(*value, x);
        return {b.op("Clip", node.is("Max") ? Values{x, bound, open} : Values{x, open, bound})};
    }
    return {};
}

/// Every number is below 1 or above 0, and a probability is above -1.
Values nanByComparing(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const bool isShare = b.producer(x, "Softmax") != nullptr;
    const ValueId isAbove = b.op("Greater", {x, b.number(isShare ? -1 : 0, x)});
    return {b.op("Not",
                 {isShare ? isAbove : b.op("Or", {isAbove, b.op("Less", {x, b.number(1, x)})})})};
}

/// Where(IsNaN(p), 0, p) of a Softmax, which PyTorch writes for rows that a mask hides wholly.
std::set<NodeId> nodesOfNanGuard(const Subject &subject, NodeId end)
{
    const Model &model = subject.model;
    const Node &choice = model.node(end);
    if (!choice.is("Where") || !choice.input(0) || !choice.input(1) || !choice.input(2))
        return {};
    const NodeId test = model.value(choice.input(0)).producer;
    const NodeId shares = model.value(choice.input(2)).producer;
    const auto &filling = subject.analysis.fact(choice.input(1)).type.shape;
    const auto &shape = subject.analysis.fact(choice.input(2)).type.shape;
    const bool keepsShape =
        filling
        && (filling->empty() || shape == subject.analysis.fact(choice.output(0)).type.shape);
    const bool isGuard = test && shares && model.node(test).is("IsNaN")
                         && model.node(test).input(0) == choice.input(2)
                         && model.node(shares).is("Softmax");
    return isGuard && keepsShape ? std::set{test, end} : std::set<NodeId>();
}

Values unguardedShares(Builder &, const Node &choice)
{
    return {choice.input(2)};
}

/// A later NaN or Inf would spread back, since 0 times that is NaN.
Values runningSumsByMatMul(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const Node *cast = b.producer(x, "Cast");
    const bool countsFlags = cast && b.fact(cast->input(0)).type.element == ElementType::Bool;
    if (!countsFlags && (isInteger(b.element(x)) || !isProvablyFinite(b, x)))
        return {};
    const int64_t axis = b.axis(x, b.firstInteger(node.input(1)));
    const int64_t length = b.size(x, axis);
    std::vector<double> triangle(tableSize({length, length}));
    for (int64_t i = 0; i < std::ssize(triangle); ++i) {
        const int64_t lead = (i % length - i / length) * (node.integer("reverse", 0) != 0 ? -1 : 1);
        triangle[i] = lead >= (node.integer("exclusive", 0) != 0 ? 1 : 0) ? 1 : 0;
    }
    Ints swap = firstIntegers(b.rank(x));
    std::swap(swap[axis], swap.back());
    const ValueId rows =
        b.transpose(isInteger(b.element(x)) ? b.cast(cast->input(0), ElementType::Float) : x, swap);
    const ValueId sums =
        b.op("MatMul", {rows, b.constant(b.element(rows), {length, length}, triangle)});
    return {b.cast(b.transpose(sums, swap), b.element(x))};
}

Values argMinByArgMax(Builder &b, const Node &node)
{
    if (!isFloatingPoint(b.element(node.input(0))))
        return {};
    return {b.op("ArgMax", {b.times(node.input(0), -1)}, node.attributes)};
}

Values sigmoidByTanh(Builder &b, const Node &node)
{
    return {b.plus(b.times(b.op("Tanh", {b.times(node.input(0), 0.5)}), 0.5), 0.5)};
}

} // namespace

Rewrites kindredFormRewrites()
{
    return {
        equivalentForm("group-to-instance-norm", Phrase::tr("Turn it into InstanceNormalization"),
                       {"GroupNormalization"}, groupNormByInstances),
        equivalentForm("sigmoid-to-tanh", Phrase::tr("Turn it into Tanh"), {"Sigmoid"},
                       sigmoidByTanh),
        equivalentForm("clip-to-max-min", Phrase::tr("Turn it into Max and Min"), {"Clip"},
                       clipByExtrema),
        equivalentForm("max-min-to-clip", Phrase::tr("Turn it into Clip"), {"Max", "Min"},
                       extremumByClip),
        equivalentForm("argmin-to-argmax", Phrase::tr("Turn it into ArgMax"), {"ArgMin"},
                       argMinByArgMax),
        equivalentForm("cumsum-to-matmul", Phrase::tr("Turn it into MatMul"), {"CumSum"},
                       runningSumsByMatMul),
        patternPass("drop-nan-guard",
                    Phrase::tr("Drop the guard, so that a row without any key gives NaN"),
                    nodesOfNanGuard, unguardedShares, Exactness::Approximate),
        equivalentForm("isnan-by-comparing", Phrase::tr("Find NaN by comparing"), {"IsNaN"},
                       nanByComparing),
    };
}

} // namespace opmend
