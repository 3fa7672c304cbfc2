#include "landmarks.h"

namespace opmend {

std::vector<Scene::Landmark> landmarksOf(const Scene &scene)
{
    const Scopes &scopes = *scene.scopes;
    const std::set<std::string> layers = scopes.layers();
    std::vector<int> layerOf(scopes.size(), -1);
    for (int scope = 1; scope < int(scopes.size()); ++scope)
        layerOf[scope] =
            layers.contains(scopes[scope].path) ? scope : layerOf[scopes[scope].parent];

    std::map<int, QRectF> bounds;
    std::vector<Scene::Landmark> landmarks;
    for (size_t box = 0; box < scene.boxes.size(); ++box) {
        const Scene::Box &own = scene.boxes[box];
        const int layer = layerOf[scopes.innermost(own.place.node)];
        if (layer >= 0 && layer == own.scope && own.copies > 1)
            landmarks.push_back({own.title, scene.layout.boxes[box]});
        else if (layer >= 0)
            bounds[layer] |= scene.layout.boxes[box];
    }
    for (const auto &[layer, rect] : bounds)
        landmarks.push_back({display(scopes[layer].name).right(28), rect});
    std::ranges::stable_sort(landmarks, {},
                             [](const Scene::Landmark &each) { return each.bounds.top(); });
    return landmarks;
}

} // namespace opmend
