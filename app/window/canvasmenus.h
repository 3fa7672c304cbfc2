// The menus that open on the canvas.
#pragma once

#include "core/view/scene.h"

#include <QPoint>

namespace opmend {

class Workspace;

/// The rewrites that apply to the selection, and the window's actions that concern it.
void showContextMenu(Workspace &workspace, QPoint position);
/// Asks what a connection that was dragged onto a box, or onto nothing, should do.
void showConnectionMenu(Workspace &workspace, ValueId source, const Scene::Box *target,
                        QPoint position);

} // namespace opmend
