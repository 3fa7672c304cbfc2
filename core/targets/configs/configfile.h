// Reads and rewrites single keys of a toolchain's config.
#pragma once

#include "core/base/yamlnode.h"
#include "core/model/finding.h"

namespace opmend {

/// One key of a Horizon config, split into its entries.
struct ConfigEntry
{
    QString key;
    int line = 0; ///< 0 if the key is absent.
    QStringList items;
    bool isYamlList = false;
    int sectionLine = 0;

    static ConfigEntry read(const YamlNode &section, const QString &key);

    /// Empty for `None`.
    QString item(qsizetype index) const;
    /// The items with one of them replaced.
    QStringList withItem(size_t index, const QString &item) const;
    /// This key's line with other items. Indent, quotes and comment stay. Empty if the value does
    /// not stand alone on that line.
    QString lineWith(const QStringList &newItems, const QStringList &lines) const;
};

} // namespace opmend
