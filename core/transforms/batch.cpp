#include "batch.h"

#include "core/analysis/declaredshapes.h"
#include "core/analysis/inference/shaperules.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/operands.h"
#include "core/rewrite/engine/tidying.h"
#include "core/rewrite/rules/simplify/constantfolding.h"
#include "dimensions.h"

namespace opmend {
namespace {

/// A node's inputs, without those that give shapes, bounds or indices.
Values operandsUsedAsNumbers(const Node &node)
{
    static const std::set<std::string> steeredOps{"Expand", "Gather",  "GatherElements", "GatherND",
                                                  "Pad",    "Reshape", "Resize",         "Slice",
                                                  "Split",  "Tile",    "Upsample"};
    if (node.is("ConstantOfShape") || node.is("Shape") || node.is("Size"))
        return {};
    if (node.op.starts_with("Scatter"))
        return {node.input(0), node.input(2)};
    return steeredOps.contains(node.op) ? Values{node.input(0)} : node.inputs;
}

/// Follows a new batch dimension through the main graph. At each node it compares the shapes that
/// were, at the old size, with those that are now, and mends the node where the batch gets lost.
class BatchFollower
{
public:
    BatchFollower(Rewriter &rewriter, const Analysis &before, Dim batch, int64_t oldSize,
                  std::pair<ValueId, int64_t> source)
        : m_rewriter(rewriter)
        , m_before(before)
        , m_batch(std::move(batch))
        , m_oldSize(oldSize)
        , m_source(source)
    {}

    Result<> run()
    {
        const Model start = m_rewriter.model();
        const ChangeKind following{Phrase::tr("Follow the batch")};
        for (const NodeId id : runningOrder(start, start.mainGraph()).nodes) {
            if (!m_rewriter.model().contains(id))
                continue;
            const Node node = m_rewriter.model().node(id);
            m_rewriter.reinfer(id);
            traceBatchSize(node);
            const Attempt mended = m_rewriter.apply(
                id, [this](Builder &b, const Node &each) { return mend(b, each); }, following);
            if (mended.hasApplied())
                m_rewriter.reinfer(m_rewriter.model().value(node.output(0)).producer);
            if (const auto error = mended.hasFailed() ? mended.error : mixing(node))
                return failure(error->reworded(Tr::tr("The batch cannot pass %1. %2")
                                                   .arg(nodeLabel(start, id), error->message)));
        }
        return {};
    }

private:
    /// How well an axis suits the batch, the best first.
    enum class Fit { Alone, InFreeDimension, Leading, Merged, AmongFeatures };

    bool holdsBatch(const Dim &dim) const
    {
        const Dim share = floorDiv(dim, m_batch);
        return dim.isKnown() && !dim.number() && share * m_batch == dim;
    }

    std::optional<size_t> batchAxis(ValueId id) const
    {
        const Shape shape = m_rewriter.fact(id).type.shape.value_or(Shape());
        const auto found =
            std::ranges::find_if(shape, [this](const Dim &dim) { return holdsBatch(dim); });
        return found == shape.end() ? std::nullopt : std::optional(size_t(found - shape.begin()));
    }

    Shape oldShape(ValueId id) const { return m_before.type(id).shape.value_or(Shape()); }

    std::optional<Error> mixing(const Node &node) const
    {
        const auto axis = batchAxis(node.input(0));
        const auto &result = m_rewriter.fact(node.output(0)).type.shape;
        if (result && holdsBatch(floorDiv(elementCount(*result), m_batch)))
            return Error{
                Tr::tr(
                    "The result of this %1 would have the batch twice, so samples would be mixed.")
                    .arg(display(node.op))};
        if (!axis || node.is("Shape") || node.is("Size")
            || m_before.constness(node.input(0)) != Constness::Data)
            return {};
        const bool worksAlongIt =
            (node.op.ends_with("Softmax") || node.is("Concat"))
            && axisIndex(node.integer("axis", -1), result ? result->size() : 0) == axis;
        const bool isLost = result && isFullyKnown(*result) && !batchAxis(node.output(0));
        if (!worksAlongIt && !isLost)
            return std::nullopt;
        return Error{Tr::tr("This %1 works along the batch, so samples would be mixed or dropped.")
                         .arg(display(node.op))};
    }

