#include "profilesyntax.h"

namespace opmend {
namespace {

/// The longest run of characters that every match holds; empty with top-level alternatives.
QString longestPlainRun(QString pattern)
{
    static const QRegularExpression escape(R"(\\(.))");
    static const QRegularExpression group(R"(\[[^\]]*\]|\([^()]*\))");
    static const QRegularExpression special(R"(.?(?:[?*]|\{[\d,]*\})|[.^$+\n])");
    // Escaped signs hide in the private use area until the pattern's own signs are dealt with.
    constexpr char16_t hidden = 0xe000;
    for (auto match = escape.match(pattern); match.hasMatch(); match = escape.match(pattern)) {
        const QChar sign = match.captured(1).front();
        pattern.replace(match.capturedStart(), 2,
                        sign.isLetterOrNumber() || sign.unicode() > 127
                            ? QChar('\n')
                            : QChar(hidden + sign.unicode()));
    }
    while (pattern.contains(group))
        pattern.replace(group, "\n");
    QString run = pattern.contains('|')
                      ? QString()
                      : std::ranges::max(pattern.split(special), {}, &QString::size);
    for (QChar &sign : run)
        sign = sign.unicode() >= hidden && sign.unicode() < hidden + 128
                   ? QChar(sign.unicode() - hidden)
                   : sign;
    return run;
}

} // namespace

Condition readCondition(const YamlNode &node)
{
    if (!node)
        return {};
    Result<Condition> condition = Condition::parse(node.text());
    if (!condition)
        node.fail(condition.error().message);
    return std::move(*condition);
}

QString readConditionWithGroups(const YamlNode &node, const LogMessage &message)
{
    QStringList groups = message.match.expression.namedCaptureGroups();
    if (message.near)
        groups += message.near->namedCaptureGroups();
    groups.removeAll(QString());
    QString sample = node.text();
    for (const QString &group : std::as_const(groups))
        sample.replace('{' + group + '}', "1");
    if (const Result<Condition> condition = Condition::parse(sample); !condition)
        node.fail(condition.error().message);
    return node.text();
}

QRegularExpression readExpression(const YamlNode &node)
{
    QRegularExpression expression(node.text());
    if (!expression.isValid())
        node.fail(Tr::tr("The expression is wrong: %1.").arg(expression.errorString()));
    return expression;
}

LinePattern readLinePattern(const YamlNode &node)
{
    LinePattern pattern{readExpression(node), longestPlainRun(node.text()).toUtf8()};
    if (pattern.needle.size() < 4)
        node.fail(Tr::tr("The expression needs four plain characters in a row, outside any group "
                         "or alternative."));
    return pattern;
}

Pattern readPattern(const YamlNode &node)
{
    auto pattern = Pattern::parse(node.texts());
    if (pattern)
        return std::move(*pattern);
    const auto &[line, message] = pattern.error();
    (line ? node.list()[*line] : node).fail(message);
}

} // namespace opmend
