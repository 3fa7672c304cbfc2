// Tables of indices and weights that rules work out, and the nodes that apply them along an axis.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// Whether the elements can be read now.
bool isKnownConstant(const Builder &b, ValueId id);
/// Refuses a shape that is not.
Ints staticShape(const Builder &b, ValueId x);
/// The number of entries in a table of these sizes. Refuses one that is too large to store.
int64_t tableSize(const Ints &sizes);
/// Counts it from the front, and refuses one that is out of range.
int64_t checkedIndex(int64_t index, int64_t size);

ValueId indexTable(Builder &b, const Ints &dims, const Ints &indices);
/// A constant of the type of `x` that broadcasts along one of its axes.
ValueId tableAlong(Builder &b, ValueId x, int64_t axis, const std::vector<double> &values);
/// A tensor like `x` that holds one value, with `length` entries along `axis`.
ValueId filledLike(Builder &b, ValueId x, int64_t axis, int64_t length, double value);

/// Adds `size` to the negative ones.
ValueId indicesFromFront(Builder &b, ValueId indices, ValueId size);

/// The entries of an axis at these positions, by a Gather.
ValueId gatheredAt(Builder &b, ValueId x, int64_t axis, const Ints &positions);

struct Pick
{
    ValueId from;
    int64_t position = 0;

    bool operator==(const Pick &) const = default;
};

/// The same from several tensors, by a Slice for each ascending run and a Concat.
ValueId joinedRuns(Builder &b, const std::vector<Pick> &picks, int64_t axis);
ValueId slicedAt(Builder &b, ValueId x, int64_t axis, const Ints &positions);

} // namespace opmend
