// The range, mean and histogram of a tensor's elements.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/result.h"
#include "core/model/tensor.h"

#include <cmath>

namespace opmend {

/// Extremes, mean and deviation are those of the finite elements; of complex ones, the real parts.
struct TensorSummary
{
    int64_t count = 0;
    int64_t zeros = 0;
    int64_t nans = 0;
    int64_t infinities = 0;
    double minimum = NAN;
    double maximum = NAN;
    double mean = NAN;
    double deviation = NAN;
    std::vector<int64_t> histogram; ///< Equal bins from the minimum to the maximum.

    int64_t finiteCount() const { return count - nans - infinities; }
};

/// Reads the tensor piece by piece: twice, or once without bins.
Result<TensorSummary> summarise(const TensorPtr &tensor, int bins = 32,
                                const Cancellation &cancellation = {});

} // namespace opmend
