#include "regrouping.h"

#include "core/model/queries.h"
#include "core/rewrite/rules/common/idioms.h"

#include <numeric>

namespace opmend {

AxisRuns runsOfKinds(const Ints &kinds, size_t most)
{
    AxisRuns runs;
    size_t count = kinds.size();
    int64_t kind = anyAxisKind;
    for (size_t axis = kinds.size(); axis-- > 0;) {
        const bool fits = kind == anyAxisKind || kinds[axis] == anyAxisKind || kinds[axis] == kind;
        if (!runs.empty() && fits && count > most) {
            runs.front() = axis;
            kind = std::max(kind, kinds[axis]);
            --count;
        } else {
            runs.insert(runs.begin(), axis);
            kind = kinds[axis];
        }
    }
    return runs;
}

bool changesOnlyShape(const Node &node)
{
    return node.is("Reshape") || node.is("Flatten") || node.is("Squeeze") || node.is("Unsqueeze")
           || node.is("Identity");
}

std::vector<Shape> factorsOfRuns(const Shape &shape, const AxisRuns &runs)
{
    std::vector<Shape> axes;
    for (size_t i = 0; i < runs.size(); ++i) {
        const size_t end = i + 1 < runs.size() ? runs[i + 1] : shape.size();
        axes.emplace_back(shape.begin() + ptrdiff_t(runs[i]), shape.begin() + ptrdiff_t(end));
    }
    return axes;
}

std::vector<Shape> singleFactors(const Shape &shape)
{
    std::vector<Shape> axes;
    for (const Dim &size : shape)
        axes.push_back({size});
    return axes;
}

Regrouper::Regrouper(Builder &builder, const Node &node)
    : m_builder(builder)
{
    const Model &model = builder.model();
    for (const ValueId input : node.inputs) {
        if (input && builder.fact(input).type.shape) {
            m_lowRanked.push_back(elementsOf(input).data);
            m_operands.push_back(input);
        }
    }
    for (const Declaration &input : model.graph(model.root(builder.graph())).inputs)
        m_lowRanked.push_back(input.value);
}

ShapedElements Regrouper::elementsOf(ValueId x) const
{
    const Builder &b = m_builder;
    ShapedElements elements{x, b.shape(x)};
    for (int steps = 0; steps < 16 && b.rank(elements.data) > 4; ++steps) {
        b.lookAround();
        const NodeId id = b.model().value(elements.data).producer;
        if (!id || !changesOnlyShape(b.model().node(id)) || b.rewriter().isPinned(id)
            || !b.fact(b.model().node(id).input(0)).type.shape)
            break;
        elements.data = b.model().node(id).input(0);
    }
    return elements;
}

ValueId Regrouper::reshaped(ValueId data, const std::vector<Shape> &axes)
{
    Builder &b = m_builder;
    Shape target;
    for (const Shape &factors : axes)
        target.push_back(elementCount(factors));
    if (isFullyKnown(target) && b.fact(data).type.shape == target)
        return data;
    if (const TensorPtr stored = storedTensor(b.model(), data);
        stored && !stored->isSparse() && isStatic(target)) {
        auto regrouped = std::make_shared<Tensor>(*stored);
        regrouped->dims = numbersOf(target);
        return b.constant(regrouped);
    }
    if (const auto constant = targetForAnySize(b.fact(data).type.shape, target))
        return b.reshape(data, *constant);
    m_lowRanked.insert(m_lowRanked.begin(), data);
    return reshapeToSizes(b, data, sizes(axes));
}

ValueId Regrouper::grouped(const ShapedElements &elements, const AxisRuns &runs)
{
    return reshaped(elements.data, factorsOfRuns(elements.shape, runs));
}

ValueId Regrouper::restored(const ShapedElements &elements)
{
    return reshaped(elements.data, singleFactors(elements.shape));
}

ValueId Regrouper::sizes(const std::vector<Shape> &axes)
{
    Values parts;
    for (const Shape &factors : axes)
        parts.push_back(product(factors));
    const ValueId all = m_builder.concat(parts, 0);
    const auto numbers = m_builder.fact(all).integers();
    return numbers ? m_builder.ints(*numbers) : all;
}

/// From an axis that has this size, or a multiple or a fraction of it.
ValueId Regrouper::sizeFrom(const Values &tensors, const Dim &size)
{
    Builder &b = m_builder;
    if (size.number())
        return b.ints({*size.number()});
    DimSizes ones = symbolsOf(size);
    for (auto &[name, value] : ones)
        value = 1;
    const int64_t times = size.evaluate(ones).value_or(0);
    for (const ValueId tensor : tensors) {
        const Shape shape = b.fact(tensor).type.shape.value_or(Shape());
        for (int64_t axis = 0; axis < std::ssize(shape); ++axis) {
            if (provablyEqual(shape[axis], size))
                return b.dims(tensor, {axis});
            const int64_t over = shape[axis].evaluate(ones).value_or(0);
            if (times < 1 || over < 1 || !provablyEqual(shape[axis] * times, size * over))
                continue;
            const int64_t common = std::gcd(times, over);
            ValueId found = b.dims(tensor, {axis});
            found = over == common ? found : b.div(found, b.ints({over / common}));
            return times == common ? found : b.mul(found, b.ints({times / common}));
        }
    }
    return {};
}

ValueId Regrouper::product(const Shape &factors)
{
    ValueId total = sizeFrom(m_lowRanked, elementCount(factors));
    if (total)
        return total;
    for (const Dim &factor : factors) {
        if (factor == 1)
            continue;
        ValueId size = sizeFrom(m_lowRanked, factor);
        size = size ? size : sizeFrom(m_operands, factor);
        if (!size)
            refuse(Tr::tr("The shape of the result is not static."));
        total = m_builder.mul(size, total);
    }
    return total;
}

} // namespace opmend
