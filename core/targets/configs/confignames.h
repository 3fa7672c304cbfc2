// The nodes and inputs that a Horizon config names.
#pragma once

#include "core/base/yamlnode.h"
#include "core/model/model.h"

namespace opmend {

struct ConfigName
{
    QString key;
    QString name;
    int line = 0;
};

/// Throws a YamlError where a key has the wrong form.
std::vector<ConfigName> nodesNamedIn(const YamlNode &root);
/// A sentence for each node or input that the config names, `before` has and `after` lacks.
QStringList namesLostToConfig(const QString &config, const Model &before, const Model &after);

} // namespace opmend
