#include "parts.h"

#include "core/model/queries.h"
#include "core/rewrite/engine/tidying.h"
#include "core/rewrite/rules/repair/embedding.h"
#include "sizesathand.h"

namespace opmend {
namespace {

Result<Declaration> declarationOf(const Diagnosis &diagnosis, ValueId id)
{
    const Model &model = diagnosis.model;
    const Graph &main = model.graph(model.mainGraph());
    const Value &value = model.value(id);
    if (value.isInput || !value.outputOf.empty()) {
        for (const auto *side : {&main.inputs, &main.outputs}) {
            if (const auto found = std::ranges::find(*side, id, &Declaration::value);
                found != side->end())
                return *found;
        }
    }
    const ValueType &type = diagnosis.analysis->shownType(id);
    if (!type.isComplete() || (type.isTensor() && !type.shape))
        return failure(
            Tr::tr("The type or rank of “%1” is unknown, so the model cannot be cut there.")
                .arg(display(value.name)));
    return Declaration{id, type};
}

/// Everything that `outputs` need, as far back as `isInput` says.
Result<Part> partComputing(const Diagnosis &diagnosis, const Values &outputs,
                           const std::function<bool(ValueId)> &isInput,
                           bool needsOutputTypes = true)
{
    const Model &model = diagnosis.model;
    const GraphId graph = model.mainGraph();
    std::set<NodeId> kept;
    std::set<ValueId> inputs;
    for (Values open = outputs; !open.empty();) {
        const ValueId id = open.back();
        open.pop_back();
        const Value &value = model.value(id);
        if (value.graph != graph)
            return failure(
                Tr::tr("“%1” lies inside a subgraph or function.").arg(display(value.name)));
        if (!value.initializer && (!value.producer || isInput(id)))
            inputs.insert(id);
        else if (value.producer && kept.insert(value.producer).second)
            std::ranges::copy(valuesRead(model, value.producer), std::back_inserter(open));
    }
    if (kept.empty())
        return failure(Tr::tr("No node lies between those tensors."));

    Rewriter rewriter(model, *diagnosis.analysis);
    Transaction &edit = rewriter.edit();
    edit.clearOutputs(graph);
    for (const NodeId id : model.nodes(graph)) {
        if (!kept.contains(id))
            edit.removeNode(id);
    }
    std::vector<Declaration> defaults = model.graph(graph).inputs;
    std::erase_if(defaults, [&](const Declaration &input) {
        return !model.value(input.value).initializer || !edit.model().value(input.value).isUsed();
    });
    edit.setInputs(graph, defaults);
    for (const ValueId id : inputs) {
        const Result<Declaration> declaration = declarationOf(diagnosis, id);
        if (!declaration)
            return failure(declaration.error());
        if (edit.model().value(id).producer)
            return failure(Tr::tr("“%1” comes from a node that the part needs for another output.")
                               .arg(display(model.value(id).name)));
        edit.addInput(graph, *declaration);
    }
    for (const ValueId id : outputs) {
        const Result<Declaration> declaration = declarationOf(diagnosis, id);
        if (!declaration && needsOutputTypes)
            return failure(declaration.error());
        edit.addOutput(graph,
                       declaration.value_or(Declaration{id, diagnosis.analysis->shownType(id)}));
    }
    edit.removeValueInfo(graph, [&](const Declaration &info) {
        return !edit.model().value(info.value).producer
               || !edit.model().value(info.value).outputOf.empty();
    });
    rewriter.removeUnused(model.initializers(graph));
    dropAbandoned(rewriter, model);
    const Model part = std::move(rewriter).commit({}).patch.after;
    // Self-contained where it fits, since a shared data file would bring all weights along.
    const Result<Edit> embedded = embedData(part);
    return Part{embedded ? embedded->patch.after : part};
}

/// Those that none of these nodes reads.
Values resultsLeaving(const Model &model, const std::set<NodeId> &nodes)
{
    const auto isInside = [&](const Use &use) {
        return nodes.contains(enclosingNode(model, use.node, model.mainGraph()));
    };
    Values results;
    for (const NodeId id : nodes) {
        for (const ValueId output : model.node(id).outputs) {
            if (output && std::ranges::none_of(model.value(output).uses, isInside))
                results.push_back(output);
        }
    }
    return results;
}

} // namespace

QStringList Part::endNodes() const
{
    QStringList names;
    for (const Declaration &output : model.graph(model.mainGraph()).outputs) {
        if (const NodeId producer = model.value(output.value).producer)
            names += display(model.node(producer).name.empty() ? model.value(output.value).name
                                                               : model.node(producer).name);
    }
    names.removeDuplicates();
    return names;
}

Result<> checkCutAt(const Diagnosis &diagnosis, ValueId id)
{
    if (const Result<Declaration> declaration = declarationOf(diagnosis, id); !declaration)
        return failure(declaration.error());
    return {};
}

Result<Part> extractNodes(const Diagnosis &diagnosis, const std::set<NodeId> &nodes)
{
    const Model &model = diagnosis.model;
    const auto isConstant = [&](ValueId id) {
        return diagnosis.analysis->constness(id) == Constness::Constant;
    };
    Values outputs;
    for (const NodeId id : model.nodes(model.mainGraph())) {
        if (!nodes.contains(id))
            continue;
        for (const ValueId output : model.node(id).outputs) {
            const auto isOutside = [&](const Use &use) {
                return !nodes.contains(enclosingNode(model, use.node, model.mainGraph()));
            };
            if (output
                && (!model.value(output).outputOf.empty()
                    || (!isConstant(output)
                        && std::ranges::any_of(model.value(output).uses, isOutside))))
                outputs.push_back(output);
        }
    }
    return partComputing(diagnosis, outputs, [&](ValueId id) {
        return !nodes.contains(model.value(id).producer) && !isConstant(id);
    });
}

Result<Parts> extractChain(const Diagnosis &diagnosis, const std::vector<std::set<NodeId>> &shares)
{
    const Model &model = diagnosis.model;
    std::set<NodeId> shared;
    for (const std::set<NodeId> &nodes : shares)
        shared.insert(nodes.begin(), nodes.end());
    Parts parts(shares.size());
    Diagnosis supplied = diagnosis;
    std::set<ValueId> readLater;
    for (size_t i = shares.size(); i-- > 0;) {
        const PartSupply supply = supplyOf(diagnosis, shares[i], shared);
        Values outputs;
        for (const NodeId id : model.nodes(model.mainGraph())) {
            if (shares[i].contains(id))
                std::ranges::copy_if(
                    model.node(id).outputs, std::back_inserter(outputs), [&](ValueId each) {
                        return each
                               && (readLater.contains(each) || !model.value(each).outputOf.empty());
                    });
        }
        supplied.model = supply.model;
        const Result<Part> part = partComputing(
            supplied, outputs, [&](ValueId id) { return supply.inputs.contains(id); });
        if (!part)
            return failure(part.error());
        parts[i] = *part;
        readLater.insert(supply.inputs.begin(), supply.inputs.end());
    }
    return parts;
}

Result<Part> isolateNodes(const Diagnosis &diagnosis, const std::set<NodeId> &nodes)
{
    const Model &model = diagnosis.model;
    const Values outputs = resultsLeaving(model, nodes);
    const auto isInput = [&](ValueId id) {
        return !nodes.contains(model.value(id).producer)
               && diagnosis.analysis->constness(id) != Constness::Constant
               && declarationOf(diagnosis, id);
    };
    return partComputing(diagnosis, outputs, isInput, false).map([&](const Part &part) {
        if (model.header().irVersion < 4)
            return part;
        Transaction edit(part.model);
        for (const Declaration &input : requiredInputs(part.model)) {
            if (const TensorPtr known = diagnosis.analysis->fact(input.value).tensor()) {
                edit.removeInput(input.value);
                edit.setInitializer(input.value, known);
            }
        }
        return Part{std::move(edit).commit({}).after};
    });
}

Result<Part> nodesInContext(const Diagnosis &diagnosis, const std::set<NodeId> &nodes)
{
    const Model &model = diagnosis.model;
    Values outputs = resultsLeaving(model, nodes);
    std::erase_if(outputs, [&](ValueId id) {
        return !model.value(id).isUsed() && model.node(model.value(id).producer).outputs.size() > 1;
    });
    const auto isInput = [&](ValueId id) {
        return !nodes.contains(model.value(id).producer)
               && diagnosis.analysis->constness(id) == Constness::Data
               && declarationOf(diagnosis, id);
    };
    return partComputing(diagnosis, outputs, isInput, false);
}

Result<Part> extractBetween(const Diagnosis &diagnosis, const Values &from, const Values &to)
{
    Result<Part> part =
        partComputing(diagnosis, to, [&](ValueId id) { return std::ranges::count(from, id) > 0; });
    if (!part)
        return part;
    for (const ValueId id : from) {
        if (!part->model.value(id).isInput)
            return failure(Tr::tr("The outputs do not depend on “%1”.")
                               .arg(display(diagnosis.model.value(id).name)));
    }
    return part;
}

} // namespace opmend
