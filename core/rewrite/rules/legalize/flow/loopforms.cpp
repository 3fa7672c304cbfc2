#include "loopforms.h"

#include "appendingloops.h"
#include "core/match/loops.h"
#include "core/rewrite/engine/operands.h"

namespace opmend {
namespace {

const ChangeKind &appendedScanning()
{
    static const ChangeKind kind{Phrase::tr("Collect what the loop appends in a scan output"),
                                 "scan-appended"};
    return kind;
}

void scanAllAppended(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    for (const NodeId id : diagnosis.model.allNodes()) {
        if (!rewriter.model().contains(id) || rewriter.isPinned(id))
            continue;
        // From the last, since the later variables move up.
        auto variables = appendedVariables(rewriter.model(), rewriter.model().node(id));
        std::ranges::reverse(variables);
        for (const AppendedVariable &variable : variables)
            scanAppended(rewriter, id, variable, appendedScanning());
    }
}

bool isOnAppendingLoop(const Diagnosis &diagnosis, const Finding &finding)
{
    return finding.node
           && !appendedVariables(diagnosis.model, diagnosis.model.node(finding.node)).empty();
}

bool readsLoopCounter(const Model &model, const Node &node)
{
    return !node.is("Reshape") && node.subgraphs().empty()
           && std::ranges::any_of(node.inputs,
                                  [&](ValueId id) { return isLoopCounter(model, id); });
}

/// For a runtime that counts the turns in a vector of one element.
Values withScalarCounter(Builder &b, const Node &node)
{
    b.lookAround();
    if (!readsLoopCounter(b.model(), node))
        return {};
    Values inputs = node.inputs;
    for (ValueId &input : inputs) {
        if (isLoopCounter(b.model(), input) && b.rank(input) == 0)
            input = b.op("Reshape", {input, b.ints({})});
    }
    return inputs == node.inputs ? Values() : rewired(b, node, inputs);
}

} // namespace

Rewrites loopFormRewrites()
{
    return {Pass{.id = appendedScanning().id,
                 .title = appendedScanning().title,
                 .run = Pass::editing(scanAllAppended),
                 .repairs = operatorFaults(),
                 .helps = isOnAppendingLoop,
                 .isLocal = true},
            Rule{.id = "scalar-counter",
                 .title = Phrase::tr("Reshape the loop's counter to a scalar"),
                 .replace = withScalarCounter,
                 .repairs = operatorFaults(),
                 .isCandidate = readsLoopCounter}};
}

} // namespace opmend
