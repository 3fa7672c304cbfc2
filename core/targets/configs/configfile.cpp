#include "configfile.h"

#include <QRegularExpression>

namespace opmend {
namespace {

QString flattened(const YamlNode &node)
{
    return node.isList() ? node.texts().join(' ') : node.text();
}

} // namespace

ConfigEntry ConfigEntry::read(const YamlNode &section, const QString &key)
{
    const YamlNode node = section[key];
    ConfigEntry entry{key,
                      node || node.line() != section.line() ? node.line() : 0,
                      {},
                      node.isList(),
                      section.line()};
    if (entry.isYamlList) {
        for (const YamlNode &item : node.list())
            entry.items += flattened(item);
        return entry;
    }
    for (const QString &item : node.text().split(';'))
        entry.items += item.trimmed();
    if (entry.items.last().isEmpty())
        entry.items.removeLast();
    return entry;
}

QString ConfigEntry::item(qsizetype index) const
{
    return items.value(index) == "None" ? QString() : items.value(index);
}

QStringList ConfigEntry::withItem(size_t index, const QString &item) const
{
    QStringList changed = items;
    changed[qsizetype(index)] = item;
    return changed;
}

QString ConfigEntry::lineWith(const QStringList &newItems, const QStringList &lines) const
{
    static const QRegularExpression form(
        R"(^(\s*["']?\w+["']?\s*:)\s*('[^']*'|"[^"]*"|\[[^#]*\]|[^#'"\[|>&*]*?)(\s+#.*|\s*)$)");
    const QRegularExpressionMatch match = form.match(lines.value(line - 1));
    if (!match.hasMatch() || (match.captured(2).isEmpty() && !items.isEmpty())
        || newItems.join("").contains(QRegularExpression(R"(['"\\])")))
        return {};
    const QChar quote = match.captured(2).startsWith('"') ? '"' : '\'';
    return match.captured(1) + ' ' + quote + newItems.join(';') + quote + match.captured(3);
}

} // namespace opmend
