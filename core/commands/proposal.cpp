#include "proposal.h"

namespace opmend {

bool Proposal::hasOwnProofs() const
{
    return std::ranges::any_of(stages, [](const Edit &stage) { return stage.ownProof != nullptr; });
}

void Proposal::append(const Proposal &next)
{
    if (!next.edit.isEmpty()) {
        edit.patch.label += (edit.isEmpty() ? "" : "; ") + next.edit.patch.label;
        edit.patch.added = next.edit.patch.added;
    }
    edit.append(next.edit);
    const auto needsOwnStage = [](const Edit &stage) {
        return stage.changesBatch || stage.ownProof;
    };
    for (const Edit &stage : next.stages) {
        if (stages.empty() || needsOwnStage(stage) || needsOwnStage(stages.back()))
            stages.push_back(stage);
        else
            stages.back().append(stage);
    }
    recipe.insert(recipe.end(), next.recipe.begin(), next.recipe.end());
    writes = next.writes;
    parts = next.parts;
}

} // namespace opmend
