// The shapes that a file declares: which are dynamic, and keeping the others true.
#pragma once

#include "analysis.h"
#include "core/model/transaction.h"

namespace opmend {

/// The dynamic dimensions of the inputs, by the names that `inputType` gives them.
std::vector<std::string> dynamicDimensions(const Model &model);

/// Makes the stored types of outputs and `value_info` agree with inference. A dimension that
/// inference cannot tell keeps its claim only if `keepsClaims`.
void refreshDeclarations(Transaction &edit, const Analysis &analysis, bool keepsClaims,
                         const std::function<bool(ValueId)> &isConcerned = {});

} // namespace opmend
