#include "appendingloops.h"

#include "core/rewrite/rules/common/idioms.h"

namespace opmend {
namespace {

struct AppendingLoop
{
    NodeId loop;
    GraphId body;
    size_t carried = 0; ///< Which of the loop's variables it appends to.
    NodeId insert;      ///< Its second input is what is appended.
};

const Node *makerOf(const Model &model, ValueId id, std::string_view op)
{
    const NodeId maker = id ? model.value(id).producer : NodeId();
    return maker && model.node(maker).is(op) ? &model.node(maker) : nullptr;
}

bool isUsedOnce(const Model &model, ValueId id)
{
    return model.value(id).uses.size() + model.value(id).outputOf.size() == 1;
}

std::optional<AppendingLoop> appendingLoopOf(const Rewriter &rewriter, ValueId sequence)
{
    const Model &model = rewriter.model();
    const Node *loop = makerOf(model, sequence, "Loop");
    const GraphId body = loop ? loop->attributeOr("body", GraphId()) : GraphId();
    if (!body || !isUsedOnce(model, sequence) || rewriter.isPinned(model.value(sequence).producer))
        return std::nullopt;
    const auto carried = size_t(std::ranges::find(loop->outputs, sequence) - loop->outputs.begin());
    const Graph &graph = model.graph(body);
    if (!makerOf(model, loop->input(carried + 2), "SequenceEmpty")
        || graph.inputs.size() != loop->inputs.size()
        || graph.outputs.size() != loop->outputs.size() + 1)
        return std::nullopt;
    const ValueId before = graph.inputs[carried + 2].value;
    const ValueId after = graph.outputs[carried + 1].value;
    const Node *insert = makerOf(model, after, "SequenceInsert");
    if (!insert || insert->input(0) != before || !insert->input(1) || insert->input(2)
        || !isUsedOnce(model, before) || !isUsedOnce(model, after))
        return std::nullopt;
    return AppendingLoop{model.value(sequence).producer, body, carried,
                         model.value(after).producer};
}

/// Returns the new output, which has the turns along its first axis.
ValueId scanInPlaceOfVariable(Rewriter &rewriter, const AppendingLoop &found, ValueType type)
{
    Transaction &edit = rewriter.edit();
    Node loop = edit.model().node(found.loop);
    Graph body = edit.model().graph(found.body);
    const auto position = ptrdiff_t(found.carried);
    const std::string name = edit.model().value(loop.outputs[found.carried]).name;
    const ValueId first = loop.inputs[found.carried + 2];

    // A body's output needs a node of the body, and a name that no other output has.
    Builder b(rewriter, found.insert);
    const ValueId row = b.op("Identity", {edit.model().node(found.insert).input(1)});
    const NodeId cast = edit.model().value(edit.model().node(found.insert).input(0)).producer;
    edit.removeNode(found.insert);
    if (cast)
        edit.removeNode(cast);
    edit.removeInput(body.inputs[found.carried + 2].value);
    body.outputs.erase(body.outputs.begin() + position + 1);
    body.outputs.push_back({row, type});
    edit.setOutputs(found.body, body.outputs);

    const ValueId stacked = edit.addValue(loop.graph, edit.uniqueName(name + "_stacked"));
    loop.inputs.erase(loop.inputs.begin() + position + 2);
    loop.outputs.erase(loop.outputs.begin() + position);
    loop.outputs.push_back(stacked);
    edit.updateNode(found.loop, loop);
    type.shape->insert(type.shape->begin(), Dim());
    rewriter.assume(stacked, type);
    rewriter.removeUnused({first});
    return stacked;
}

ValueId joinedRows(Builder &b, ValueId stacked, int64_t axis, bool hasNewAxis)
{
    Ints order = firstIntegers(b.rank(stacked));
    std::rotate(order.begin(), order.begin() + 1, order.begin() + axis + 1);
    const ValueId moved = b.transpose(stacked, order);
    if (hasNewAxis)
        return moved;
    Values sizes;
    for (int64_t each = 0; each < b.rank(moved); ++each) {
        if (each != axis + 1)
            sizes.push_back(
                sizeProduct(b, moved, each == axis ? Ints{each, each + 1} : Ints{each}));
    }
    return reshapeToSizes(b, moved, b.concat(sizes, 0));
}

/// What each turn appends. The Concat forces the sizes of `first` on its other axes.
std::optional<ValueType> fixedRowType(const Rewriter &rewriter, const Node &concat, ValueId first)
{
    ValueType row = rewriter.fact(first).type;
    const ValueType &appended = rewriter.fact(concat.input(1)).type;
    if (!row.shape || !appended.shape || row.shape->size() != appended.shape->size()
        || row.element != appended.element)
        return std::nullopt;
    const auto axis = axisIndex(concat.integer("axis", 0), row.shape->size());
    if (!axis)
        return std::nullopt;
    (*row.shape)[*axis] = (*appended.shape)[*axis];
    const auto isPositive = [](const Dim &size) { return size.number().value_or(0) > 0; };
    return std::ranges::all_of(*row.shape, isPositive) ? std::optional(row) : std::nullopt;
}

} // namespace

void scanAppended(Rewriter &rewriter, NodeId loop, const AppendedVariable &variable,
                  const ChangeKind &kind)
{
    const Model &model = rewriter.model();
    const Node concat = model.node(variable.concat);
    const ValueId first = model.node(loop).input(variable.index + 2);
    const ValueId last = model.node(loop).output(variable.index);
    const GraphId body = concat.graph;
    const auto row = concat.input(1) ? fixedRowType(rewriter, concat, first) : std::nullopt;
    if (!row || !last || !isUsedOnce(model, concat.input(0)) || !isUsedOnce(model, concat.output(0))
        || !isUsedOnce(model, model.graph(body).inputs[variable.index + 2].value))
        return;
    const auto axis = int64_t(*axisIndex(concat.integer("axis", 0), row->shape->size()));
    const bool startsEmpty = rewriter.fact(first).type.shape->at(axis) == Dim(0);

    // A stand-in keeps the first value alive, and takes the result over from the loop.
    Transaction &edit = rewriter.edit();
    const NodeId standIn =
        edit.insertNode(model.node(loop).graph,
                        {.op = "Identity", .inputs = {first}, .outputs = {ValueId()}}, loop);
    edit.move(loop, standIn);
    const ValueId stacked =
        scanInPlaceOfVariable(rewriter, {loop, body, variable.index, variable.concat}, *row);
    edit.setOutput(standIn, 0, last);
    const auto join = [&](Builder &b, const Node &) {
        const ValueId rows = joinedRows(b, stacked, axis, false);
        return Values{startsEmpty ? rows : b.concat({first, rows}, axis)};
    };
    if (const Attempt attempt = rewriter.apply(standIn, join, kind); !attempt.hasApplied())
        refuse(attempt.error);
}

bool stackInLoop(Rewriter &rewriter, NodeId concat, const ChangeKind &kind)
{
    const Node node = rewriter.model().node(concat);
    const auto found = appendingLoopOf(rewriter, node.input(0));
    if (!found || rewriter.isPinned(concat))
        return false;
    const ValueType row = rewriter.fact(rewriter.model().node(found->insert).input(1)).type;
    const bool hasNewAxis = node.integer("new_axis", 0) != 0;
    // The rows of a scan output have one shape, which only stacking demands of a sequence.
    if (!row.isComplete() || !row.shape || (!hasNewAxis && !isFullyKnown(*row.shape)))
        return false;
    const auto axis = axisIndex(node.integer("axis", 0), row.shape->size() + (hasNewAxis ? 1 : 0));
    if (!axis)
        return false;
    const ValueId stacked = scanInPlaceOfVariable(rewriter, *found, row);
    const auto join = [&](Builder &b, const Node &) {
        return Values{joinedRows(b, stacked, int64_t(*axis), hasNewAxis)};
    };
    if (const Attempt attempt = rewriter.apply(concat, join, kind); !attempt.hasApplied())
        refuse(attempt.error);
    return true;
}

} // namespace opmend
