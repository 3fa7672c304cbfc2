// A model before and after, as the preview and the slide show it.
#pragma once

#include "core/diagnosis/figures.h"
#include "core/view/spots.h"
#include "picture.h"

namespace opmend {

/// Making one, or its pictures, takes long; do it off the UI thread.
struct Comparison
{
    Comparison(const Model &before, const Model &after, const ProfilePtr &target,
               std::array<QString, 2> names);

    std::array<QString, 2> names; ///< Of the files or states.
    std::array<Diagnosis, 2> diagnoses;
    PairedModels pair;
    std::vector<Figure> figures;
    std::vector<Spot> spots;
    bool isLarge; ///< Both sides fold by the first one's size, so that they look alike.

    Picture pictureOf(size_t side, const SceneRequest &request, const Theme &theme,
                      const TextMeasure &measure, const Cancellation &cancellation = {}) const;
    /// With repeated layers collapsed, but for the one that has the spot.
    SceneRequest requestAround(const Spot &spot, size_t side) const;
};

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// "Before" or "After".
QString sideTitle(size_t side);

} // namespace opmend
