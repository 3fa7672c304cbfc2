// Tells which values make sense for an integer input or a mask.
#pragma once

#include "core/analysis/analysis.h"

namespace opmend {

/// What the readers of an integer input say of its values.
struct IntegerUse
{
    std::optional<int64_t> indexLimit;
    std::optional<int64_t> comparedWith;
    bool isOnlyArithmetic = true; ///< Then negative values can do no harm.
    bool isAdded = false;         ///< As an attention mask of floats is.
};

IntegerUse integerUse(const Model &model, const Analysis &analysis, ValueId input,
                      const DimSizes &sizes);

} // namespace opmend
