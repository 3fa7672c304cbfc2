#include "patternpass.h"

namespace opmend {
namespace {

constexpr size_t mostNodesInPattern = 32;

/// The last nodes of the patterns that hold a node, without those that lie inside a larger one.
std::vector<NodeId> endsOfPatternsAt(const Subject &subject, NodeId id, const PatternFinder &find)
{
    const Model &model = subject.model;
    std::vector<NodeId> reached{id};
    std::vector<NodeId> ends;
    std::set<NodeId> inner;
    for (size_t i = 0; i < reached.size(); ++i) {
        if (std::set<NodeId> nodes = find(subject, reached[i]); nodes.contains(id)) {
            ends.push_back(reached[i]);
            nodes.erase(reached[i]);
            inner.merge(nodes);
        }
        for (const ValueId output : model.node(reached[i]).outputs) {
            for (size_t k = 0; output && k < model.value(output).uses.size()
                               && reached.size() < mostNodesInPattern;
                 ++k) {
                const NodeId reader = model.value(output).uses[k].node;
                if (std::ranges::count(reached, reader) == 0)
                    reached.push_back(reader);
            }
        }
    }
    std::erase_if(ends, [&](NodeId end) { return inner.contains(end); });
    return ends;
}

std::vector<NodeId> endsOfPatternsAt(const Diagnosis &diagnosis, const std::vector<NodeId> &nodes,
                                     const PatternFinder &find)
{
    const IdMap<NodeId, bool> noneFolded;
    const Subject subject{diagnosis.model, *diagnosis.analysis, noneFolded};
    std::vector<NodeId> ends;
    for (const NodeId id : nodes)
        std::ranges::copy(endsOfPatternsAt(subject, id, find), std::back_inserter(ends));
    return ends;
}

} // namespace

std::set<NodeId> nodesInPatterns(const PatternFinder &find, const Diagnosis &diagnosis,
                                 const std::vector<NodeId> &nodes)
{
    const IdMap<NodeId, bool> noneFolded;
    const Subject subject{diagnosis.model, *diagnosis.analysis, noneFolded};
    std::vector<NodeId> ends = diagnosis.model.allNodes();
    if (nodes.size() * mostNodesInPattern < ends.size())
        ends = endsOfPatternsAt(diagnosis, nodes, find);
    std::set<NodeId> inside;
    for (const NodeId end : ends)
        inside.merge(find(subject, end));
    return inside;
}

Pass patternPass(const QString &id, const Phrase &title, const PatternFinder &find,
                 const Replacement &replace, Exactness exactness)
{
    const auto run = [=](const Diagnosis &diagnosis,
                         const std::vector<NodeId> &nodes) -> Result<Edit> {
        const auto ends =
            endsOfPatternsAt(diagnosis, nodes.empty() ? diagnosis.model.allNodes() : nodes, find);
        Rewriter rewriter(diagnosis.model, *diagnosis.analysis);
        std::optional<Error> refusal;
        for (const NodeId end : std::set(ends.begin(), ends.end())) {
            if (!rewriter.model().contains(end))
                continue;
            if (const Attempt attempt = rewriter.apply(end, replace, {title, id});
                attempt.hasFailed())
                refusal = attempt.error;
        }
        if (refusal && rewriter.changeCount() == 0)
            return failure(*refusal);
        return std::move(rewriter).commit({});
    };
    return {.id = id,
            .title = title,
            .run = run,
            .repairs = operatorFaults(),
            .helpsAmong = std::bind_front(nodesInPatterns, find),
            .exactness = exactness,
            .isLocal = true};
}

} // namespace opmend
