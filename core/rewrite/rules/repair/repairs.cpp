#include "repairs.h"

#include "core/analysis/declaredshapes.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "core/rewrite/engine/tidying.h"

namespace opmend {
namespace {

template<typename Action>
void forEachFinding(const Diagnosis &diagnosis, const Codes &codes, const Action &action)
{
    for (const Finding &finding : diagnosis.analysis->findings) {
        if (finding.code.isAmong(codes))
            action(finding);
    }
}

const Codes staleDeclarations{Code::DimNegative, Code::ShapeStale, Code::TypeStale,
                              Code::TypeMissing, Code::RankMissing};
const Codes badNames{Code::NameRepeated, Code::NodeNameRepeated, Code::NameMissing};

void refreshTypes(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    const Model &model = diagnosis.model;
    const bool hasOneBatch = requiredInputs(model).size() == 1
                             && std::ranges::count(dynamicDimensions(model), "batch") == 0;
    std::set<ValueId> stale;
    forEachFinding(diagnosis, {Code::ShapeStale, Code::TypeStale}, [&](const Finding &finding) {
        if (finding.verdict == Verdict::Invalid)
            stale.insert(finding.value);
    });
    rewriter.edit().retype(model.mainGraph(), [&](ValueId id, ValueType &type) {
        if (const TensorPtr &stored = model.value(id).initializer;
            stored && model.value(id).isInput && (!type.isComplete() || stale.contains(id)))
            type = stored->type();
        if (!model.value(id).isInput || !type.shape)
            return;
        for (size_t axis = 0; axis < type.shape->size(); ++axis) {
            const bool isOnlyBatch = axis == 0 && hasOneBatch;
            if ((*type.shape)[axis].number().value_or(0) < 0)
                (*type.shape)[axis] = Dim::symbol(
                    isOnlyBatch ? "batch" : model.value(id).name + "_dim" + std::to_string(axis));
        }
    });
    refreshDeclarations(rewriter.edit(), inferFacts(rewriter.model()), true);
    forEachFinding(diagnosis, staleDeclarations, [&](const Finding &) {
        rewriter.count(Phrase::tr("Correct a stored type or shape"));
    });
}

bool concernsListedInitializer(const Diagnosis &diagnosis, const Finding &finding)
{
    return finding.code == Code::InitializerAsInput
           || (finding.value && diagnosis.model.value(finding.value).isInput
               && diagnosis.model.value(finding.value).initializer);
}

/// The name of a graph output is part of the interface, so its namesakes give way.
void makeNameUnique(Transaction &edit, const Model &model, ValueId id)
{
    const std::string &name = model.value(id).name;
    Values renamed{id};
    if (std::ranges::count(model.value(id).outputOf, model.mainGraph()) > 0) {
        renamed = NameIndex(model).values(display(name));
        std::erase(renamed, id);
    }
    for (const ValueId each : renamed)
        edit.renameValue(each, edit.uniqueName(name.empty() ? "tensor" : name));
}

void nameUnnamedGraphs(Transaction &edit, const Model &model)
{
    for (const GraphId graph : model.allGraphs()) {
        if (model.graph(graph).name.empty())
            edit.renameGraph(graph, "graph");
    }
}

void makeNamesUnique(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    Transaction &edit = rewriter.edit();
    const Model &model = diagnosis.model;
    forEachFinding(diagnosis, badNames, [&](const Finding &finding) {
        if (finding.code == Code::NodeNameRepeated)
            edit.renameNode(finding.node, edit.uniqueName(model.node(finding.node).name));
        else if (finding.value)
            makeNameUnique(edit, model, finding.value);
        if (finding.code == Code::NameMissing)
            nameUnnamedGraphs(edit, model);
        rewriter.count(Phrase::tr("Give a unique name"));
    });
    std::set<std::string> entries;
    std::erase_if(edit.header().metadata, [&](const KeyValue &entry) {
        return !entries.insert(entry.key + '\0' + entry.value).second;
    });
}

void addImports(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    forEachFinding(diagnosis, {Code::ImportMissing}, [&](const Finding &finding) {
        if (!finding.node)
            return;
        const Node &node = diagnosis.model.node(finding.node);
        if (isStandardDomain(node.domain))
            refuse(Tr::tr("Which standard opset the model was written for cannot be guessed."));
        const GraphId root = diagnosis.model.root(node.graph);
        Opsets imports = rewriter.model().opsets(root);
        if (importedVersion(imports, node.domain))
            return;
        const OperatorInfo *info = operatorInfo(node.op, node.domain, 1);
        imports.push_back({node.domain, info ? info->since : 1});
        rewriter.edit().setImports(root, imports);
        rewriter.count(Phrase::tr("Import a domain"));
    });
}

void correctIrVersion(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    if (diagnosis.model.header().irVersion > newestIrVersion())
        refuse(Tr::tr("The file is newer than Opmend. Its IR version is lowered only if you "
                      "convert it on purpose."));
    forEachFinding(diagnosis, {Code::IrVersion}, [&](const Finding &) {
        if (rewriter.changeCount() > 0)
            return;
        freezeInitializers(rewriter);
        rewriter.edit().header().irVersion = diagnosis.model.header().functions.empty() ? 7 : 8;
        rewriter.count(Phrase::tr("State a fitting IR version"));
    });
}

} // namespace

Rewrites repairPasses()
{
    return {
        Pass{.id = "sort-nodes",
             .title = Phrase::tr("Sort the nodes"),
             .run =
                 Pass::editing([](Rewriter &rewriter, const Diagnosis &) { sortNodes(rewriter); }),
             .repairs = {Code::NodeOrder}},
        Pass{.id = "freeze-initializers",
             .title = Phrase::tr("Remove initializers from the inputs"),
             .run = Pass::editing(
                 [](Rewriter &rewriter, const Diagnosis &) { freezeInitializers(rewriter); }),
             .repairs = {Code::InitializerAsInput, Code::ShapeStale, Code::TypeStale},
             .helps = concernsListedInitializer},
        Pass{.id = "refresh-shapes",
             .title = Phrase::tr("Correct the stored shapes"),
             .run = Pass::editing(refreshTypes),
             .repairs = staleDeclarations},
        Pass{.id = "unique-names",
             .title = Phrase::tr("Make names unique"),
             .run = Pass::editing(makeNamesUnique),
             .repairs = badNames},
        Pass{.id = "add-imports",
             .title = Phrase::tr("Import the domain"),
             .run = Pass::editing(addImports),
             .repairs = {Code::ImportMissing}},
        Pass{.id = "correct-ir",
             .title = Phrase::tr("Correct the IR version"),
             .run = Pass::editing(correctIrVersion),
             .repairs = {Code::IrVersion}},
    };
}

} // namespace opmend