    /// Notes which results are computed from the size of the batch, and not from the samples.
    void traceBatchSize(const Node &node)
    {
        const auto mentionsBatch = [this](const Scalar &value) {
            return symbolsOf(value.whole).contains(m_batch.name());
        };
        const bool inherits = std::ranges::any_of(operandsUsedAsNumbers(node), [this](ValueId id) {
            return m_fromBatchSize.contains(id);
        });
        for (const ValueId output : node.outputs) {
            const auto &values = m_rewriter.fact(output).values;
            if (values ? std::ranges::any_of(*values, mentionsBatch)
                       : inherits && m_before.constness(output) != Constness::Data)
                m_fromBatchSize.insert(output);
        }
    }

    /// Whether a sample's result would depend on how many samples there are. Integers that differ
    /// from sample to sample are let through, as models index the batch with them.
    bool calculatesWithBatchSize(const Node &node) const
    {
        const auto isQuantity = [this](ValueId id) {
            const Fact &fact = m_rewriter.fact(id);
            return m_fromBatchSize.contains(id)
                   && (fact.values || isFloatingPoint(fact.type.element));
        };
        const auto holdsSamples = [this](ValueId id) {
            return batchAxis(id) && m_before.constness(id) == Constness::Data;
        };
        const auto isReturned = [&](ValueId id) {
            return isQuantity(id) && !m_rewriter.model().value(id).outputOf.empty();
        };
        return std::ranges::any_of(node.outputs, isReturned)
               || (std::ranges::any_of(operandsUsedAsNumbers(node), isQuantity)
                   && std::ranges::any_of(node.inputs, holdsSamples));
    }

    /// Whether a node picks or writes elements by indices that were made for the old batch.
    bool hasStaleIndices(const Node &node) const
    {
        const ValueId indices = node.input(1);
        const auto axis = batchAxis(node.input(0));
        if (node.is("ScatterElements") || node.is("Scatter"))
            return axis && !batchAxis(indices) && m_before.constness(indices) != Constness::Data;
        const Shape shape = m_rewriter.fact(indices).type.shape.value_or(Shape());
        if (!node.is("ScatterND") || shape.empty() || m_fromBatchSize.contains(indices)
            || m_before.constness(indices) == Constness::Data)
            return false;
        return (axis && shape.back().number() > int64_t(*axis))
               || axis.has_value() != batchAxis(node.input(2)).has_value();
    }

    Values mend(Builder &b, const Node &node)
    {
        if (!isStandardDomain(node.domain))
            return {};
        if (calculatesWithBatchSize(node))
            refuse(Tr::tr("It uses the size of the batch as a number, so each sample's result "
                          "would change with it."));
        if (hasStaleIndices(node))
            refuse(Tr::tr("Its indices were made for a batch of %1.").arg(m_oldSize));
        if (node.is("Reshape") || node.is("Flatten") || node.is("Squeeze"))
            return batchAxis(node.input(0)) ? reshaped(b, node) : Values();
        if (node.is("Expand"))
            return expanded(b, node);
        if (node.is("Resize") && node.input(3) && batchAxis(node.input(0)) == 0
            && !batchAxis(node.output(0)) && !node.attribute("axes"))
            return rewired(b, node,
                           {node.input(0), node.input(1), node.input(2),
                            withEntry(b, node.input(3), 0, b.dims(node.input(0), {0}))});
        if (node.is("Slice"))
            return sliced(b, node);
        const bool isRecurrent = node.is("LSTM") || node.is("GRU") || node.is("RNN");
        return isRecurrent || node.is("Concat") || node.is("MatMul") || node.is("GatherElements")
                       || isBroadcasting(node)
                   ? matched(b, node, isRecurrent)
                   : Values();
    }

    /// How many times the old batch fits into the new, as a tensor of one element.
    ValueId growth(Builder &b) const
    {
        const ValueId size = b.dims(m_source.first, {m_source.second});
        return m_oldSize == 1 ? size : b.div(size, b.ints({m_oldSize}));
    }

    static ValueId withEntry(Builder &b, ValueId list, int64_t index, ValueId entry)
    {
        const auto part = [&](int64_t from, int64_t to) {
            const auto known = b.fact(list).integers();
            return known ? b.ints({known->begin() + from, known->begin() + to})
                         : b.slice(list, 0, from, to);
        };
        Values parts{entry};
        if (index > 0)
            parts.insert(parts.begin(), part(0, index));
        if (index + 1 < b.size(list, 0))
            parts.push_back(part(index + 1, b.size(list, 0)));
        return b.concat(parts, 0);
    }

