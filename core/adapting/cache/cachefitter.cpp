#include "cachefitter.h"

#include "core/adapting/insertion.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/queries.h"
#include "core/rewrite/rules/common/idioms.h"
#include "core/transforms/giveninputs.h"

#include <algorithm>
#include <ranges>

namespace opmend {

namespace {

bool involvesPast(const Dim &dim)
{
    return symbolsOf(dim).contains(CacheFitter::pastLength().name());
}

bool involvesPast(const Fact &fact)
{
    return fact.values && std::ranges::any_of(*fact.values, [](const Scalar &each) {
               return involvesPast(each.whole);
           });
}

/// By how much it grows with each token of the past, if by a number.
std::optional<int64_t> slopeOf(const Dim &dim)
{
    const Dim past = CacheFitter::pastLength();
    return (substituted(dim, {{past.name(), past + 1}}) - dim).number();
}

/// A product of integers is a stride in a flattened tensor.
bool takesSize(const Node &node, size_t input, ElementType element)
{
    if (node.op == "GroupQueryAttention")
        return input == 6;
    return isOpAmong(node, {"ConstantOfShape", "Range", "Shape", "Size"})
           || (input > 0 && isOpAmong(node, {"Expand", "Pad", "Reshape", "Slice", "Split", "Tile"}))
           || (node.is("Mul") && isInteger(element));
}

/// Such strides after inference has multiplied them out for a fixed batch: 0, n, 2n and so on.
bool holdsRowStarts(const Scalars &values)
{
    return values.size() > 1
           && std::ranges::all_of(std::views::iota(size_t(0), values.size()), [&](size_t row) {
                  return provablyEqual(values[row].whole, values[1].whole * int64_t(row));
              });
}

/// Inference still follows its result, so it is not yet clear what that is used as.
bool isShapeArithmetic(const Fact &result)
{
    return result.values
           && (!isFloatingPoint(result.type.element)
               || std::ranges::all_of(*result.values, [](const Scalar &each) {
                      return each.real || (each.whole.isKnown() && each.divisor == 1);
                  }));
}

[[noreturn]] void refuseUseOfLength(const Model &model, NodeId id)
{
    refuseAbout(
        nodeLabel(model, id),
        Tr::tr("%1 uses the length of the past in a way that a fixed cache cannot follow."));
}

} // namespace

CacheFitter::CacheFitter(Rewriter &rewriter, const Analysis &analysis, const Decoder &decoder,
                         int64_t slotCount)
    : m_rewriter(rewriter)
    , m_model(rewriter.model())
    , m_analysis(analysis)
    , m_decoder(decoder)
    , m_slots(slotCount)
    , m_tokens(*analysis.type(decoder.tokens).shape)
{}

ValueId CacheFitter::fit()
{
    const ValueId mask = declareInputs();
    Insertion counting(m_rewriter, "cache", m_model.graph(m_model.mainGraph()).first);
    Builder &b = counting.builder();
    countSlots(b, mask);
    // Without a reader, they would go with the first rule that leaves them unused.
    const NodeId holder =
        m_rewriter.edit().insertNode(m_model.mainGraph(), {.inputs = b.addedValues()}, b.site());
    for (const NodeId id : runningOrder(m_model, m_model.mainGraph()).nodes) {
        if (m_rewriter.model().contains(id))
            fitNode(id);
    }
    m_rewriter.edit().removeNode(holder);
    return mask;
}

ValueId CacheFitter::declareInputs()
{
    Transaction &edit = m_rewriter.edit();
    const GraphId graph = m_model.mainGraph();
    ValueId mask = m_decoder.mask;
    if (!mask) {
        mask = edit.addValue(graph, edit.uniqueName("attention_mask"));
        const Dim batch =
            orRefuse(inputNamed(m_model, m_model.value(m_decoder.tokens).name)).type.shape->front();
        edit.addInput(graph, {mask, ValueType::tensor(ElementType::Int64, Shape{batch, m_slots})});
    }
    edit.retype(graph, [&](ValueId id, ValueType &type) {
        if (const Decoder::Cache *cache = cacheOf(id); cache || id == mask)
            (*type.shape)[cache ? cache->axis : 1] = m_slots;
    });
    const std::vector<Declaration> inputs = edit.model().graph(graph).inputs;
    const std::vector<ValueType> types = inputTypes(edit.model());
    for (size_t i = 0; i < inputs.size(); ++i)
        m_rewriter.assume(inputs[i].value, types[i]);
    return mask;
}

void CacheFitter::countSlots(Builder &b, ValueId mask)
{
    m_step = b.dims(m_decoder.tokens, {1});
    m_room = m_tokens[1].number() ? b.ints({m_slots - *m_tokens[1].number()})
                                  : b.sub(b.ints({m_slots}), m_step);
    const ValueId ones = b.reduce("ReduceSum", b.cast(mask, ElementType::Int64), {1});
    // A first prompt may be padded on the right, and then has fewer ones than tokens.
    m_starts = b.op("Max", {b.sub(ones, m_step), b.integer(0)});
    m_filled = m_tokens[0] == 1 ? b.squeeze(m_starts, {0, 1})
                                : b.reduce("ReduceMax", m_starts, {0, 1}, false);
    m_shift = b.sub(m_filled, b.squeeze(m_room, {0}));
    m_writer.emplace(b, m_slots, m_starts, b.add(m_starts, positionsAlong(b, m_decoder.tokens, 1)));
}

void CacheFitter::fitNode(NodeId id)
{
    const Node &node = m_model.node(id);
    const auto with = [&](auto method) {
        replace(id, [&](Builder &b, const Node &now) { return (this->*method)(b, now); });
    };
    if (node.is("Shape") && cacheOf(node.input(0)))
        return with(&CacheFitter::shapeOfPast);
    if (node.is("Concat") && node.inputs.size() == 2
        && provablyEqual(sizeAlong(node.input(0), node.integer("axis", 0)), pastLength())
        && sizeAlong(node.input(1), node.integer("axis", 0)) != 0)
        return with(&CacheFitter::joined);
    if (node.op == "GroupQueryAttention" && node.input(3) && node.input(5)) {
        Builder b(m_rewriter, id);
        const ValueId last = b.plus(b.add(b.squeeze(m_starts, {1}), m_step), -1);
        const ValueId former = node.input(5);
        m_rewriter.edit().setInput(id, 5, b.cast(last, b.element(former)));
        m_rewriter.removeUnused({former});
        return shiftPositions(id);
    }
    shortenPasts(id);
    if (!node.output(0) || isShapeArithmetic(m_analysis.fact(node.output(0))))
        return;
    shiftPositions(id);
    if (node.is("Range") && involvesPast(m_analysis.fact(node.input(0)))) {
        if (involvesPast(sizeAlong(node.output(0), 0)))
            refuseUseOfLength(m_model, id);
        const auto slope = slopeOf(m_analysis.fact(node.input(0)).values->front().whole);
        if (!slope)
            refuseUseOfLength(m_model, id);
        replace(id, [&](Builder &b, const Node &range) {
            return Values{shifted(b, b.place(range)[0], *slope)};
        });
    } else if (node.is("Slice")) {
        with(&CacheFitter::sliced);
    } else if (node.is("Softmax") && !m_decoder.mask) {
        with(&CacheFitter::withFreeSlotsHidden);
    }
}

void CacheFitter::replace(NodeId id, const Replacement &rule)
{
    const Attempt attempt = m_rewriter.apply(id, ForAnyVersion{rule}, {});
    if (!attempt.hasFailed())
        return;
    const QString label = nodeLabel(m_model, id);
    refuse(attempt.error.subject == label
               ? attempt.error
               : attempt.error.reworded(label + ": " + attempt.error.message));
}

void CacheFitter::shiftPositions(NodeId id)
{
    const Node node = m_rewriter.model().node(id);
    for (size_t i = 0; i < node.inputs.size(); ++i) {
        if (!node.inputs[i] || !m_model.contains(node.inputs[i]))
            continue;
        const Fact &fact = m_analysis.fact(node.inputs[i]);
        if (!involvesPast(fact) || takesSize(node, i, fact.type.element)
            || holdsRowStarts(*fact.values))
            continue;
        const std::optional<int64_t> slope = slopeOf(fact.values->front().whole);
        if (!slope || std::ranges::any_of(*fact.values, [&](const Scalar &each) {
                return slopeOf(each.whole) != slope;
            }))
            refuseUseOfLength(m_model, id);
        Builder b(m_rewriter, id);
        m_rewriter.edit().setInput(id, i, shifted(b, node.inputs[i], *slope));
    }
}

/// Whatever else reads a past gets one that the new tokens fill up.
void CacheFitter::shortenPasts(NodeId id)
{
    const Node &node = m_model.node(id);
    for (size_t i = 0; i < node.inputs.size(); ++i) {
        if (const Decoder::Cache *cache = cacheOf(node.inputs[i])) {
            Builder b(m_rewriter, id);
            m_rewriter.edit().setInput(
                id, i,
                b.op("Slice", {cache->past, b.ints({0}), m_room, b.ints({int64_t(cache->axis)})}));
        }
    }
}

Values CacheFitter::shapeOfPast(Builder &b, const Node &node) const
{
    const Decoder::Cache &cache = *cacheOf(node.input(0));
    const int64_t rank = b.rank(cache.past);
    const auto bound = [&](const char *name, int64_t otherwise) {
        const int64_t given = node.integer(name, otherwise);
        return std::clamp<int64_t>(given < 0 ? given + rank : given, 0, rank);
    };
    Values sizes;
    for (int64_t axis = bound("start", 0); axis < bound("end", rank); ++axis)
        sizes.push_back(axis == int64_t(cache.axis) ? m_room : b.dims(cache.past, {axis}));
    return sizes.empty() ? Values() : Values{b.op("Concat", sizes, {{"axis", int64_t(0)}})};
}

/// The second operand moves from the end to the first free slot.
Values CacheFitter::joined(Builder &b, const Node &node)
{
    const ValueId current = node.input(1);
    const int64_t axis = b.axis(current, node.integer("axis", 0));
    const int64_t rank = b.rank(current);
    const bool isCache = cacheOf(node.input(0)) != nullptr;
    if (isCache && axis == rank - 2 && isFloatingPoint(b.element(current))
        && provablyEqual(b.shape(current)[0], m_tokens[0]))
        return {m_writer->written(b, node.input(0), current)};

    const ValueId places = b.ints(firstIntegers(m_slots));
    const ValueId sources = b.op("Min", {b.op("Max", {b.sub(places, m_filled), b.integer(0)}),
                                         b.plus(b.dims(current, {axis}), -1)});
    Ints aligned(rank - axis, 1);
    aligned[0] = m_slots;
    const ValueId isKept = b.reshape(b.op("Less", {places, m_filled}), aligned);
    const ValueId whole = isCache ? node.input(0) : b.place(node)[0];
    const ValueId moved = b.op("Gather", {current, sources}, {{"axis", axis}});
    if (b.element(current) != ElementType::Bool)
        return {b.op("Where", {isKept, whole, moved})};
    // ONNX Runtime has no Where for truth values.
    return {
        b.op("Or", {b.op("And", {isKept, whole}), b.op("And", {b.op("Not", {isKept}), moved})})};
}

/// A stretch that starts behind the past, as in a table of positions or a causal mask, becomes a
/// lookup.
Values CacheFitter::sliced(Builder &b, const Node &node) const
{
    const Node &former = m_model.node(b.site());
    const NodeFacts facts = m_analysis.nodeFacts(m_model, b.site());
    const Scalars *starts = facts.values(1);
    const auto axes = starts ? facts.list("axes", 3, firstIntegers(starts->size())) : std::nullopt;
    if (!axes || axes->size() != starts->size())
        return {};
    std::vector<bool> moves;
    for (size_t i = 0; i < axes->size(); ++i) {
        Dim start = (*starts)[i].whole;
        if (start != 0 && provablyAtMost(start, 0))
            start = start + sizeAlong(former.input(0), (*axes)[i]);
        moves.push_back(involvesPast(start));
        if (moves.back() && (slopeOf(start) != 1 || !provablyAtMost(0, start, Assume::NotEmpty)))
            refuseUseOfLength(m_model, b.site());
    }
    if (std::ranges::count(moves, true) == 0)
        return {};
    ValueId x = node.input(0);
    for (int64_t i = 0; i < std::ssize(moves); ++i) {
        const int64_t axis = b.axis(x, (*axes)[i]);
        const auto stretchOf = [&](ValueId data, int64_t along) {
            const auto own = [&](size_t input) {
                return node.input(input)
                           ? b.cast(b.slice(node.input(input), 0, i, i + 1), ElementType::Int64)
                           : ValueId();
            };
            return b.op("Slice", {data, own(1), own(2), b.ints({along}), own(4)});
        };
        x = moves[i] ? b.op("Gather", {x, shifted(b, stretchOf(positionsAlong(b, x, axis), 0))},
                            {{"axis", axis}})
                     : stretchOf(x, axis);
    }
    return {x};
}

/// A model that was traced on one token has no causal mask that would hide them.
Values CacheFitter::withFreeSlotsHidden(Builder &b, const Node &node) const
{
    const ValueId scores = node.input(0);
    if (!provablyEqual(sizeAlong(m_model.node(b.site()).input(0), -1), pastLength() + m_tokens[1]))
        return {};
    const ValueId isUsed = b.op("Less", {b.ints(firstIntegers(m_slots)), b.add(m_filled, m_step)});
    const double hidden = b.element(scores) == ElementType::Float16 ? -largestHalf : -1e30;
    Node softmax = node;
    softmax.inputs[0] = b.op("Where", {isUsed, scores, b.number(hidden, scores)});
    return b.place(softmax);
}

ValueId CacheFitter::shifted(Builder &b, ValueId x, int64_t times) const
{
    return b.add(x, b.cast(b.times(m_shift, double(times)), b.element(x)));
}

const Decoder::Cache *CacheFitter::cacheOf(ValueId past) const
{
    const auto found = std::ranges::find(m_decoder.caches, past, &Decoder::Cache::past);
    return found == m_decoder.caches.end() ? nullptr : &*found;
}

Dim CacheFitter::sizeAlong(ValueId id, int64_t axis) const
{
    const Shape shape = id ? m_analysis.type(id).shape.value_or(Shape()) : Shape();
    const std::optional<size_t> index = axisIndex(axis, shape.size());
    return index ? shape[*index] : Dim();
}

} // namespace opmend
