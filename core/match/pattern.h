// The one matcher of small graphs, for profiles and rules alike.
#pragma once

#include "condition.h"

#include <QStringList>

#include <functional>
#include <map>

namespace opmend {

/// docs/profiles.md describes the syntax.
struct Pattern
{
    struct Line
    {
        QString name;
        QStringList ops;
        QStringList inputs;
        bool isOptional = false;
        Condition condition;
    };
    struct Mistake
    {
        std::optional<qsizetype> line; ///< From 0; none if it is the whole that is wrong.
        QString message;
    };

    std::vector<Line> lines;
    /// Whether a Softmax also matches between the changes of layout that another opset needs.
    bool seesThroughConversion = false;

    static tl::expected<Pattern, Mistake> parse(const QStringList &texts);
};

/// What the names of a pattern stand for at one place.
struct PatternMatch
{
    std::map<QString, NodeId> nodes;    ///< By the name of a line.
    std::map<QString, ValueId> tensors; ///< By the name of an input that is no line.
};

/// With the pattern's last line at `last`. If `accepts` turns a match down, the search goes on with
/// the other ways to match there.
std::optional<PatternMatch>
matchPattern(const Pattern &pattern, const Subject &subject, NodeId last,
             const std::function<bool(const PatternMatch &)> &accepts = {});

} // namespace opmend
