#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/model/edit.h"
#include "core/runtime/verify/verification.h"
#include "core/targets/profile/catalog.h"
#include "recipe.h"

namespace opmend {

/// One undoable edit, and how to make it again.
struct Step
{
    Edit edit;
    std::vector<Recipe::Step> recipe;
    std::optional<Verification> verification; ///< Absent until it has finished.
};

/// One command after the other, as one step.
Result<Step> perform(const Model &model, const Commands &commands, const Criteria &criteria = {},
                     const Cancellation &cancellation = {});
/// A step for each of the recipe's, or the name of the first that no longer fits.
Result<std::vector<Step>> replay(const Recipe &recipe, const Model &model, const Catalog &catalog,
                                 const Cancellation &cancellation = {});

} // namespace opmend
