#include "patternmarks.h"

namespace opmend {
namespace {

void markDownstream(const Model &model, std::vector<NodeId> open, IdMap<NodeId, PatternMark> &marks)
{
    while (!open.empty()) {
        const NodeId id = open.back();
        open.pop_back();
        const PatternMark mark{marks[id].ruling, marks[id].origin ? marks[id].origin : id};
        for (const ValueId output : model.node(id).outputs) {
            if (!output)
                continue;
            for (const Use &use : model.value(output).uses) {
                if (marks[use.node].ruling != mark.ruling) {
                    marks[use.node] = mark;
                    open.push_back(use.node);
                }
            }
        }
    }
}

} // namespace

IdMap<NodeId, PatternMark> markPatterns(const std::vector<PatternRuling> &rulings,
                                        const Subject &subject)
{
    auto marks = subject.model.nodeMap<PatternMark>();
    const std::vector<NodeId> nodes = subject.model.allNodes();
    for (const PatternRuling &ruling : rulings) {
        // A conversion must not hide a fault, but it can well spoil what a toolchain recognises.
        Pattern pattern = ruling.pattern;
        pattern.seesThroughConversion = ruling.verdict > Verdict::Supported;
        std::vector<NodeId> marked;
        for (const NodeId id : nodes) {
            const auto match =
                subject.folded.at(id) ? std::nullopt : matchPattern(pattern, subject, id);
            if (!match)
                continue;
            for (const auto &[name, node] : match->nodes) {
                if (ruling.marks.isEmpty() || ruling.marks.contains(name))
                    marks[marked.emplace_back(node)] = {&ruling};
            }
        }
        if (ruling.marksDownstream)
            markDownstream(subject.model, std::move(marked), marks);
    }
    return marks;
}

} // namespace opmend
