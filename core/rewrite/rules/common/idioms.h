// Short runs of nodes that many rules build.
#pragma once

#include "core/rewrite/engine/builder.h"

namespace opmend {

/// A float narrower than 32 bits as float32, where sums and squares do not overflow.
ValueId atLeastFloat32(Builder &b, ValueId x);

/// 0, 1, ... along an axis of `x`.
ValueId positionsAlong(Builder &b, ValueId x, int64_t axis);

/// The product of the sizes of some axes, as a 1-D tensor.
ValueId sizeProduct(Builder &b, ValueId x, const Ints &axes);

/// As `constantTarget`, but only one that also holds where a dynamic dimension is 0.
std::optional<Ints> targetForAnySize(const std::optional<Shape> &from, const Shape &to);

/// A Reshape for which a 0 in `sizes` is a size, not "as the input has it".
ValueId reshapeToSizes(Builder &b, ValueId x, ValueId sizes);
/// The same, to the shape of `like`.
ValueId reshapeLike(Builder &b, ValueId x, ValueId like);

} // namespace opmend