    /// The batch keeps its place in the flat order. At size 1 several axes can hold that place.
    std::pair<size_t, Dim> placeOfBatch(const Node &node) const
    {
        const size_t from = *batchAxis(node.input(0));
        const Shape input = oldShape(node.input(0));
        const Shape output = oldShape(node.output(0));
        const auto lead = m_leads.find((*m_rewriter.fact(node.input(0)).type.shape)[from].text());
        const Dim outer = elementCount(std::span(input).first(std::min(from, input.size())))
                          * (lead == m_leads.end() ? Dim(1) : lead->second);
        const Shape written = m_before.fact(node.input(1)).dims().value_or(Shape());
        std::optional<std::pair<Fit, size_t>> best;
        Dim bestLead;
        for (size_t axis = 0; axis < output.size(); ++axis) {
            const Dim prefix = elementCount(std::span(output).first(axis));
            const Dim ownLead = floorDiv(outer, prefix);
            const Dim taken = ownLead * m_oldSize;
            if (!provablyEqual(ownLead * prefix, outer)
                || !provablyEqual(floorDiv(output[axis], taken) * taken, output[axis]))
                continue;
            const bool isFree = node.is("Reshape") && axis < written.size() && written[axis] == -1;
            Fit fit = Fit::Merged;
            if (output[axis] == m_oldSize)
                fit = Fit::Alone;
            else if (axis + 1 == output.size())
                fit = Fit::AmongFeatures;
            else if (isFree)
                fit = Fit::InFreeDimension;
            else if (ownLead == 1)
                fit = Fit::Leading;
            if (!best || fit < best->first) {
                best = {fit, axis};
                bestLead = ownLead;
            }
        }
        if (!best)
            refuse(Tr::tr("No axis of [%1] can hold the batch.").arg(display(shapeText(output))));
        return {best->second, bestLead};
    }

    Values reshaped(Builder &b, const Node &node)
    {
        if (!m_before.type(node.output(0)).shape || !m_before.type(node.input(0)).shape)
            return {};
        const auto [axis, lead] = placeOfBatch(node);
        Shape wanted = oldShape(node.output(0));
        const Dim old = wanted[axis];
        wanted[axis] = floorDiv(old, m_oldSize) * m_batch;
        if (wanted[axis] != m_batch)
            m_leads[wanted[axis].text()] = lead;
        const bool squeezesAnyOne = node.is("Squeeze") && !node.input(1) && !node.attribute("axes");
        if (b.fact(node.output(0)).type.shape == wanted && !squeezesAnyOne)
            return {};
        if (node.is("Squeeze") && old != m_oldSize)
            refuse(Tr::tr("It squeezes the batch away."));
        if (const auto target = constantTarget(b.shape(node.input(0)), wanted))
            return {b.reshape(node.input(0), *target)};
        if (!node.is("Reshape") || !old.number())
            refuse(Tr::tr("Too many of its dimensions are dynamic."));
        return rewired(b, node,
                       {node.input(0), withEntry(b, node.input(1), int64_t(axis),
                                                 b.times(growth(b), double(*old.number())))});
    }

    Values expanded(Builder &b, const Node &node) const
    {
        const Shape input = oldShape(node.input(0));
        const Shape output = oldShape(node.output(0));
        const auto target = b.fact(node.input(1)).dims();
        if (!target || target->empty() || output.size() < input.size() || output.empty())
            return {};
        if (const auto axis = batchAxis(node.input(0))) {
            const int64_t index = std::ssize(*target) - (std::ssize(input) - int64_t(*axis));
            if (index < 0 || (*target)[index].number() <= 1)
                return {};
            if ((*target)[index] != input[*axis])
                refuse(Tr::tr("It expands the batch itself."));
            return rewired(b, node,
                           {node.input(0), withEntry(b, node.input(1), index, b.ints({1}))});
        }
        const bool makesBatch = m_oldSize > 1 && target->size() == output.size()
                                && target->front() == m_oldSize
                                && (input.size() < output.size() || input[0] == 1);
        return makesBatch
                   ? rewired(b, node,
                             {node.input(0), withEntry(b, node.input(1), 0,
                                                       b.dims(m_source.first, {m_source.second}))})
                   : Values();
    }

