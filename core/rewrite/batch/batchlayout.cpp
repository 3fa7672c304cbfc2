#include "batchlayout.h"

#include "core/model/queries.h"
#include "core/rewrite/rules/simplify/constantfolding.h"
#include "lanes.h"

namespace opmend {
namespace {

ValueType withSizeAt(ValueType type, size_t axis, const Dim &size)
{
    if (type.kind == ValueType::Kind::Sequence && type.content)
        type.content = std::make_shared<ValueType>(withSizeAt(*type.content, axis, size));
    else if (type.shape && axis < type.shape->size())
        (*type.shape)[axis] = size;
    return type;
}

bool isStretchedAlong(const Builder &b, ValueId id, size_t axis)
{
    const Node *expand = b.producer(id, "Expand");
    if (!expand)
        return b.producer(id, "ConstantOfShape") != nullptr;
    const int64_t before = int64_t(axis) + b.rank(expand->input(0)) - b.rank(id);
    return before < 0 || b.shape(expand->input(0))[before] == 1;
}

bool isAlikeForAllSamples(const Builder &b, ValueId id, const BatchPlace &place, int64_t samples)
{
    if (isStretchedAlong(b, id, place.axis))
        return true;
    const TensorPtr tensor = computedNow(b, id);
    const auto groups = tensor ? place.depthIn(*tensor->type().shape).number() : std::nullopt;
    if (groups <= 0 || elementBits(tensor->element) < 8)
        return false;
    const std::string bytes = orRefuse(readElements(*tensor)).bytes;
    const size_t length = bytes.size() / size_t(*groups * samples);
    for (size_t i = 0; i < size_t(*groups * samples); ++i) {
        if (bytes.compare(i * length, length, bytes, (i - i % samples) * length, length) != 0)
            return false;
    }
    return true;
}

} // namespace

BatchLayout::BatchLayout(Rewriter &rewriter, Dim batch, int64_t oldSize,
                         std::pair<ValueId, size_t> source)
    : m_rewriter(rewriter)
    , m_batch(std::move(batch))
    , m_oldSize(oldSize)
    , m_source(source)
{}

std::optional<BatchPlace> BatchLayout::placeOf(ValueId id) const
{
    const auto found = m_places.find(id);
    return found == m_places.end() ? std::nullopt : std::optional(found->second);
}

ValueType BatchLayout::oldType(ValueId id) const
{
    const ValueType &type = m_rewriter.fact(id).type;
    const auto place = placeOf(id);
    if (place && place->wasScalar)
        return ValueType::tensor(type.element, Shape());
    return place ? withSizeAt(type, place->axis, place->size) : type;
}

Shape BatchLayout::oldShape(ValueId id) const
{
    const std::optional<Shape> shape = elementShape(oldType(id));
    if (!shape)
        refuse(Tr::tr("The rank of %1 is unknown.")
                   .arg("“" + display(m_rewriter.model().value(id).name) + "”"));
    return *shape;
}

Shape BatchLayout::grown(Shape old, const BatchPlace &place) const
{
    if (place.wasScalar)
        return {m_batch};
    old.at(place.axis) = floorDiv(place.size, m_oldSize) * m_batch;
    return old;
}

void BatchLayout::settle(ValueId id, const ValueType &old, const BatchPlace &place)
{
    const Dim size = floorDiv(place.size, m_oldSize) * m_batch;
    m_rewriter.assume(id, place.wasScalar ? ValueType::tensor(old.element, Shape{size})
                                          : withSizeAt(old, place.axis, size));
    m_places[id] = place;
}

ValueId BatchLayout::batchSize(Builder &b)
{
    if (m_batchSize && b.model().value(m_batchSize).producer)
        return m_batchSize;
    const ValueId size = b.dims(m_source.first, {int64_t(m_source.second)});
    if (b.graph() == b.model().mainGraph())
        m_batchSize = size;
    return size;
}

ValueId BatchLayout::sampleNumbers(Builder &b, int64_t rank)
{
    const ValueId count = b.squeeze(batchSize(b), {0});
    const ValueId numbers = b.op("Range", {b.integer(0), count, b.integer(1)});
    Ints behind = firstIntegers(size_t(rank));
    behind.erase(behind.begin());
    return b.unsqueeze(numbers, behind);
}

ValueId BatchLayout::grownSize(Builder &b, ValueId size)
{
    return b.mul(m_oldSize == 1 ? size : b.div(size, b.ints({m_oldSize})), batchSize(b));
}

ValueId BatchLayout::shrunkSize(Builder &b, ValueId size)
{
    return b.times(b.div(size, batchSize(b)), double(m_oldSize));
}

ValueId BatchLayout::sizeFrom(Builder &b, ValueId x, const Dim &size)
{
    if (size.number())
        return b.ints({*size.number()});
    if (const auto share = floorDiv(size, m_batch).number(); share && m_batch * *share == size)
        return b.times(batchSize(b), double(*share));
    const Shape from = b.fact(x).type.shape.value_or(Shape());
    for (int64_t axis = 0; axis < std::ssize(from); ++axis) {
        if (provablyEqual(from[axis], size))
            return b.dims(x, {axis});
        if (provablyEqual(from[axis] * m_batch, size))
            return b.mul(b.dims(x, {axis}), batchSize(b));
        if (provablyEqual(from[axis], size * m_batch))
            return b.div(b.dims(x, {axis}), batchSize(b));
    }
    return {};
}

ValueId BatchLayout::targetFor(Builder &b, ValueId x, const Shape &to, const SizeSource &source)
{
    const auto constant = constantTarget(b.fact(x).type.shape, to);
    // Beside a dimension that is empty, -1 has no single value.
    const auto isSafe = [&](const Dim &dim, int64_t entry) {
        return entry == -1 || provablyAtMost(1, dim);
    };
    if (constant
        && (std::ranges::count(*constant, -1) == 0 || std::ranges::equal(to, *constant, isSafe)))
        return b.ints(*constant);
    // A computed 0 would copy a dimension, so one size that may be 0 is better left free.
    const auto mayBeEmpty = [](const Dim &dim) { return !provablyAtMost(1, dim); };
    const bool leavesOneFree = std::ranges::count_if(to, mayBeEmpty) == 1;
    Values entries;
    int freeCount = 0;
    for (size_t axis = 0; axis < to.size(); ++axis) {
        const bool isFree = leavesOneFree && mayBeEmpty(to[axis]);
        ValueId entry = isFree ? ValueId() : sizeFrom(b, x, to[axis]);
        entry = entry || isFree || !source ? entry : source(axis);
        freeCount += entry ? 0 : 1;
        entries.push_back(entry ? entry : b.ints({-1}));
    }
    if (freeCount > 1)
        refuse(Tr::tr("Too many of its dimensions are dynamic."));
    return b.concat(entries, 0);
}

ValueId BatchLayout::reshaped(Builder &b, ValueId x, const Shape &to)
{
    if (isFullyKnown(to) && b.fact(x).type.shape == to)
        return x;
    const ValueId result = b.op("Reshape", {x, targetFor(b, x, to)});
    m_rewriter.assume(result, ValueType::tensor(b.element(x), to));
    return result;
}

ValueId BatchLayout::arranged(Builder &b, ValueId x, const BatchPlace &place)
{
    const auto from = placeOf(x);
    if (from && from->isAt(place))
        return x;
    if (from && !canMove())
        refuse(Tr::tr("Its operands have the batch in different places."));
    const ValueType old = oldType(x);
    const ValueId result = from ? moved(b, x, place) : repeated(b, x, place);
    if (result != x)
        settle(result, old, place);
    return result;
}

ValueId BatchLayout::moved(Builder &b, ValueId x, const BatchPlace &to)
{
    const BatchPlace from = m_places.at(x);
    const Shape old = oldShape(x);
    if (isAlone(from) && isAlone(to)) {
        Ints order = firstIntegers(old.size());
        std::swap(order[from.axis], order[to.axis]);
        return b.transpose(x, order);
    }
    if (provablyEqual(from.depthIn(old), to.depthIn(old)))
        return reshaped(b, x, grown(old, to));
    return unstacked(b, stacked(b, x), old, to);
}

Shape BatchLayout::withAxisSplit(Shape old, const BatchPlace &place, const Dim &samples) const
{
    old[place.axis] = floorDiv(place.size, place.outer * m_oldSize);
    old.insert(old.begin() + ptrdiff_t(place.axis), {place.outer, samples});
    return old;
}

ValueId BatchLayout::expandedAlong(Builder &b, ValueId x, size_t axis)
{
    const ValueId ones = b.ints(Ints(size_t(b.rank(x)) - axis, 1));
    return b.op("Expand", {x, withListEntry(b, ones, 0, batchSize(b))});
}

ValueId BatchLayout::repeated(Builder &b, ValueId x, const BatchPlace &place)
{
    if (place.wasScalar)
        return stacked(b, x);
    const Shape old = b.shape(x);
    if (m_oldSize > 1 && !isAlikeForAllSamples(b, x, place, m_oldSize))
        refuse(
            Tr::tr("“%1” has other values for each sample.").arg(display(b.model().value(x).name)));
    const auto fromFirstSample = [&](ValueId all, size_t axis) {
        return expandedAlong(b, m_oldSize == 1 ? all : b.slice(all, int64_t(axis), 0, 1), axis);
    };
    if (isAlone(place))
        return fromFirstSample(x, place.axis);
    const ValueId split = reshaped(b, x, withAxisSplit(old, place, m_oldSize));
    return reshaped(b, fromFirstSample(split, place.axis + 1), grown(old, place));
}

ValueId BatchLayout::stacked(Builder &b, ValueId x, size_t rank)
{
    const Shape old = oldShape(x);
    Shape to(std::max(rank, old.size()) - old.size() + 1, 1);
    to.insert(to.end(), old.begin(), old.end());
    const auto place = placeOf(x);
    if (!place)
        return expandedAlong(b, b.unsqueeze(x, firstIntegers(to.size() - old.size())), 0);
    if (isAlone(*place) && !place->wasScalar) {
        const ValueId padded = b.unsqueeze(x, firstIntegers(to.size() - old.size()));
        Ints order = firstIntegers(to.size());
        std::swap(order[0], order[place->axis + to.size() - old.size()]);
        return b.transpose(padded, order);
    }
    to[0] = m_batch;
    if (place->depthIn(old) != 1)
        x = withAxisMoved(b, reshaped(b, x, withAxisSplit(old, *place, m_batch)), place->axis + 1,
                          0);
    return reshaped(b, x, to);
}

ValueId BatchLayout::unstacked(Builder &b, ValueId x, const Shape &old, const BatchPlace &place)
{
    if (place.depthIn(old) != 1) {
        Shape split = withAxisSplit(old, place, m_batch);
        const auto samples = split.begin() + ptrdiff_t(place.axis) + 1;
        std::rotate(split.begin(), samples, samples + 1);
        x = withAxisMoved(b, reshaped(b, x, split), 0, place.axis + 1);
    }
    return reshaped(b, x, grown(old, place));
}

TensorPtr computedNow(const Builder &b, ValueId id)
{
    if (TensorPtr known = b.isStored(id) ? storedTensor(b.model(), id) : b.fact(id).tensor())
        return known;
    Rewriter scratch = b.rewriter();
    foldByRunning(scratch, {.wanted = std::set{id}});
    return storedTensor(scratch.model(), id);
}

ValueId withListEntry(Builder &b, ValueId list, int64_t index, ValueId entry)
{
    const ElementType type = b.element(list);
    auto known = type == ElementType::Int64 ? b.fact(list).integers() : std::nullopt;
    if (const auto number = b.fact(entry).integers(); known && number) {
        known->at(index) = number->front();
        return b.ints(*known);
    }
    const auto part = [&](int64_t from, int64_t to) {
        return known ? b.ints({known->begin() + from, known->begin() + to})
                     : b.slice(list, 0, from, to);
    };
    Values parts{b.cast(entry, type)};
    if (index > 0)
        parts.insert(parts.begin(), part(0, index));
    if (const int64_t count = b.shape(list).at(0).number().value_or(INT64_MAX); index + 1 < count)
        parts.push_back(part(index + 1, count));
    return b.concat(parts, 0);
}

ValueId withAxisMoved(Builder &b, ValueId x, size_t from, size_t to)
{
    Ints order = firstIntegers(size_t(b.rank(x)));
    order.erase(order.begin() + ptrdiff_t(from));
    order.insert(order.begin() + ptrdiff_t(to), int64_t(from));
    return b.transpose(x, order);
}

} // namespace opmend
