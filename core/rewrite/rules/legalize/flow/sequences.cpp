#include "sequences.h"

#include "appendingloops.h"
#include "controlflow.h"
#include "core/model/queries.h"
#include "core/rewrite/rules/legalize/equivalentform.h"

namespace opmend {
namespace {

ChangeKind sequenceRemoval()
{
    return {Phrase::tr("Replace sequences by tensors"), "sequences-to-tensors"};
}

bool touchesSequence(const Analysis &analysis, const Node &node)
{
    const auto isSequence = [&](ValueId id) {
        return id && analysis.type(id).kind == ValueType::Kind::Sequence;
    };
    return std::ranges::any_of(node.inputs, isSequence)
           || std::ranges::any_of(node.outputs, isSequence);
}

/// Every sequence of a known length first becomes one of these two, which its readers look into.
Values listedTensors(const Builder &b, ValueId sequence)
{
    if (const Node *list = b.producer(sequence, "SequenceConstruct"))
        return list->inputs;
    if (!b.producer(sequence, "SequenceEmpty"))
        refuse(Tr::tr("The length of the sequence is not known."));
    return {};
}

ptrdiff_t positionInList(const Builder &b, ValueId written, const Values &list, ptrdiff_t last)
{
    const int64_t index = written ? b.firstInteger(written) : last;
    const int64_t position = index < 0 ? index + std::ssize(list) : index;
    if (position < 0 || position > last)
        refuse(Tr::tr("The position lies outside the sequence."));
    return position;
}

Values splitIntoList(Builder &b, const Node &node)
{
    const ValueId x = node.input(0);
    const ValueId split = node.input(1);
    const int64_t axis = b.axis(x, node.integer("axis", 0));
    Ints sizes;
    if (!split || b.rank(split) == 0) {
        const int64_t each = split ? b.firstInteger(split) : 1;
        for (int64_t left = b.size(x, axis); left > 0 && each > 0 && sizes.size() <= 4096;
             left -= each)
            sizes.push_back(std::min(left, each));
    }
    const bool isListed = split && b.rank(split) > 0;
    const size_t count = isListed ? size_t(b.size(split, 0)) : sizes.size();
    if (count == 0 || count > 4096)
        return {};
    Values parts =
        count == 1
            ? Values{x}
            : b.ops("Split", {x, isListed ? b.cast(split, ElementType::Int64) : b.ints(sizes)},
                    count, {{"axis", axis}});
    for (ValueId &part : parts)
        part = !split && node.integer("keepdims", 1) == 0 ? b.squeeze(part, {axis}) : part;
    return {b.op("SequenceConstruct", parts)};
}

Values editedList(Builder &b, const Node &node)
{
    Values list = listedTensors(b, node.input(0));
    if (node.is("SequenceInsert"))
        list.insert(list.begin() + positionInList(b, node.input(2), list, std::ssize(list)),
                    node.input(1));
    else if (node.is("SequenceErase"))
        list.erase(list.begin() + positionInList(b, node.input(1), list, std::ssize(list) - 1));
    if (!list.empty())
        return {b.op("SequenceConstruct", list)};
    const auto content = b.fact(node.input(0)).type.content;
    return content ? Values{b.op("SequenceEmpty", {}, {{"dtype", int64_t(content->element)}})}
                   : Values();
}

ValueId stackedList(Builder &b, Values list, int64_t axis)
{
    for (ValueId &tensor : list)
        tensor = b.unsqueeze(tensor, {axis});
    return b.concat(list, axis);
}

/// For a sequence of the single rows of a tensor, whose number may be dynamic.
Values readFromRows(Builder &b, const Node &node, const Node &split)
{
    const int64_t axis = b.axis(split.input(0), split.integer("axis", 0));
    if (node.is("SequenceLength"))
        return {b.squeeze(b.dims(split.input(0), {axis}), {0})};
    const bool keepsAxis = split.input(1) || split.integer("keepdims", 1) != 0;
    const ValueId index = keepsAxis ? b.unsqueeze(node.input(1), {0}) : node.input(1);
    return {b.op("Gather", {split.input(0), index}, {{"axis", axis}})};
}

Values readFromList(Builder &b, const Node &node)
{
    const Node *split = b.producer(node.input(0), "SplitToSequence");
    const bool isOfRows =
        split
        && (!split->input(1)
            || (b.rank(split->input(1)) == 0 && b.uniformValue(split->input(1)) == 1));
    if (isOfRows && !node.is("ConcatFromSequence"))
        return readFromRows(b, node, *split);
    const Values list = listedTensors(b, node.input(0));
    if (node.is("SequenceLength"))
        return {b.integer(std::ssize(list))};
    if (list.empty())
        return {};
    if (node.is("ConcatFromSequence")) {
        const int64_t axis = node.integer("axis", 0);
        return {node.integer("new_axis", 0) != 0 ? stackedList(b, list, axis)
                                                 : b.concat(list, axis)};
    }
    if (b.fact(node.input(1)).integers())
        return {list[positionInList(b, node.input(1), list, std::ssize(list) - 1)]};
    if (!isFullyKnown(b.shape(list[0]))
        || std::ranges::any_of(list, [&](ValueId id) { return b.shape(id) != b.shape(list[0]); }))
        refuse(Tr::tr("The position is not a constant, and the tensors differ in shape."));
    return {b.op("Gather", {stackedList(b, list, 0), node.input(1)})};
}

Values withoutSequence(Builder &b, const Node &node)
{
    if (node.is("SplitToSequence"))
        return splitIntoList(b, node);
    if (node.is("SequenceInsert") || node.is("SequenceErase") || node.is("Identity"))
        return editedList(b, node);
    if (node.is("SequenceAt") || node.is("SequenceLength") || node.is("ConcatFromSequence"))
        return readFromList(b, node);
    return {};
}

/// A Loop is unrolled only once nothing else helps, since a scan output keeps the graph small.
Replacement sequenceStep(const Node &node, bool mayUnroll)
{
    for (const Rule &rule : controlFlowRules()) {
        if (mayUnroll && std::ranges::count(rule.ops, node.qualifiedOp()) > 0)
            return rule.replace;
    }
    return alternativeForm({}, sequenceRemoval().title, {}, withoutSequence).replace;
}

Edit afterSequenceRound(const Model &model, bool mayUnroll, Error &obstacle)
{
    const Analysis analysis = inferFacts(model);
    Rewriter rewriter(model, analysis);
    for (const GraphId graph : model.allGraphs()) {
        for (const NodeId id : runningOrder(model, graph).nodes) {
            const Node &node = model.node(id);
            if (!rewriter.model().contains(id) || !touchesSequence(analysis, node)
                || (node.is("ConcatFromSequence") && stackInLoop(rewriter, id, sequenceRemoval())))
                continue;
            const Attempt attempt =
                rewriter.apply(id, sequenceStep(node, mayUnroll), sequenceRemoval());
            if (attempt.hasFailed() && obstacle.message.isEmpty())
                obstacle = attempt.error;
        }
    }
    return std::move(rewriter).commit({});
}

/// In rounds, since the shapes in one sequence may tell the length of the next.
Result<Edit> withoutSequences(const Diagnosis &diagnosis, const std::vector<NodeId> &)
{
    Edit total = Edit::none(diagnosis.model);
    Error obstacle;
    try {
        bool mayUnroll = false;
        for (int round = 0; round < 256; ++round) {
            const Edit next = afterSequenceRound(total.patch.after, mayUnroll, obstacle);
            if (next.isEmpty() && mayUnroll)
                break;
            mayUnroll = next.isEmpty();
            if (!next.isEmpty())
                total.append(next);
        }
    } catch (const Refusal &refusal) {
        return failure(refusal.error);
    }
    if (total.isEmpty() && !obstacle.message.isEmpty())
        return failure(obstacle);
    return total;
}

} // namespace

Rewrites sequencePasses()
{
    const auto helps = [](const Diagnosis &diagnosis, const Finding &finding) {
        return finding.node
               && touchesSequence(*diagnosis.analysis, diagnosis.model.node(finding.node));
    };
    return {Pass{.id = sequenceRemoval().id,
                 .title = sequenceRemoval().title,
                 .run = withoutSequences,
                 .repairs = foldableFaults(),
                 .helps = helps,
                 .isLocal = true}};
}

} // namespace opmend
