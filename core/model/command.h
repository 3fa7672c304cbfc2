#pragma once

#include "id.h"

#include <QMap>
#include <QString>

namespace opmend {

/// An edit as the user asks for it. Buttons, the steps of `opmend edit`, recipes and crash recovery
/// all make the same ones; docs/recipes.md lists them.
struct Command
{
    QString name;
    QString argument;
    /// What it acts on. A recipe stores these by name.
    std::vector<NodeId> nodes;
    std::vector<ValueId> values;
    QMap<QString, QString> options;
};

using Commands = std::vector<Command>;

} // namespace opmend
