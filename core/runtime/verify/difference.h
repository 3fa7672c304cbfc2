// How far one tensor is from the one expected.
#pragma once

#include "core/base/result.h"
#include "core/model/tensor.h"

namespace opmend {

struct Difference
{
    double error = 0; ///< The largest, as a share of the expected tensor's scale.
    QString description;
    double errorOnNumbers = error; ///< The same, where the expected tensor is not NaN.
    bool isRareStep = false;       ///< Integers, of which 1% or fewer are off, and those by 1.
};

/// Integers and strings are equal or infinitely far apart, as are shapes.
Difference differenceOf(const TensorPtr &expected, const TensorPtr &actual, double leastScale = 0);

/// What there is to compare in a tensor.
struct Spread
{
    double scale = 0; ///< The largest magnitude, without the huge negative values of a mask.
    bool hasNumbers = false;
    bool varies = false; ///< It has one number alone, or numbers that are not all equal.
};

Spread spreadOf(const Tensor &tensor);
bool holdsNaN(const Tensor &tensor);

} // namespace opmend
