#include "proposal.h"

namespace opmend {

void Proposal::append(const Proposal &next)
{
    if (!next.edit.isEmpty()) {
        edit.patch.label += (edit.isEmpty() ? "" : "; ") + next.edit.patch.label;
        edit.patch.added = next.edit.patch.added;
    }
    edit.append(next.edit);
    for (const Edit &stage : next.stages) {
        if (stages.empty() || stage.changesBatch || stages.back().changesBatch)
            stages.push_back(stage);
        else
            stages.back().append(stage);
    }
    recipe.insert(recipe.end(), next.recipe.begin(), next.recipe.end());
    writes = next.writes;
    parts = next.parts;
}

} // namespace opmend
