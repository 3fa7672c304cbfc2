#include "batchfollower.h"

#include "batchstep.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/splice.h"
#include "core/rewrite/engine/tidying.h"
#include "mixing.h"

namespace opmend {
namespace {

/// How the inputs and outputs of a Loop or Scan pair with those of its body.
struct LoopPorts
{
    GraphId body;
    size_t firstInput = 0;  ///< Of the carried values, in the node and in the body.
    size_t firstOutput = 0; ///< Of the carried values, in the body.
    size_t carriedCount = 0;

    explicit LoopPorts(const Node &node)
        : body(node.attributeOr("body", GraphId()))
        , firstInput(node.is("Loop") ? 2 : 0)
        , firstOutput(node.is("Loop") ? 1 : 0)
        , carriedCount(std::max(node.inputs.size(), firstInput) - firstInput
                       - size_t(node.integer("num_scan_inputs", 0)))
    {}
};

size_t scanAxisOf(const Node &node, const char *attribute, size_t index, size_t rank)
{
    const Ints axes = node.attributeOr(attribute, Ints());
    return index < axes.size() ? axisIndex(axes[index], rank).value_or(0) : 0;
}

/// Walks the graphs, and makes the samples lie alike wherever paths of control meet.
class BatchFollower
{
public:
    explicit BatchFollower(BatchLayout &layout)
        : m_layout(layout)
        , m_rewriter(layout.rewriter())
    {}

    void run()
    {
        const GraphId main = model().mainGraph();
        walk(main);
        for (size_t i = 0; i < model().graph(main).outputs.size(); ++i) {
            const ValueId output = outputOf(main, i);
            if (m_layout.placeOf(output))
                naming(model().value(output).producer, [&] { deliver(i); });
        }
    }

private:
    const Model &model() const { return m_rewriter.model(); }
    ValueId outputOf(GraphId graph, size_t i) const
    {
        return model().graph(graph).outputs.at(i).value;
    }

    /// A refusal names the innermost node.
    void naming(NodeId id, const std::function<void()> &work)
    {
        const QString label = id ? nodeLabel(model(), id) : QString();
        try {
            work();
        } catch (const Refusal &refusal) {
            if (std::exchange(m_hasNamedNode, true))
                throw;
            refuse(refusal.error.reworded(
                Tr::tr("The batch cannot pass %1. %2").arg(label, refusal.error.message)));
        }
    }

    void walk(GraphId graph)
    {
        for (const NodeId id : model().nodes(graph)) {
            if (model().contains(id))
                naming(id, [&] { visit(id); });
        }
    }

    void visit(NodeId id)
    {
        const Node node = model().node(id);
        if (node.subgraphs().empty())
            return passBatchThrough(m_layout, id);
        if (std::ranges::none_of(valuesRead(model(), id),
                                 [&](ValueId read) { return m_layout.placeOf(read).has_value(); }))
            return;
        if (node.is("If") && m_layout.placeOf(node.input(0)) && passSampleBySample(m_layout, id))
            return;
        if (node.is("If"))
            followBranches(node);
        else if (node.is("Loop") || (node.is("Scan") && model().standardOpset(node.graph) > 8))
            followLoop(id, node);
        else
            refuseToFollow(node);
    }

    void expectShared(ValueId condition) const
    {
        if (m_layout.placeOf(condition))
            refuse(
                Tr::tr("Its condition depends on the samples, which may each take another way."));
    }

    void followBranches(const Node &node)
    {
        expectShared(node.input(0));
        for (const GraphId branch : node.subgraphs())
            walk(branch);
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            std::optional<BatchPlace> place;
            for (const GraphId branch : node.subgraphs())
                place = place ? place : m_layout.placeOf(outputOf(branch, i));
            if (!place || !node.output(i))
                continue;
            for (const GraphId branch : node.subgraphs())
                arrangeOutput(branch, i, *place);
            settleAsItWas(node.output(i), *place);
        }
    }

