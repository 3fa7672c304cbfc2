// How far one tensor is from the one expected.
#pragma once

#include "core/base/result.h"
#include "core/model/tensor.h"

namespace opmend {

struct Difference
{
    double error = 0; ///< The largest, as a share of the expected tensor's own scale.
    QString description;
    bool isInformative =
        false; ///< The expected tensor has finite elements that are not all one value.
};

Difference differenceOf(const Tensor &expected, const Tensor &actual);

} // namespace opmend
