#include "cleanup.h"

namespace opmend {

ChangeKind deadValueRemoval()
{
    return {Phrase::tr("Remove what nothing uses"), "remove-unused"};
}

ChangeKind constantHoisting()
{
    return {Phrase::tr("Store a Constant as an initializer"), "hoist-constants"};
}

void removeDeadValues(Rewriter &rewriter)
{
    const Model &model = rewriter.model();
    const auto definedCount = [&] {
        return std::ranges::count_if(model.allValues(),
                                     [&](ValueId id) { return model.value(id).isDefined(); });
    };
    const auto before = definedCount();
    rewriter.removeUnused(model.allValues());
    rewriter.count(deadValueRemoval(), int(before - definedCount()));
}

void hoistConstants(Rewriter &rewriter)
{
    int hoisted = 0;
    for (const NodeId id : rewriter.model().allNodes())
        hoisted += rewriter.hoistConstant(id) ? 1 : 0;
    rewriter.count(constantHoisting(), hoisted);
}

Rewrites cleanupPasses()
{
    return {
        Pass{.id = deadValueRemoval().id,
             .title = deadValueRemoval().title,
             .run = Pass::editing(
                 [](Rewriter &rewriter, const Diagnosis &) { removeDeadValues(rewriter); })},
        Pass{.id = constantHoisting().id,
             .title = constantHoisting().title,
             .run = Pass::editing(
                 [](Rewriter &rewriter, const Diagnosis &) { hoistConstants(rewriter); })},
    };
}

} // namespace opmend
