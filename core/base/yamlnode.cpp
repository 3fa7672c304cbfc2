#include "yamlnode.h"

#include "yamltext.h"

#include <QSet>

namespace opmend {
namespace {

bool isPlain(const YAML::Node &node)
{
    return node.IsScalar() && node.Tag() == "?";
}

bool isAscii(const QString &text)
{
    return std::ranges::all_of(text, [](QChar each) { return each.unicode() < 128; });
}

} // namespace

YamlNode::YamlNode(const YAML::Node &node, int line, QString key)
    : m_node(node)
    , m_line(line)
    , m_key(std::move(key))
{}

YamlNode YamlNode::parse(const QString &text)
{
    return {parseYaml(text), 1, {}};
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
    std::vector<YAML::Node> merged;
    return entriesWith(merged);
}

std::vector<std::pair<QString, YamlNode>>
YamlNode::entriesWith(std::vector<YAML::Node> &merged) const
{
    constexpr size_t mostMerged = 200;
    std::vector<std::pair<QString, YamlNode>> all;
    // A map may be merged twice, or into itself.
    if (!*this
        || std::ranges::any_of(merged, [&](const YAML::Node &map) { return map.is(m_node); }))
        return all;
    if (!m_node.IsMap())
        failForm(m_key.isEmpty() ? Tr::tr("Keys with values are expected here.")
                                 : Tr::tr("“%1” must hold keys with values.").arg(m_key));
    if (merged.size() > mostMerged)
        fail(Tr::tr("“<<” merges more than %1 maps.").arg(mostMerged));
    merged.push_back(m_node);
    std::vector<YamlNode> bases;
    for (const auto &entry : m_node) {
        const QString key = display(entry.first.Scalar());
        const YamlNode value(entry.second, entry.first.Mark().line + 1, key);
        const QString mistake =
            isPlain(entry.first) && !isAscii(key) ? typingMistakeIn(key) : QString();
        if (!mistake.isEmpty())
            value.fail(mistake);
        if (key != "<<" || !isPlain(entry.first))
            all.emplace_back(key, value);
        else
            std::ranges::copy(value.isList() ? value.list() : std::vector{value},
                              std::back_inserter(bases));
    }
    // Its own keys count first, then those of the earlier base.
    for (const YamlNode &base : bases) {
        QSet<QString> given;
        for (const auto &[key, value] : all)
            given += key;
        for (const auto &[key, value] : base.entriesWith(merged)) {
            if (!given.contains(key))
                all.emplace_back(key, value);
        }
    }
    return all;
}

std::vector<YamlNode> YamlNode::list() const
{
    std::vector<YamlNode> items;
    if (!*this)
        return items;
    if (!m_node.IsSequence())
        failForm(Tr::tr("“%1” must be a list.").arg(m_key));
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

void YamlNode::failForm(const QString &message) const
{
    const QString mistake = isPlain(m_node) ? typingMistakeIn(display(m_node.Scalar())) : QString();
    throw mistake.isEmpty() ? YamlError{m_line, message}
                            : YamlError{m_node.Mark().line + 1, mistake};
}

} // namespace opmend
