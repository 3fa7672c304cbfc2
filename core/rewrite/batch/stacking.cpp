#include "stacking.h"

#include "core/analysis/inference/elementwise.h"
#include "core/model/nodeediting.h"
#include "lanes.h"

namespace opmend {
namespace {

bool alignsAtTheEnd(const Node &node)
{
    return worksElementwise(node) || node.is("Expand") || node.is("MatMul");
}

bool listsItsAxes(const Node &node)
{
    return node.op.starts_with("Reduce") || node.is("Slice") || node.is("CumSum");
}

class StackedRun
{
public:
    StackedRun(Builder &builder, BatchLayout &layout, Node node)
        : m_builder(builder)
        , m_layout(layout)
        , m_node(std::move(node))
    {}

    Values run()
    {
        if (m_node.is("Gather") && m_layout.placeOf(m_node.input(1)))
            return {gathered()};
        if (alignsAtTheEnd(m_node))
            stackAligned();
        else if (m_node.op.ends_with("ND"))
            stackTuples();
        else if (listsItsAxes(m_node))
            stackWithAxes();
        else if (m_node.is("Tile") || m_node.is("Pad"))
            stackWithAmounts();
        else
            stackWithAxis();
        return m_builder.place(m_node);
    }

private:
    void stack(size_t input, size_t rank = 0)
    {
        m_node.inputs[input] = m_layout.stacked(m_builder, m_node.input(input), rank);
    }

    /// What holds no samples is broadcast over them.
    void stackAligned()
    {
        size_t rank = std::max<size_t>(m_layout.oldShape(m_node.output(0)).size(), 2);
        for (const ValueId input : m_node.inputs)
            rank = input ? std::max(rank, m_layout.oldShape(input).size()) : rank;
        for (size_t i = 0; i < m_node.inputs.size(); ++i) {
            if (!m_layout.placeOf(m_node.input(i)))
                continue;
            const bool isColumn =
                m_node.is("MatMul") && i == 1 && m_layout.oldShape(m_node.input(i)).size() == 1;
            stack(i, rank);
            if (isColumn)
                m_node.inputs[i] = withAxisMoved(m_builder, m_node.input(i), rank, rank - 1);
        }
    }

    void stackWithAxis()
    {
        const int64_t axis = *workingAxis(m_builder.rewriter().nodeFacts(m_node));
        setAttribute(m_node, {"axis", m_builder.axis(m_node.input(0), axis) + 1});
        const bool takesAll =
            m_node.is("Concat") || m_node.op.starts_with("Scatter") || m_node.is("GatherElements");
        for (size_t i = 0; i < (takesAll ? m_node.inputs.size() : 1); ++i)
            stack(i);
    }

    void stackWithAxes()
    {
        Builder &b = m_builder;
        const bool isSlice = m_node.is("Slice");
        const size_t input = isSlice ? 3 : 1;
        Ints axes = m_node.input(input) ? b.integers(m_node.input(input))
                                        : m_node.attributeOr("axes", Ints());
        if (axes.empty() && !isSlice)
            axes = firstIntegers(size_t(b.rank(m_node.input(0))));
        else if (axes.empty())
            axes = firstIntegers(m_node.input(1) ? size_t(b.size(m_node.input(1), 0))
                                                 : m_node.attributeOr("starts", Ints()).size());
        for (int64_t &axis : axes)
            axis = b.axis(m_node.input(0), axis) + 1;
        stack(0);
        if (m_node.is("CumSum"))
            m_node.inputs[1] = b.integer(axes.at(0));
        else if (isSlice && b.opset() >= 10)
            setInput(m_node, 3, b.cast(b.ints(axes), b.element(m_node.input(1))));
        else if (!isSlice && b.opset() >= (m_node.is("ReduceSum") ? 13 : 18))
            setInput(m_node, 1, b.ints(axes));
        else
            setAttribute(m_node, {"axes", axes});
    }

    void stackWithAmounts()
    {
        Builder &b = m_builder;
        stack(0);
        if (m_node.is("Tile")) {
            m_node.inputs[1] = b.concat({b.ints({1}), m_node.input(1)}, 0);
            return;
        }
        Ints pads =
            m_node.input(1) ? b.integers(m_node.input(1)) : m_node.attributeOr("pads", Ints());
        pads.insert(pads.begin() + std::ssize(pads) / 2, 0);
        pads.insert(pads.begin(), 0);
        if (m_node.input(1))
            m_node.inputs[1] = b.ints(pads);
        else
            setAttribute(m_node, {"pads", pads});
    }

    /// Each tuple of indices gets the number of its sample in front.
    void stackTuples()
    {
        Builder &b = m_builder;
        for (size_t i = 0; i < m_node.inputs.size(); ++i)
            stack(i);
        if (const int64_t shared = m_node.integer("batch_dims", 0); shared > 0) {
            setAttribute(m_node, {"batch_dims", shared + 1});
            return;
        }
        const ValueId tuples = m_node.input(1);
        const int64_t last = b.rank(tuples) - 1;
        const ValueId column =
            b.concat({b.dims(tuples, firstIntegers(size_t(last))), b.ints({1})}, 0);
        m_node.inputs[1] =
            b.concat({b.op("Expand", {m_layout.sampleNumbers(b, last + 1), column}), tuples}, last);
    }

    /// Each sample's indices point into its own stretch of the data.
    ValueId gathered()
    {
        Builder &b = m_builder;
        const auto axis = size_t(b.axis(m_node.input(0), m_node.integer("axis", 0)));
        if (!m_layout.placeOf(m_node.input(0))) {
            stack(1);
            return withAxisMoved(b, b.place(m_node).at(0), axis, 0);
        }
        const Dim size = m_layout.oldShape(m_node.input(0))[axis];
        const ValueId data = m_layout.arranged(b, m_node.input(0), {axis, size});
        const ValueId length = size.number()
                                   ? b.ints({*size.number()})
                                   : m_layout.shrunkSize(b, b.dims(data, {int64_t(axis)}));
        const ValueId indices = b.cast(m_layout.stacked(b, m_node.input(1)), ElementType::Int64);
        m_node.inputs = {data, b.add(b.op("Mod", {indices, length}),
                                     b.mul(m_layout.sampleNumbers(b, b.rank(indices)), length))};
        return withAxisMoved(b, b.place(m_node).at(0), axis, 0);
    }

    Builder &m_builder;
    BatchLayout &m_layout;
    Node m_node;
};

} // namespace

bool canRunStacked(const NodeFacts &facts)
{
    const Node &node = facts.node;
    // An empty list of axes would mean the samples too.
    if (listsItsAxes(node)
        && (!facts.shape(0) || facts.shape(0)->empty()
            || !facts.list("axes", node.is("Slice") ? 3 : 1)))
        return false;
    return isStandardDomain(node.domain) && !node.op.ends_with("Sequence")
           && (alignsAtTheEnd(node) || listsItsAxes(node) || workingAxis(facts) || node.is("Tile")
               || (node.is("Pad") && !node.input(3)) || node.is("GatherND")
               || node.is("ScatterND"));
}

Values runStacked(Builder &b, BatchLayout &layout, const Node &node)
{
    return StackedRun(b, layout, node).run();
}

} // namespace opmend
