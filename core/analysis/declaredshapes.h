// The shapes that a file declares: which are dynamic, and keeping the others true.
#pragma once

#include "analysis.h"
#include "core/model/transaction.h"

namespace opmend {

/// A dynamic axis of an input that a caller must supply.
struct DynamicAxis
{
    ValueId input;
    size_t axis = 0;
    Dim declared;         ///< As the file has it.
    std::string name;     ///< As `inputType` has it.
    std::string position; ///< "input[axis]".

    /// Whether a user who says `wanted` means this axis.
    bool answersTo(const std::string &wanted) const;
};

std::vector<DynamicAxis> dynamicAxes(const Model &model);

/// The names to offer a user: the file's, or `input[axis]` for a placeholder. A formula of the
/// others, such as `a + b`, is not among them.
std::vector<std::string> dynamicDimensions(const Model &model);

/// Whether some input has it as its first axis, as a batch would be.
bool isLeadingDimension(const Model &model, const std::string &name);

/// The sizes of the formulas that are still dynamic in `pinned`, though it has fixed their parts.
DimSizes workedOutSizes(const Model &before, const Model &pinned);

/// Sizes that a user has given, under the names that `inputType` has for those axes. A name that
/// no axis answers to stays as it is.
DimSizes resolvedSizes(const Model &model, const DimSizes &given);

/// Makes the stored types of outputs and `value_info` agree with inference. A dimension that
/// inference cannot tell keeps its claim only if `keepsClaims`.
void refreshDeclarations(Transaction &edit, const Analysis &analysis, bool keepsClaims,
                         const std::function<bool(ValueId)> &isConcerned = {});

} // namespace opmend
