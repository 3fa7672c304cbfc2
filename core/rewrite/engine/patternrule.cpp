#include "patternrule.h"

#include <stdexcept>

namespace opmend {
namespace {

std::optional<PatternMatch> acceptedMatch(const Builder &b, const Pattern &pattern,
                                          const PatternForm &form)
{
    const auto isPinned = [&](const auto &entry) { return b.rewriter().isPinned(entry.second); };
    return matchPattern(pattern, b.rewriter().subject(), b.site(), [&](const PatternMatch &match) {
        return std::ranges::none_of(match.nodes, isPinned)
               && (!form.check || form.check(b, {b.model(), match}));
    });
}

} // namespace

Matched::Matched(const Model &model, const PatternMatch &match)
    : m_model(model)
    , m_match(match)
{}

Node Matched::node(const QString &line) const
{
    return m_model.node(m_match.nodes.at(line));
}

ValueId Matched::operator[](const QString &name) const
{
    const auto tensor = m_match.tensors.find(name);
    return tensor != m_match.tensors.end() ? tensor->second : node(name).output(0);
}

Replacement matching(const std::vector<PatternForm> &forms)
{
    std::vector<Pattern> patterns;
    for (const PatternForm &form : forms) {
        auto pattern = Pattern::parse(form.pattern);
        if (!pattern)
            throw std::invalid_argument(
                (form.pattern.join("; ") + ": " + pattern.error().message).toStdString());
        patterns.push_back(std::move(*pattern));
    }
    return [forms, patterns](Builder &b, const Node &) {
        b.lookAround();
        for (size_t i = 0; i < forms.size(); ++i) {
            if (const auto match = acceptedMatch(b, patterns[i], forms[i]))
                return forms[i].replace(b, {b.model(), *match});
        }
        return Values();
    };
}

} // namespace opmend
