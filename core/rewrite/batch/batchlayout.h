// Where the samples lie in each tensor while the batch changes, and how to lay them out otherwise.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// An axis of `size` = `outer` × old batch × the rest, in which the new batch replaces the old.
struct BatchPlace
{
    size_t axis = 0;
    Dim size;
    Dim outer = 1;
    /// The model's author meant this axis. A batch of 1 can be thought into any other as well.
    bool isCertain = false;
    /// The value had no axis, and has got one for the samples.
    bool wasScalar = false;

    static BatchPlace inScalar() { return {.size = 1, .wasScalar = true}; }

    bool isAt(const BatchPlace &other) const { return axis == other.axis && outer == other.outer; }
    /// How many elements the axes before the samples have together.
    Dim depthIn(const Shape &old) const { return elementCount(std::span(old).first(axis)) * outer; }
};

/// A value without a place holds no samples, and is what it was in the original. That goes for
/// sizes too, so the original's shape arithmetic stays true.
class BatchLayout
{
public:
    /// `source` is an input and its axis that have the new `batch`.
    BatchLayout(Rewriter &rewriter, Dim batch, int64_t oldSize, std::pair<ValueId, size_t> source);

    Rewriter &rewriter() const { return m_rewriter; }
    const Dim &batch() const { return m_batch; }
    int64_t oldSize() const { return m_oldSize; }
    /// Only a batch of 1 can be thought elsewhere.
    bool canMove() const { return m_oldSize == 1; }
    bool isAlone(const BatchPlace &place) const { return place.size == m_oldSize; }

    std::optional<BatchPlace> placeOf(ValueId id) const;
    ValueType oldType(ValueId id) const;
    /// Refuses if the rank is unknown.
    Shape oldShape(ValueId id) const;
    Shape grown(Shape old, const BatchPlace &place) const;
    /// Records the place of a value, and the type that follows from it.
    void settle(ValueId id, const ValueType &old, const BatchPlace &place);

    /// The new batch, as a list of one.
    ValueId batchSize(Builder &b);
    /// 0, 1, ... along the first of `rank` axes.
    ValueId sampleNumbers(Builder &b, int64_t rank);
    /// A list of one old size, for the new batch; and the other way.
    ValueId grownSize(Builder &b, ValueId size);
    ValueId shrunkSize(Builder &b, ValueId size);

    /// Gives an entry of a Reshape's target that the operand's shape does not tell, or nothing.
    using SizeSource = std::function<ValueId(size_t axis)>;
    ValueId targetFor(Builder &b, ValueId x, const Shape &to, const SizeSource &source = {});
    ValueId reshaped(Builder &b, ValueId x, const Shape &to);

    /// The value with its samples at that place. One that holds none is repeated for each.
    ValueId arranged(Builder &b, ValueId x, const BatchPlace &place);
    /// With the samples along a new first axis, and the old shape behind it, padded to `rank`.
    ValueId stacked(Builder &b, ValueId x, size_t rank = 0);
    /// The other way.
    ValueId unstacked(Builder &b, ValueId x, const Shape &old, const BatchPlace &place);

private:
    ValueId sizeFrom(Builder &b, ValueId x, const Dim &size);
    ValueId moved(Builder &b, ValueId x, const BatchPlace &to);
    ValueId repeated(Builder &b, ValueId x, const BatchPlace &place);
    ValueId expandedAlong(Builder &b, ValueId x, size_t axis);
    Shape withAxisSplit(Shape old, const BatchPlace &place, const Dim &samples) const;

    Rewriter &m_rewriter;
    Dim m_batch;
    int64_t m_oldSize;
    std::pair<ValueId, size_t> m_source;
    std::unordered_map<ValueId, BatchPlace> m_places;
    ValueId m_batchSize;
};

/// Null unless the value follows from constants.
TensorPtr computedNow(const Builder &b, ValueId id);
/// A list with another entry at one index.
ValueId withListEntry(Builder &b, ValueId list, int64_t index, ValueId entry);
/// Transposes one axis to another position.
ValueId withAxisMoved(Builder &b, ValueId x, size_t from, size_t to);

} // namespace opmend