    /// A Slice that took the whole of the old batch takes the whole of the new.
    Values sliced(Builder &b, const Node &node) const
    {
        const auto axis = batchAxis(node.input(0));
        const auto &result = b.fact(node.output(0)).type.shape;
        if (!axis || !result || (*result)[*axis] == b.shape(node.input(0))[*axis])
            return {};
        const NodeFacts facts = m_rewriter.nodeFacts(node);
        const auto axes =
            facts.list("axes", 3, firstIntegers(node.input(2) ? b.size(node.input(2), 0) : 0));
        if (!axes || !node.input(2) || oldShape(node.output(0)).size() <= *axis
            || oldShape(node.output(0))[*axis] != oldShape(node.input(0))[*axis])
            refuse(Tr::tr("It takes only a part of the batch."));
        const auto index =
            std::ranges::find(*axes, int64_t(*axis),
                              [&](int64_t each) { return b.axis(node.input(0), each); })
            - axes->begin();
        Values inputs = node.inputs;
        inputs[1] = withEntry(b, inputs[1], index, b.ints({0}));
        inputs[2] = withEntry(b, inputs[2], index, b.ints({INT64_MAX}));
        return rewired(b, node, inputs);
    }

    /// Repeats the operands that have the old size where another now has the batch.
    Values matched(Builder &b, const Node &node, bool isRecurrent) const
    {
        const auto carrier = std::ranges::find_if(
            node.inputs, [this](ValueId id) { return batchAxis(id).has_value(); });
        if (carrier == node.inputs.end())
            return {};
        const int64_t fromEnd = b.rank(*carrier) - int64_t(*batchAxis(*carrier));
        const bool broadcasts = isBroadcasting(node) || node.is("MatMul");
        Values inputs = node.inputs;
        for (size_t i = 0; i < inputs.size(); ++i) {
            const Shape shape = b.fact(inputs[i]).type.shape.value_or(Shape());
            const int64_t axis = isRecurrent && i == 4 ? 0 : std::ssize(shape) - fromEnd;
            if (batchAxis(inputs[i]) || shape.empty() || axis < 0 || !shape[axis].number()
                || (broadcasts && shape[axis] == 1) || (isRecurrent && (i < 4 || i > 6))
                || (node.is("MatMul") && fromEnd <= 2))
                continue;
            const Shape old = oldShape(*carrier);
            if (std::ssize(old) < fromEnd || shape[axis] != old[old.size() - fromEnd])
                continue;
            if (m_oldSize > 1 && !isRecurrent && b.isStored(inputs[i]) && !b.uniformValue(inputs[i])
                && shape[axis] == m_oldSize)
                refuse(Tr::tr("“%1” has other values for each sample.")
                           .arg(display(b.model().value(inputs[i]).name)));
            const ValueId ones = b.ints(Ints(shape.size(), 1));
            if (shape[axis] == m_oldSize)
                inputs[i] =
                    b.op("Expand",
                         {m_oldSize == 1 ? inputs[i] : b.slice(inputs[i], axis, 0, 1),
                          withEntry(b, ones, axis, b.dims(m_source.first, {m_source.second}))});
            else
                inputs[i] = b.op("Tile", {inputs[i], withEntry(b, ones, axis, growth(b))});
        }
        return inputs == node.inputs ? Values() : rewired(b, node, inputs);
    }

