// Reads and rewrites single keys of a toolchain's config.
#pragma once

#include "core/base/yamlnode.h"
#include "core/model/finding.h"

namespace opmend {

/// One key of a Horizon config's `input_parameters`, split into an entry for each input.
struct ConfigEntry
{
    QString key;
    int line = 0; ///< 0 if the key is absent.
    QStringList items;
    bool isYamlList = false;

    static ConfigEntry read(const YamlNode &section, const QString &key);

    /// Empty for `None`.
    QString item(qsizetype index) const;
    /// This key's line with other items. Indent, quotes and comment stay. Empty if the value does
    /// not stand alone on that line.
    QString lineWith(const QStringList &newItems, const QStringList &lines) const;
};

} // namespace opmend