    void followLoop(NodeId id, const Node &node)
    {
        const LoopPorts ports(node);
        for (size_t i = 0; i < ports.firstInput; ++i)
            expectShared(node.input(i));
        if (scansOnlySamples(node, ports))
            return passScanOfSamples(node);
        enterScannedInputs(id, ports);
        const std::map<size_t, BatchPlace> carried = enterCarriedValues(id, ports);
        walk(ports.body);
        if (node.is("Loop"))
            expectShared(outputOf(ports.body, 0));
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            if (carried.contains(i))
                arrangeOutput(ports.body, ports.firstOutput + i, carried.at(i));
            const ValueId result = outputOf(ports.body, ports.firstOutput + i);
            auto place = m_layout.placeOf(result);
            if (!place || !node.output(i))
                continue;
            if (i >= ports.carriedCount && place->wasScalar)
                refuseToFollow(node);
            if (i >= ports.carriedCount
                && scanAxisOf(node, "scan_output_axes", i - ports.carriedCount,
                              m_layout.oldShape(result).size() + 1)
                       <= place->axis)
                ++place->axis;
            settleAsItWas(node.output(i), *place);
        }
    }

    size_t scannedAxis(const Node &scan, const LoopPorts &ports, size_t input) const
    {
        return scanAxisOf(scan, "scan_input_axes", input - ports.carriedCount,
                          m_layout.oldShape(scan.input(input)).size());
    }

    /// Each turn takes one sample and knows nothing of the others.
    bool scansOnlySamples(const Node &node, const LoopPorts &ports) const
    {
        if (!node.is("Scan") || ports.carriedCount > 0)
            return false;
        for (size_t i = 0; i < node.inputs.size(); ++i) {
            const auto place = m_layout.placeOf(node.input(i));
            if (!place || place->axis != scannedAxis(node, ports, i) || place->outer != 1)
                return false;
        }
        const auto runsBackwards = [&](const char *directions) {
            return std::ranges::count(node.attributeOr(directions, Ints()), 1) > 0;
        };
        const auto readsSamples = [&](NodeId inner) {
            return std::ranges::any_of(valuesRead(model(), inner), [&](ValueId read) {
                return m_layout.placeOf(read).has_value();
            });
        };
        return !runsBackwards("scan_input_directions") && !runsBackwards("scan_output_directions")
               && std::ranges::none_of(model().nodes(ports.body), readsSamples);
    }

    void passScanOfSamples(const Node &node)
    {
        BatchPlace place = *m_layout.placeOf(node.input(0));
        for (size_t i = 0; i < node.outputs.size(); ++i) {
            if (!node.output(i))
                continue;
            place.axis =
                scanAxisOf(node, "scan_output_axes", i, m_layout.oldShape(node.output(i)).size());
            settleAsItWas(node.output(i), place);
        }
    }

    void enterScannedInputs(NodeId id, const LoopPorts &ports)
    {
        const Node node = model().node(id);
        for (size_t i = ports.firstInput + ports.carriedCount; i < node.inputs.size(); ++i) {
            auto place = m_layout.placeOf(node.input(i));
            if (!place)
                continue;
            const size_t axis = scannedAxis(node, ports, i);
            if (axis == place->axis) {
                place = placeBesideScannedAxis(node, ports, i);
                Builder b(m_rewriter, id);
                m_rewriter.edit().setInput(id, i, m_layout.arranged(b, node.input(i), *place));
            }
            place->axis -= axis < place->axis ? 1 : 0;
            settleAsItWas(model().graph(ports.body).inputs.at(i).value, *place);
        }
    }

    BatchPlace placeBesideScannedAxis(const Node &scan, const LoopPorts &ports, size_t input) const
    {
        const BatchPlace place = *m_layout.placeOf(scan.input(input));
        if (ports.carriedCount > 0 && (place.isCertain || !m_layout.canMove()))
            refuseAsMixing(scan);
        const Shape old = m_layout.oldShape(scan.input(input));
        if (!m_layout.canMove() || old.size() < 2)
            refuseToFollow(scan);
        const size_t other = place.axis == 0 ? 1 : 0;
        return {other, old[other]};
    }

