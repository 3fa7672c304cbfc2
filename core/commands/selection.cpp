#include "selection.h"

#include "core/analysis/names.h"

namespace opmend {

Result<std::vector<NodeId>> selectNodes(const Model &model, const QString &name)
{
    const NameIndex names(model);
    if (names.nodes(name).empty()) {
        if (std::vector<NodeId> nodes = names.nodesOfOperator(name); !nodes.empty())
            return nodes;
        if (names.values(name).empty())
            return failure(
                Tr::tr("The model has no node, tensor or operator named “%1”.").arg(name));
    }
    return names.resolve(name).and_then([&](const Place &place) -> Result<std::vector<NodeId>> {
        if (!place.node)
            return failure(
                Tr::tr("“%1” is an input or a constant; no node produces it.").arg(name));
        return std::vector{place.node};
    });
}

} // namespace opmend
