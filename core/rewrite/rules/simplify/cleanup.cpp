#include "cleanup.h"

namespace opmend {

void removeDeadValues(Rewriter &rewriter)
{
    const Model &model = rewriter.model();
    const auto definedCount = [&] {
        return std::ranges::count_if(model.allValues(),
                                     [&](ValueId id) { return model.value(id).isDefined(); });
    };
    const auto before = definedCount();
    rewriter.removeUnused(model.allValues());
    rewriter.count(Phrase::tr("Remove what nothing uses"), int(before - definedCount()));
}

void hoistConstants(Rewriter &rewriter)
{
    int hoisted = 0;
    for (const NodeId id : rewriter.model().allNodes())
        hoisted += rewriter.hoistConstant(id) ? 1 : 0;
    rewriter.count(Phrase::tr("Store a Constant as an initializer"), hoisted);
}

Rewrites cleanupPasses()
{
    return {
        Pass{.id = "remove-unused",
             .title = Phrase::tr("Remove what nothing uses"),
             .run = Pass::editing(
                 [](Rewriter &rewriter, const Diagnosis &) { removeDeadValues(rewriter); })},
        Pass{.id = "hoist-constants",
             .title = Phrase::tr("Store a Constant as an initializer"),
             .run = Pass::editing(
                 [](Rewriter &rewriter, const Diagnosis &) { hoistConstants(rewriter); })},
    };
}

} // namespace opmend
