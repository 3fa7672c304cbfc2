#include "plainpools.h"

#include "core/rewrite/engine/application.h"
#include "core/rewrite/registry.h"

namespace opmend {

Edit withPlainPools(Edit edit)
{
    const Model model = edit.patch.after;
    std::vector<NodeId> pools = model.allNodes();
    std::erase_if(pools, [&](NodeId id) { return model.node(id).integer("ceil_mode", 0) == 0; });
    if (edit.isEmpty() || pools.empty())
        return edit;
    if (const Result<Edit> restated =
            applyRewrite(*findRewrite("plain-form"), diagnose(model, {}), pools, OnRefusal::Skip))
        edit.append(*restated);
    return edit;
}

} // namespace opmend
