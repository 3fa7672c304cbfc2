#include "yamlnode.h"

namespace opmend {

YamlNode::YamlNode(const YAML::Node &node, int line, QString key)
    : m_node(node)
    , m_line(line)
    , m_key(std::move(key))
{}

YamlNode YamlNode::parse(const QString &text)
{
    try {
        return {YAML::Load(text.toStdString()), 1, {}};
    } catch (const YAML::Exception &error) {
        throw YamlError{std::max(error.mark.line, 0) + 1,
                        Tr::tr("This is not valid YAML: %1.").arg(display(error.msg))};
    }
}

YamlNode YamlNode::operator[](const QString &key) const
{
    const auto all = entries();
    const auto last = std::ranges::find(all.rbegin(), all.rend(), key,
                                        [](const auto &entry) { return entry.first; });
    return last == all.rend() ? YamlNode(YAML::Node(), m_line, key) : last->second;
}

std::vector<std::pair<QString, YamlNode>> YamlNode::entries() const
{
    std::vector<std::pair<QString, YamlNode>> all;
    if (!*this)
        return all;
    if (!m_node.IsMap())
        fail(m_key.isEmpty() ? Tr::tr("Keys with values are expected here.")
                             : Tr::tr("“%1” must hold keys with values.").arg(m_key));
    for (const auto &entry : m_node) {
        const QString key = display(entry.first.Scalar());
        all.emplace_back(key, YamlNode(entry.second, entry.first.Mark().line + 1, key));
    }
    return all;
}

std::vector<YamlNode> YamlNode::list() const
{
    std::vector<YamlNode> items;
    if (!*this)
        return items;
    if (!m_node.IsSequence())
        fail(Tr::tr("“%1” must be a list.").arg(m_key));
    for (const YAML::Node &item : m_node)
        items.push_back({item, item.Mark().is_null() ? m_line : item.Mark().line + 1, m_key});
    return items;
}

QStringList YamlNode::texts() const
{
    QStringList all;
    for (const YamlNode &item : list())
        all += item.text();
    return all;
}

QString YamlNode::text(const QString &ifAbsent) const
{
    if (*this && !m_node.IsScalar())
        fail(Tr::tr("“%1” must be text. Put it in quotes if it holds brackets or a colon.")
                 .arg(m_key));
    return *this ? display(m_node.Scalar()).trimmed() : ifAbsent;
}

QString YamlNode::exactText() const
{
    return text().isNull() ? QString() : display(m_node.Scalar());
}

int YamlNode::choice(const QStringList &words, int ifAbsent) const
{
    if (*this && !words.contains(text()))
        fail(Tr::tr("“%1” must be one of %2, not “%3”.").arg(m_key, words.join(", "), text()));
    return *this ? int(words.indexOf(text())) : ifAbsent;
}

void YamlNode::allowKeys(const QStringList &keys) const
{
    QStringList seen;
    for (const auto &[key, value] : entries()) {
        if (!keys.contains(key))
            value.fail(Tr::tr("“%1” is not a key here. Known keys: %2.").arg(key, keys.join(", ")));
        if (seen.contains(key))
            value.fail(Tr::tr("“%1” is given twice.").arg(key));
        seen += key;
    }
}

YamlNode YamlNode::required(const QString &key) const
{
    if (!(*this)[key])
        fail(Tr::tr("“%1” is missing.").arg(key));
    return (*this)[key];
}

} // namespace opmend