    /// A value that starts out shared, such as a state of zeros, may take up samples on the way.
    std::set<size_t> carriersIn(const Node &loop, const LoopPorts &ports) const
    {
        std::set<ValueId> reached;
        const auto holdsSamples = [&](ValueId id) {
            return reached.contains(id) || m_layout.placeOf(id);
        };
        std::set<size_t> carriers;
        for (size_t known = SIZE_MAX; std::exchange(known, reached.size()) != reached.size();) {
            for (const NodeId id : model().nodes(ports.body)) {
                const Node &node = model().node(id);
                if (readsElementsOf(node, 0)
                    && std::ranges::any_of(valuesRead(model(), id), holdsSamples))
                    reached.insert(node.outputs.begin(), node.outputs.end());
            }
            for (size_t i = 0; i < ports.carriedCount; ++i) {
                if (holdsSamples(loop.input(ports.firstInput + i))
                    || holdsSamples(outputOf(ports.body, ports.firstOutput + i))) {
                    carriers.insert(i);
                    reached.insert(model().graph(ports.body).inputs.at(ports.firstInput + i).value);
                }
            }
        }
        return carriers;
    }

    std::map<size_t, BatchPlace> enterCarriedValues(NodeId id, const LoopPorts &ports)
    {
        std::map<size_t, BatchPlace> places;
        for (const size_t i : carriersIn(model().node(id), ports)) {
            const ValueId start = model().node(id).input(ports.firstInput + i);
            const auto own = m_layout.placeOf(start);
            places[i] = own ? *own : plainPlaceIn(m_layout.oldShape(start));
            Builder b(m_rewriter, id);
            if (!own)
                m_rewriter.edit().setInput(id, ports.firstInput + i,
                                           m_layout.arranged(b, start, places[i]));
            settleAsItWas(model().graph(ports.body).inputs.at(ports.firstInput + i).value,
                          places[i]);
        }
        return places;
    }

    void settleAsItWas(ValueId id, const BatchPlace &place)
    {
        m_layout.settle(id, ValueType(m_rewriter.fact(id).type), place);
    }

    /// Where a reader would look for the samples.
    BatchPlace plainPlaceIn(const Shape &old) const
    {
        const auto alone = std::ranges::find(old, Dim(m_layout.oldSize()));
        if (alone != old.end())
            return {size_t(alone - old.begin()), *alone};
        if (!m_layout.canMove())
            refuse(Tr::tr("No axis of [%1] can hold the batch.").arg(display(shapeText(old))));
        return old.empty() ? BatchPlace::inScalar() : BatchPlace{0, old[0]};
    }

    /// In an output of the model, one sample follows the other.
    void deliver(size_t index)
    {
        const GraphId main = model().mainGraph();
        const ValueId output = outputOf(main, index);
        const BatchPlace place = *m_layout.placeOf(output);
        if (place.wasScalar)
            refuse(Tr::tr("The output “%1” is a scalar, so it has no axis for the samples.")
                       .arg(display(model().value(output).name)));
        if (!m_layout.canMove() && place.outer != 1)
            refuse(Tr::tr("The samples would be interleaved in the output “%1”.")
                       .arg(display(model().value(output).name)));
        const auto &shape = m_rewriter.fact(output).type.shape;
        if (m_layout.canMove() && !m_layout.isAlone(place) && shape
            && (place.outer != 1 || isFullyKnown(*shape)))
            arrangeOutput(main, index, plainPlaceIn(m_layout.oldShape(output)));
    }

