#include "matching.h"

#include "core/model/queries.h"
#include "textprinter.h"

namespace opmend {
namespace {

class Matcher
{
public:
    Matcher(const Model &model, const Analysis &analysis, const std::vector<NodeId> &pattern)
        : m_model(model)
        , m_analysis(analysis)
        , m_printer(model)
        , m_pattern(pattern.begin(), pattern.end())
        , m_taken(m_pattern)
    {}

    std::optional<Match> matchAt(NodeId anchor, NodeId candidate)
    {
        Match match;
        if (!pairNodes(match, anchor, candidate))
            return std::nullopt;
        while (match.nodes.size() < m_pattern.size()) {
            if (!extendForward(match))
                return std::nullopt;
        }
        std::set<NodeId> found;
        for (const auto &[own, other] : match.nodes)
            found.insert(other);
        for (const auto &[own, other] : match.values) {
            const bool isInner = m_pattern.contains(m_model.value(own).producer);
            if (isInner ? isReadOutside(other, found) && !isReadOutside(own, m_pattern)
                        : found.contains(m_model.value(other).producer))
                return std::nullopt;
        }
        if (found.size() < m_pattern.size())
            return std::nullopt;
        m_taken.insert(found.begin(), found.end());
        return match;
    }

private:
    bool isReadOutside(ValueId id, const std::set<NodeId> &nodes) const
    {
        const Value &value = m_model.value(id);
        return !value.outputOf.empty() || std::ranges::any_of(value.uses, [&](const Use &use) {
            return !nodes.contains(use.node);
        });
    }

    std::set<QString> attributesOf(const Node &node) const
    {
        std::set<QString> texts;
        for (const Attribute &attribute : node.attributes)
            texts.insert(m_printer.attribute(attribute));
        return texts;
    }

    bool pairNodes(Match &match, NodeId own, NodeId other) const
    {
        if (const auto [entry, isNew] = match.nodes.try_emplace(own, other); !isNew)
            return entry->second == other;
        if (!other || m_taken.contains(other))
            return false;
        const Node &a = m_model.node(own);
        const Node &b = m_model.node(other);
        const auto pairs = [&](ValueId first, ValueId second) {
            return pairValues(match, first, second);
        };
        return a.op == b.op && a.domain == b.domain && a.subgraphs().empty()
               && attributesOf(a) == attributesOf(b)
               && std::ranges::equal(a.outputs, b.outputs, pairs)
               && std::ranges::equal(a.inputs, b.inputs, pairs);
    }

    bool pairValues(Match &match, ValueId own, ValueId other) const
    {
        if (!own || !other)
            return own == other;
        if (const auto [entry, isNew] = match.values.try_emplace(own, other); !isNew)
            return entry->second == other;
        const ValueType &a = m_analysis.type(own);
        const ValueType &b = m_analysis.type(other);
        const NodeId producer = m_model.value(own).producer;
        return a.element == b.element
               && a.shape.value_or(Shape()).size() == b.shape.value_or(Shape()).size()
               && (!m_pattern.contains(producer)
                   || pairNodes(match, producer, m_model.value(other).producer));
    }

    /// Pairs one more node, through a tensor that it reads and that is paired already.
    bool extendForward(Match &match) const
    {
        for (const NodeId own : m_pattern) {
            if (match.nodes.contains(own))
                continue;
            for (const ValueId input : m_model.node(own).inputs) {
                const auto paired = match.values.find(input);
                if (paired == match.values.end())
                    continue;
                for (const Use &use : m_model.value(paired->second).uses) {
                    const bool isFree = std::ranges::none_of(
                        match.nodes, [&](const auto &entry) { return entry.second == use.node; });
                    if (Match extended = match; isFree && pairNodes(extended, own, use.node)) {
                        match = std::move(extended);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    const Model &m_model;
    const Analysis &m_analysis;
    TextPrinter m_printer;
    std::set<NodeId> m_pattern;
    std::set<NodeId> m_taken;
};

} // namespace

Match identicalMatch(const Model &model, const std::vector<NodeId> &pattern)
{
    Match match;
    for (const NodeId id : pattern) {
        match.nodes[id] = id;
        for (const std::vector<ValueId> &side : {valuesRead(model, id), model.node(id).outputs}) {
            for (const ValueId value : side)
                match.values[value] = value;
        }
    }
    match.values.erase(ValueId());
    return match;
}

std::vector<Match> otherMatches(const Model &model, const Analysis &analysis,
                                const std::vector<NodeId> &pattern)
{
    Matcher matcher(model, analysis, pattern);
    const NodeId anchor = inFileOrder(model, pattern).back();
    std::vector<Match> matches;
    for (const NodeId candidate : model.allNodes()) {
        if (model.node(candidate).op != model.node(anchor).op)
            continue;
        if (auto match = matcher.matchAt(anchor, candidate))
            matches.push_back(std::move(*match));
    }
    return matches;
}

} // namespace opmend
