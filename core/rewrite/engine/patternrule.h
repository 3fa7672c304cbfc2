// Writes a rule as a pattern in the profiles' syntax, a check and a replacement.
#pragma once

#include "builder.h"
#include "core/match/pattern.h"

namespace opmend {

/// What a pattern's names stand for. A name that the pattern lacks is a bug.
class Matched
{
public:
    Matched(const Model &model, const PatternMatch &match);

    Node node(const QString &line) const;
    /// An input of the pattern, or the result of a line.
    ValueId operator[](const QString &name) const;

private:
    const Model &m_model;
    const PatternMatch &m_match;
};

struct PatternForm
{
    /// The last line is the node that is replaced. The others go if nothing else reads them.
    QStringList pattern;
    /// What the pattern cannot say. It adds no node.
    bool (*check)(const Builder &, const Matched &) = nullptr;
    Values (*replace)(Builder &, const Matched &) = nullptr;
};

/// For a Rule's `replace`. The first form that matches and passes its check is taken.
Replacement matching(const std::vector<PatternForm> &forms);

} // namespace opmend
