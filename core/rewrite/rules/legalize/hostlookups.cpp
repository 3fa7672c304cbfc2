#include "hostlookups.h"

#include "core/base/refusal.h"
#include "core/model/queries.h"
#include "core/rewrite/rules/common/packedmatrix.h"

namespace opmend {
namespace {

bool isPackedLookup(const Node &node)
{
    return node.qualifiedOp() == "com.microsoft.GatherBlockQuantized" && node.input(0);
}

/// In floats, so that the host has only to index it.
Result<TensorPtr> tableOf(Rewriter &rewriter, NodeId id)
{
    const Node &node = rewriter.model().node(id);
    if (!isPackedLookup(node))
        return storedTensor(rewriter.model(), node.input(0));
    return unlessRefused(
        [&] { return PackedMatrix::ofLookup(Builder(rewriter, id), node).dequantized(false); });
}

bool isLookupOfInput(const Diagnosis &diagnosis, NodeId id)
{
    const Model &model = diagnosis.model;
    const Node &node = model.node(id);
    const bool hasTable = node.is("Gather") ? storedTensor(model, node.input(0)) != nullptr
                                            : isPackedLookup(node)
                                                  && diagnosis.analysis->constness(node.input(0))
                                                         == Constness::Constant;
    return hasTable && node.graph == model.mainGraph() && node.input(1)
           && model.value(node.input(1)).isInput && !model.value(node.input(1)).initializer
           && node.output(0) && model.value(node.output(0)).outputOf.empty()
           && diagnosis.analysis->type(node.output(0)).shape;
}

Result<Edit> lookUpOnHost(const Diagnosis &diagnosis, const std::vector<NodeId> &nodes)
{
    const Model &model = diagnosis.model;
    Rewriter rewriter(model, *diagnosis.analysis);
    Transaction &edit = rewriter.edit();
    std::map<std::tuple<ValueId, ValueId, int64_t>, ValueId> results;
    std::vector<HostLookup> lookups;
    const std::vector<NodeId> candidates = nodes.empty() ? model.allNodes() : nodes;
    for (const NodeId id : candidates) {
        if (!isLookupOfInput(diagnosis, id))
            continue;
        const Node &node = model.node(id);
        const ValueId result = node.output(0);
        const std::string &table = model.value(node.input(0)).name;
        const std::string &indices = model.value(node.input(1)).name;
        const Result<TensorPtr> entries = tableOf(rewriter, id);
        if (!entries)
            return failure(entries.error());
        edit.removeNode(id);
        if (const auto [entry, isNew] = results.try_emplace(
                {node.input(0), node.input(1), node.integer("axis", 0)}, result);
            !isNew) {
            edit.replaceUses(result, entry->second);
        } else {
            edit.renameValue(result, edit.uniqueName(table + "_of_" + indices));
            edit.removeValueInfo(node.graph,
                                 [&](const Declaration &info) { return info.value == result; });
            edit.addInput(node.graph, {result, diagnosis.analysis->type(result)});
            lookups.push_back({result, *entries, node.integer("axis", 0), indices,
                               diagnosis.analysis->declared.at(node.input(1))});
            rewriter.note(Tr::tr("The interface has changed. Feed “%1” with the entries of the "
                                 "original's “%2” that “%3” picks.")
                              .arg(display(edit.model().value(result).name), display(table),
                                   display(indices)));
        }
        rewriter.removeUnused({node.input(0), node.input(2), node.input(3)});
        if (!edit.model().value(node.input(1)).isUsed())
            edit.removeInput(node.input(1));
        rewriter.count(Phrase::tr("Look it up on the host"));
    }
    Edit finished = std::move(rewriter).commit({});
    finished.hostLookups = std::move(lookups);
    return finished;
}

} // namespace

Model withLookupsInside(const Edit &edit)
{
    Transaction inside(edit.patch.after);
    const Model &model = inside.model();
    const GraphId graph = model.mainGraph();
    for (const HostLookup &lookup : edit.hostLookups) {
        const std::vector<Declaration> inputs = requiredInputs(model);
        const auto existing =
            std::ranges::find(inputs, lookup.indicesName, [&](const Declaration &input) {
                return model.value(input.value).name;
            });
        const ValueId indices =
            existing == inputs.end() ? inside.addValue(graph, lookup.indicesName) : existing->value;
        if (existing == inputs.end())
            inside.addInput(graph, {indices, lookup.indicesType});
        const ValueId table = inside.addValue(graph, inside.uniqueName("table"));
        inside.setInitializer(table, lookup.table);
        inside.removeInput(lookup.result);
        inside.insertNode(graph,
                          {.op = "Gather",
                           .inputs = {table, indices},
                           .outputs = {lookup.result},
                           .attributes = {{"axis", lookup.axis}}},
                          model.graph(graph).first);
    }
    return model;
}

Rewrites hostLookupPasses()
{
    const auto helps = [](const Diagnosis &diagnosis, const Finding &finding) {
        return finding.node && isLookupOfInput(diagnosis, finding.node);
    };
    return {
        Pass{.id = "look-up-on-host",
             .title = Phrase::tr("Look it up on the host"),
             .run = lookUpOnHost,
             .repairs = {Code::InputNotConstant, Code::OperatorUnsupported, Code::FormUnsupported},
             .helps = helps,
             .isLocal = true,
             .changesInterface = true},
    };
}

} // namespace opmend
