// Names the regions of a scene, for a view from afar.
#pragma once

#include "scene.h"

namespace opmend {

/// One for each layer, from top to bottom.
std::vector<Scene::Landmark> landmarksOf(const Scene &scene);

} // namespace opmend