    Rewriter &m_rewriter;
    const Analysis &m_before;
    Dim m_batch;
    int64_t m_oldSize;
    std::pair<ValueId, int64_t> m_source;
    /// For a merged dimension such as `16*batch`: how much of it comes before the batch.
    std::map<std::string, Dim> m_leads;
    std::set<ValueId> m_fromBatchSize;
};

/// The first axis, except for the state and the sequence-first input of a recurrent layer.
size_t batchAxisOfInput(const Model &model, ValueId input)
{
    return std::ranges::any_of(model.value(input).uses, [&](const Use &use) {
        const Node &node = model.node(use.node);
        return (node.is("LSTM") || node.is("GRU") || node.is("RNN"))
               && node.integer("layout", 0) == 0
               && (use.input == 0 || use.input == 5 || use.input == 6);
    });
}

Result<Edit> freedBatch(const Model &model, const Dim &name, const Dim &old)
{
    // The original has a fixed batch, so an empty one has no result to keep.
    const Dim batch = Dim::symbol(name.name(), 1);
    const Analysis before = inferFacts(model);
    Rewriter rewriter(model, before);
    std::optional<std::pair<ValueId, int64_t>> source;
    rewriter.edit().retype(model.mainGraph(), [&](ValueId id, ValueType &type) {
        const size_t axis = batchAxisOfInput(model, id);
        if (!model.value(id).isInput || model.value(id).initializer || !type.shape
            || type.shape->size() <= axis || (*type.shape)[axis] != old)
            return;
        (*type.shape)[axis] = name;
        ValueType followed = before.type(id);
        followed.shape->at(axis) = batch;
        rewriter.assume(id, followed);
        source = source.value_or(std::pair(id, int64_t(axis)));
    });
    if (const Result<> followed =
            BatchFollower(rewriter, before, batch, *old.number(), *source).run();
        !followed)
        return failure(followed.error());
    return commitShapes(std::move(rewriter), model, Phrase::tr("Make the batch dynamic"), false);
}

/// Through a dynamic batch, whose added arithmetic is then folded again.
Result<Edit> resizedBatch(const Model &model, const Dim &batch, const Dim &old)
{
    const std::string name = "batch while it is resized";
    return freedBatch(model, Dim::symbol(name), old).and_then([&](Edit &&edit) {
        return setDimension(edit.patch.after, name, batch).map([&](const Edit &pinned) {
            Rewriter rewriter(pinned.patch.after);
            const std::vector<NodeId> nodes = rewriter.model().allNodes();
            for (auto id = nodes.rbegin(); id != nodes.rend() && !model.contains(*id); ++id) {
                if (rewriter.model().contains(*id))
                    rewriter.apply(*id, shapeArithmeticRule().replace, {});
            }
            const Phrase label = Phrase::tr("Set the batch to %1").arg(display(batch.text()));
            edit.patch = {label.text(), model, std::move(rewriter).commit({}).patch.after};
            edit.counts = {{{label}, 1}};
            return std::move(edit);
        });
    });
}

} // namespace

Result<Edit> setBatch(const Model &model, const Dim &batch)
{
    const std::vector<Declaration> inputs = requiredInputs(model);
    const auto first = std::ranges::find_if(inputs, [&](const Declaration &input) {
        return input.type.shape && input.type.shape->size() > batchAxisOfInput(model, input.value);
    });
    if (first == inputs.end())
        return failure(Tr::tr("No input has a dimension that could be the batch."));
    if (batch.number().value_or(1) < 1)
        return failure(Tr::tr("A batch has at least one sample."));
    const size_t axis = batchAxisOfInput(model, first->value);
    const Dim declared = first->type.shape->at(axis);
    const Dim old = inputType(model, *first).shape->at(axis);
    if (!batch.number() && old != batch && declared != batch
        && std::ranges::count(dynamicDimensions(model), batch.name()) > 0)
        return failure(
            Tr::tr("Another dimension is already named “%1”.").arg(display(batch.text())));
    if (old == 0)
        return failure(Tr::tr("The batch is empty."));
    if (old.number() && old == batch)
        return Edit::none(model);
    if (old.number()) {
        return (batch.number() ? resizedBatch : freedBatch)(model, batch, old).map([](Edit &&edit) {
            edit.changesBatch = true;
            return std::move(edit);
        });
    }
    // A name such as "None" may stand for other axes too, which are no batch.
    const auto isBatch = [&](const DynamicAxis &each) {
        return each.name == old.name()
               || (isSymbol(declared) && each.declared == declared
                   && each.axis == batchAxisOfInput(model, each.input));
    };
    const auto withBatch = [&](const Dim &size) {
        return setAxes(model, isBatch, isSymbol(declared) ? declared.name() : old.name(), size);
    };
    // A batch that was only renamed, as other editors do, still has its 1 baked in.
    if (batch == 1 || !std::ranges::all_of(dynamicAxes(model), isBatch)
        || withBatch(batch.number().value_or(2)))
        return withBatch(batch);
    Result<Edit> mended =
        withBatch(1).and_then([&](const Edit &one) { return setBatch(one.patch.after, batch); });
    if (!mended)
        return withBatch(batch);
    mended->patch.before = model;
    return mended;
}

} // namespace opmend
