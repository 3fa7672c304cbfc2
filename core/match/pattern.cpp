#include "pattern.h"

#include "wrappers.h"

#include <QRegularExpression>

namespace opmend {
namespace {

Result<Pattern::Line> parseLine(const QString &text, const Pattern &soFar)
{
    static const QRegularExpression form(
        R"(^(\w+)\s*=\s*([\w.|]+)(\?)?\(([\w\s,]*)\)(?:\s+if\s+(.+))?$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return failure(
            Tr::tr("A line of a pattern looks like “name = Operator(input, …) if condition”."));
    Pattern::Line line{match.captured(1), match.captured(2).split('|'),
                       match.captured(4).remove(' ').split(',', Qt::SkipEmptyParts),
                       match.hasCaptured(3)};
    const auto mentions = [&](const Pattern::Line &other) {
        return other.name == line.name || other.inputs.contains(line.name);
    };
    if (std::ranges::any_of(soFar.lines, mentions) || line.inputs.contains(line.name))
        return failure(Tr::tr("The name “%1” is already in use.").arg(line.name));
    if (line.isOptional && line.inputs.isEmpty())
        return failure(Tr::tr("An optional node needs an input to stand for."));
    if (match.hasCaptured(5)) {
        Result<Condition> condition = Condition::parse(match.captured(5));
        if (!condition)
            return failure(condition.error());
        line.condition = std::move(*condition);
    }
    return line;
}

/// What a Softmax would read and give, were it not wrapped to suit an opset's idea of its axis.
struct Unwrapped
{
    ValueId input;
    ValueId output;
};

std::optional<Unwrapped> unwrapped(const Subject &subject, NodeId id)
{
    const Model &model = subject.model;
    const auto changesLayout = [&](NodeId each) {
        return each
               && (model.node(each).is("Transpose") || model.node(each).is("Flatten")
                   || model.node(each).is("Reshape"));
    };
    const Node &node = model.node(id);
    if (!(node.is("Softmax") || node.is("LogSoftmax") || node.is("Hardmax")) || !node.input(0)
        || !node.output(0) || model.value(node.output(0)).uses.size() != 1)
        return std::nullopt;
    const NodeId before = model.value(node.input(0)).producer;
    const NodeId after = model.value(node.output(0)).uses.begin()->node;
    if (!changesLayout(before) || !changesLayout(after))
        return std::nullopt;
    const Unwrapped ends{model.node(before).input(0), model.node(after).output(0)};
    const bool isUndone = subject.analysis.fact(ends.input).type.shape
                          == subject.analysis.fact(ends.output).type.shape;
    return isUndone ? std::optional(ends) : std::nullopt;
}

/// Matches from a pattern's last line towards its inputs, with backtracking.
struct Matcher
{
    struct Goal
    {
        QString name;
        ValueId value;
    };
    struct Search
    {
        PatternMatch match;
        std::vector<Goal> goals;
    };

    const Pattern &pattern;
    const Subject &subject;
    const std::function<bool(const PatternMatch &)> &accepts;

    std::optional<PatternMatch> matchNode(const Pattern::Line &line, NodeId id,
                                          const Search &soFar) const
    {
        const Node &node = subject.model.node(id);
        Subject about = subject;
        about.node = id;
        if (!line.ops.contains(QLatin1String(node.qualifiedOp().c_str()))
            || !line.condition.holds(about))
            return std::nullopt;
        const int orders = node.is("Add") || node.is("Mul") ? 2 : 1;
        for (int swapped = 0; swapped < orders; ++swapped) {
            Search search = soFar;
            search.match.nodes[line.name] = id;
            for (int i = 0; i < line.inputs.size(); ++i)
                search.goals.push_back({line.inputs[i], node.input(i ^ swapped)});
            if (auto solved = solve(std::move(search)))
                return solved;
        }
        const auto ends = pattern.seesThroughConversion ? unwrapped(subject, id) : std::nullopt;
        if (!ends)
            return std::nullopt;
        Search search = soFar;
        search.match.nodes[line.name] = id;
        search.goals.push_back({line.inputs.value(0, "_"), ends->input});
        return solve(std::move(search));
    }

    /// The wrapped node whose result is `value`.
    NodeId wrappedProducer(ValueId value) const
    {
        const NodeId outer = subject.model.value(value).producer;
        const ValueId read = outer ? subject.model.node(outer).input(0) : ValueId();
        const NodeId inner = read ? subject.model.value(read).producer : NodeId();
        return pattern.seesThroughConversion && inner && unwrapped(subject, inner) ? inner
                                                                                   : NodeId();
    }

    std::optional<PatternMatch> solve(Search search) const
    {
        PatternMatch &match = search.match;
        if (search.goals.empty())
            return !accepts || accepts(match) ? std::optional(std::move(match)) : std::nullopt;
        const Goal goal = search.goals.back();
        search.goals.pop_back();
        if (goal.name == "_")
            return solve(std::move(search));
        if (!goal.value)
            return std::nullopt;

        const auto line = std::ranges::find(pattern.lines, goal.name, &Pattern::Line::name);
        if (line == pattern.lines.end()) {
            const ValueId bound = match.tensors.try_emplace(goal.name, goal.value).first->second;
            const bool isSame =
                behindWrappers(subject, bound) == behindWrappers(subject, goal.value);
            return isSame ? solve(std::move(search)) : std::nullopt;
        }
        const NodeId producer = subject.model.value(behindWrappers(subject, goal.value)).producer;
        const NodeId wrapped = wrappedProducer(goal.value);
        if (const auto bound = match.nodes.find(goal.name); bound != match.nodes.end()) {
            const bool isSame = bound->second == producer || bound->second == wrapped;
            return isSame ? solve(std::move(search)) : std::nullopt;
        }
        for (const NodeId candidate : {producer, wrapped}) {
            if (auto solved = candidate ? matchNode(*line, candidate, search) : std::nullopt)
                return solved;
        }
        search.goals.push_back({line->inputs.value(0), goal.value});
        return line->isOptional ? solve(std::move(search)) : std::nullopt;
    }
};

} // namespace

tl::expected<Pattern, Pattern::Mistake> Pattern::parse(const QStringList &texts)
{
    Pattern pattern;
    QStringList unused;
    for (qsizetype i = 0; i < texts.size(); ++i) {
        Result<Line> line = parseLine(texts[i], pattern);
        if (!line)
            return tl::unexpected(Mistake{i, line.error().message});
        unused.removeIf([&](const QString &name) { return line->inputs.contains(name); });
        unused += line->name;
        pattern.lines.push_back(std::move(*line));
    }
    if (unused.size() != 1 || pattern.lines.back().isOptional)
        return tl::unexpected(Mistake{
            {},
            Tr::tr("Every line of a pattern must lead to the last, which cannot be optional.")});
    return pattern;
}

std::optional<PatternMatch> matchPattern(const Pattern &pattern, const Subject &subject,
                                         NodeId last,
                                         const std::function<bool(const PatternMatch &)> &accepts)
{
    return Matcher{pattern, subject, accepts}.matchNode(pattern.lines.back(), last, {});
}

} // namespace opmend
