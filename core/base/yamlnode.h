// Reads YAML, and says on which line it has the wrong form.
#pragma once

#include "result.h"

#include <QStringList>

#include <yaml-cpp/yaml.h>

namespace opmend {

/// A mistake in a YAML file. Thrown while reading one; never leaves the reader.
struct YamlError
{
    int line = 0; ///< From 1.
    QString message;
};

/// A YAML node whose accessors throw a YamlError when it has another form.
class YamlNode
{
public:
    static YamlNode parse(const QString &text);

    explicit operator bool() const { return m_node.IsDefined() && !m_node.IsNull(); }
    bool isList() const { return *this && m_node.IsSequence(); }
    bool isMap() const { return *this && m_node.IsMap(); }
    int line() const { return m_line; }

    /// An absent key gives a node that is false.
    YamlNode operator[](const QString &key) const;
    /// In file order, repeated ones too, and then those that `<<` merges in.
    std::vector<std::pair<QString, YamlNode>> entries() const;
    /// Absent counts as empty.
    std::vector<YamlNode> list() const;
    QStringList texts() const;
    QString text(const QString &ifAbsent = {}) const;
    /// With the white space around it.
    QString exactText() const;
    /// The position of the text among `words`.
    int choice(const QStringList &words, int ifAbsent) const;
    bool flag(bool ifAbsent) const { return choice({"false", "true"}, ifAbsent) == 1; }

    void allowKeys(const QStringList &keys) const;
    YamlNode required(const QString &key) const;
    [[noreturn]] void fail(const QString &message) const { throw YamlError{m_line, message}; }

private:
    YamlNode(const YAML::Node &node, int line, QString key);

    std::vector<std::pair<QString, YamlNode>> entriesWith(std::vector<YAML::Node> &merged) const;
    /// A mistyped key makes text of a map or list, and is then the better message.
    [[noreturn]] void failForm(const QString &message) const;

    const YAML::Node m_node; // Assigning to a YAML::Node would change the document.
    int m_line;
    QString m_key;
};

} // namespace opmend
