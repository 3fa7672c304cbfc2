#include "fixedbatch.h"

#include "core/analysis/inference/elementwise.h"
#include "core/base/result.h"
#include "core/model/queries.h"
#include "declaredshapes.h"

namespace opmend {
namespace {

bool isRecurrentLayer(const Node &node)
{
    return node.is("LSTM") || node.is("GRU") || node.is("RNN");
}

/// Compares the sizes that must be equal at a node, and looks for a batch on one side only.
class BatchConflicts
{
public:
    BatchConflicts(const Model &model, const Analysis &analysis, Dim batch)
        : m_model(model)
        , m_analysis(analysis)
        , m_batch(std::move(batch))
    {}

    /// The only batch that the node is right for.
    std::optional<int64_t> sizeNeededBy(const Node &node) const
    {
        for (const auto &[a, b] : equalSizesAt(node)) {
            if (const auto size = holdsBatch(a) ? solved(a, b) : solved(b, a))
                return size;
        }
        return std::nullopt;
    }

private:
    using Pairs = std::vector<std::pair<Dim, Dim>>;

    Shape shapeOf(ValueId id) const { return m_analysis.type(id).shape.value_or(Shape()); }
    bool holdsBatch(const Dim &dim) const { return symbolsOf(dim).contains(m_batch.name()); }

    std::optional<int64_t> solved(const Dim &growing, const Dim &fixed) const
    {
        const Dim share = floorDiv(growing, m_batch);
        const auto size = floorDiv(fixed, share).number();
        const bool isExact =
            size > 0 && !holdsBatch(share) && share * m_batch == growing && share * *size == fixed;
        return isExact ? size : std::nullopt;
    }

    Pairs equalSizesAt(const Node &node) const
    {
        const Shape first = shapeOf(node.input(0));
        const Shape result = shapeOf(node.output(0));
        if (first.empty() && !isBroadcasting(node))
            return {};
        if (node.is("Reshape") && !result.empty() && !dropsBatchFromOutputs(node))
            return {{elementCount(first), elementCount(result)}};
        if (node.is("Reshape") || node.is("Resize"))
            return dropsBatchFromOutputs(node) ? Pairs{{first[0], result[0]}} : Pairs();
        if (node.is("Concat"))
            return joinedSizes(node, first);
        if (isRecurrentLayer(node)) {
            const Shape state = shapeOf(node.input(5));
            const size_t axis = node.integer("layout", 0) == 0 ? 1 : 0;
            return first.size() == 3 && state.size() == 3 ? Pairs{{first[axis], state[axis]}}
                                                          : Pairs();
        }
        if (node.is("Expand"))
            return broadcastPairs(first, m_analysis.fact(node.input(1)).dims().value_or(Shape()));
        return isBroadcasting(node) ? broadcastPairs(first, shapeOf(node.input(1))) : Pairs();
    }

    Pairs joinedSizes(const Node &concat, const Shape &first) const
    {
        Pairs pairs;
        const auto joined = axisIndex(concat.integer("axis", 1), first.size());
        for (const ValueId input : concat.inputs) {
            const Shape shape = shapeOf(input);
            for (size_t axis = 0; shape.size() == first.size() && axis < shape.size(); ++axis) {
                if (axis != joined)
                    pairs.emplace_back(first[axis], shape[axis]);
            }
        }
        return pairs;
    }

    static Pairs broadcastPairs(const Shape &a, const Shape &b)
    {
        Pairs pairs;
        for (size_t back = 1; back <= std::min(a.size(), b.size()); ++back) {
            if (a[a.size() - back] != 1 && b[b.size() - back] != 1)
                pairs.emplace_back(a[a.size() - back], b[b.size() - back]);
        }
        return pairs;
    }

    /// A target such as [1, -1] runs at any batch, but an output then lacks the one it declares.
    bool dropsBatchFromOutputs(const Node &node) const
    {
        const Shape result = shapeOf(node.output(0));
        if (shapeOf(node.input(0)).front() != m_batch || result.empty() || !result[0].number())
            return false;
        std::vector<ValueId> lacking;
        for (const Declaration &output : m_model.graph(m_model.mainGraph()).outputs) {
            const Shape claimed = output.type.shape.value_or(Shape());
            const Shape inferred = shapeOf(output.value);
            if (!claimed.empty() && !inferred.empty() && claimed[0] == m_batch
                && inferred[0] == result[0])
                lacking.push_back(output.value);
        }
        return !lacking.empty()
               && ancestorsOf(m_model, lacking).contains(m_model.value(node.output(0)).producer);
    }

    const Model &m_model;
    const Analysis &m_analysis;
    Dim m_batch;
};

} // namespace

std::optional<FixedBatch> fixedBatchOf(const Model &model, const Analysis &analysis)
{
    const std::vector<DynamicAxis> axes = dynamicAxes(model);
    if (axes.empty() || axes[0].axis != batchAxisOfInput(model, axes[0].input))
        return std::nullopt;
    const DynamicAxis &first = axes[0];
    // The batch is that of the first input that has axes.
    for (const Declaration &input : requiredInputs(model)) {
        if (input.value == first.input)
            break;
        if (input.type.shape && !input.type.shape->empty())
            return std::nullopt;
    }
    FixedBatch batch{isSymbol(first.declared) ? first.declared : Dim::symbol(first.name)};
    for (const DynamicAxis &axis : axes) {
        // A name such as "None" may stand for other axes too, which are no batch.
        if (axis.name == first.name
            || (axis.declared == first.declared
                && axis.axis == batchAxisOfInput(model, axis.input)))
            batch.axes.emplace(axis.input, axis.axis);
    }
    const BatchConflicts conflicts(model, analysis, Dim::symbol(first.name));
    for (const NodeId id : model.nodes(model.mainGraph())) {
        const auto size = conflicts.sizeNeededBy(model.node(id));
        if (size && batch.nodes.empty())
            batch.size = *size;
        if (size == batch.size)
            batch.nodes.push_back(id);
    }
    return batch.nodes.empty() ? std::nullopt : std::optional(batch);
}

Findings checkBatch(const Model &model, const Analysis &analysis)
{
    const std::optional<FixedBatch> batch = fixedBatchOf(model, analysis);
    if (!batch)
        return {};
    Findings findings;
    for (const NodeId id : batch->nodes) {
        findings.push_back({.verdict = Verdict::Doubtful,
                            .code = Code::BatchFixed,
                            .message = Tr::tr("The batch “%1” is declared dynamic, but a constant "
                                              "here holds it at %2.")
                                           .arg(display(batch->name.name()))
                                           .arg(batch->size),
                            .node = id});
    }
    return findings;
}

size_t batchAxisOfInput(const Model &model, ValueId input)
{
    return std::ranges::any_of(model.value(input).uses, [&](const Use &use) {
        const Node &node = model.node(use.node);
        return isRecurrentLayer(node) && node.integer("layout", 0) == 0
               && (use.input == 0 || use.input == 5 || use.input == 6);
    });
}

} // namespace opmend