    void arrangeOutput(GraphId graph, size_t index, const BatchPlace &place)
    {
        const ValueId former = outputOf(graph, index);
        const auto own = m_layout.placeOf(former);
        if (own && own->isAt(place) && own->size == place.size && own->wasScalar == place.wasScalar)
            return;
        if (const Shape old = m_layout.oldShape(former);
            place.wasScalar ? !old.empty()
                            : place.axis >= old.size() || old[place.axis] != place.size)
            refuse(Tr::tr("Its operands have the batch in different places."));
        Transaction &edit = m_rewriter.edit();
        const std::string name = model().value(former).name;
        // A Builder needs a node to put its own in front of.
        const NodeId end = edit.insertNode(graph, {.name = name, .op = "Identity"});
        Builder b(m_rewriter, end);
        const ValueId result = m_layout.arranged(b, former, place);
        edit.removeNode(end);
        const bool isMain = graph == model().mainGraph();
        std::vector<Declaration> outputs = model().graph(graph).outputs;
        for (size_t i = 0; i < outputs.size(); ++i) {
            if (i == index || (isMain && outputs[i].value == former))
                outputs[i].value = result;
        }
        edit.setOutputs(graph, outputs);
        if (isMain && result != former) {
            edit.renameValue(former, edit.uniqueName(name));
            edit.renameValue(result, name);
        }
        m_rewriter.count(followingTheBatch().title);
    }

    BatchLayout &m_layout;
    Rewriter &m_rewriter;
    bool m_hasNamedNode = false;
};

/// The calls of a function may have the batch in different places, and a branch that is never taken
/// has no shapes to go by.
Values bodyInPlace(Builder &b, const Node &node)
{
    if (const GraphId body = b.model().calledFunction(node))
        return spliceFunction(b, b.model(), body, node);
    const auto condition = b.fact(node.input(0)).integers();
    const GraphId branch =
        condition && condition->size() == 1
            ? node.attributeOr(condition->front() != 0 ? "then_branch" : "else_branch", GraphId())
            : GraphId();
    return branch ? spliceSubgraph(b, branch, {}) : Values();
}

Edit withBodiesInPlace(const Model &model)
{
    constexpr int deepest = 32;
    Edit total = Edit::none(model);
    for (int depth = 0; depth < deepest; ++depth) {
        const Model current = total.patch.after;
        Rewriter rewriter(current);
        sortNodes(rewriter);
        for (const NodeId id : current.allNodes()) {
            const Node &node = current.node(id);
            if (rewriter.model().contains(id) && current.root(node.graph) == current.mainGraph()
                && (node.is("If") || current.calledFunction(node)))
                rewriter.apply(id, bodyInPlace, {Phrase::tr("Inline a function or branch")});
        }
        dropAbandoned(rewriter, current);
        if (rewriter.changeCount() == 0)
            break;
        total.append(std::move(rewriter).commit({}));
    }
    return total;
}

} // namespace

Model withBatchOf(const Model &model, const BatchAxes &axes, const Dim &size)
{
    Transaction edit(model);
    edit.retype(model.mainGraph(), [&](ValueId id, ValueType &type) {
        if (axes.contains(id) && type.shape)
            type.shape->at(axes.at(id)) = size;
    });
    return std::move(edit).commit({}).after;
}

Result<Edit> freeBatch(const Model &model, const BatchAxes &axes, int64_t oldSize, const Dim &name)
{
    Edit total = withBodiesInPlace(withBatchOf(model, axes, oldSize));
    const Model fixed = total.patch.after;
    Rewriter rewriter(withBatchOf(fixed, axes, name), inferFacts(fixed));
    // The original has a fixed batch, so an empty one has no result to keep.
    BatchLayout layout(rewriter, Dim::symbol(name.name(), 1), oldSize, *axes.begin());
    for (const auto &[input, axis] : axes)
        layout.settle(input, ValueType(rewriter.fact(input).type), {axis, oldSize, 1, true});
    try {
        BatchFollower(layout).run();
    } catch (const Refusal &refusal) {
        return failure(refusal.error);
    }
    const Phrase label = Phrase::tr("Make the batch dynamic");
    return commitShapes(std::move(rewriter), fixed, label, false).map([&](const Edit &followed) {
        total.append(followed);
        total.patch = {label.text(), model, followed.patch.after};
        total.changesBatch = true;
        return total;
    });
}

} // namespace opmend
