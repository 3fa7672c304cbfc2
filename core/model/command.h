// A change as the user asks for it, whether by a button, the command line or a recipe.
#pragma once

#include "id.h"

#include <QMap>
#include <QStringList>

#include <vector>

namespace opmend {

/// core/commands/registry.h declares which there are, and what each takes.
struct Command
{
    QString name;
    QString argument;
    /// What it acts on. A recipe stores these by name.
    std::vector<NodeId> nodes;
    std::vector<ValueId> values;
    QMap<QString, QString> options;
    /// The options that list names from the model, which may hold any separator.
    QMap<QString, QStringList> names;

    bool hasFlag(const QString &key) const { return options.value(key) == "true"; }
    QStringList words(const QString &key) const
    {
        return options.value(key).split(' ', Qt::SkipEmptyParts);
    }
};

using Commands = std::vector<Command>;

} // namespace opmend
