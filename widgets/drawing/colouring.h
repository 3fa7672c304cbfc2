// What the colours of the canvas stand for.
#pragma once

#include "picture.h"

namespace opmend {

struct Colouring
{
    enum class By { Verdict, Constness, Kind, Parameters, Macs, Time };

    By by = By::Verdict;
    bool dimsShapeArithmetic = false;

    Picture paint(const ScenePtr &scene, const Diagnosis &diagnosis, const Theme &theme,
                  const std::set<NodeId> &muted) const;
};

} // namespace opmend
