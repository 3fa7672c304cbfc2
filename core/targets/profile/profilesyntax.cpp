#include "profilesyntax.h"

namespace opmend {
namespace {

Condition conditionAt(const YamlNode &node, const QString &text)
{
    auto condition = Condition::parse(text);
    if (!condition)
        node.fail(condition.error().message);
    return std::move(*condition);
}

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
    return node ? conditionAt(node, node.text()) : Condition();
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

std::vector<Pattern::Step> readPatternSteps(const YamlNode &node)
{
    static const QRegularExpression form(
        R"(^(\w+)\s*=\s*([\w.|]+)(\?)?\(([\w\s,]*)\)(?:\s+if\s+(.+))?$)");
    std::vector<Pattern::Step> steps;
    QStringList unused;
    for (const YamlNode &line : node.list()) {
        const QRegularExpressionMatch match = form.match(line.text());
        if (!match.hasMatch())
            line.fail(
                Tr::tr("A line of a pattern looks like “name = Operator(input, …) if condition”."));
        Pattern::Step step{match.captured(1), match.captured(2).split('|'),
                           match.captured(4).remove(' ').split(',', Qt::SkipEmptyParts),
                           match.hasCaptured(3)};
        const auto mentions = [&](const Pattern::Step &other) {
            return other.name == step.name || other.inputs.contains(step.name);
        };
        if (std::ranges::any_of(steps, mentions) || step.inputs.contains(step.name))
            line.fail(Tr::tr("The name “%1” is already in use.").arg(step.name));
        if (step.isOptional && step.inputs.isEmpty())
            line.fail(Tr::tr("An optional node needs an input to stand for."));
        if (match.hasCaptured(5))
            step.condition = conditionAt(line, match.captured(5));
        unused.removeIf([&](const QString &name) { return step.inputs.contains(name); });
        unused += step.name;
        steps.push_back(std::move(step));
    }
    if (unused.size() != 1 || steps.back().isOptional)
        node.fail(
            Tr::tr("Every line of a pattern must lead to the last, which cannot be optional."));
    return steps;
}

} // namespace opmend
