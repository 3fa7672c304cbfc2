#include "comparison.h"

namespace opmend {

Comparison::Comparison(const Model &before, const Model &after, const ProfilePtr &target,
                       std::array<QString, 2> names)
    : names(std::move(names))
    , diagnoses{diagnose(before, {target}), diagnose(after, {target})}
    , pair(before, after)
    , figures(compareFigures(diagnoses[0], diagnoses[1]))
    , spots(pair.spots())
    , isLarge(Scopes(before, before.mainGraph()).isLarge())
{}

Picture Comparison::pictureOf(size_t side, const SceneRequest &request, const Theme &theme,
                              const TextMeasure &measure, const Cancellation &cancellation) const
{
    const auto scene = std::make_shared<const Scene>(
        buildScene(pair.model(side), *diagnoses[side].analysis, request, measure, cancellation));
    return Picture::byChange(scene, pair.diff(side), side == 0, theme);
}

SceneRequest Comparison::requestAround(const Spot &spot, size_t side) const
{
    const Model &model = pair.model(side);
    const GraphId graph = spot[side] ? graphShowing(model, {spot[side]}) : model.mainGraph();
    const Scopes scopes(model, graph);
    const std::set<NodeId> around = pair.nodesAround(spot, side, 6);
    return {.graph = graph,
            .folding = Folding{isLarge ? scopes.layers() : scopes.repeatedBlocks()},
            .opened = {around.begin(), around.end()},
            .showsNames = false};
}

QString sideTitle(size_t side)
{
    return side == 0 ? Tr::tr("Before") : Tr::tr("After");
}

} // namespace opmend
