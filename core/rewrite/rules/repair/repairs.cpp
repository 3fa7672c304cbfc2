#include "core/analysis/declaredshapes.h"
#include "core/io/files/save.h"
#include "core/model/queries.h"
#include "core/ops/nodeform.h"
#include "core/ops/operators.h"
#include "core/rewrite/engine/builder.h"
#include "core/rewrite/families.h"
#include "core/rewrite/opset/nodeconversion.h"
#include "embedding.h"

namespace opmend {
namespace {

/// Makes a Rewrite of a function that edits the model and counts what it did.
Rewrite repair(const char *id, const QString &title, const Codes &codes,
               void (*change)(Rewriter &, const Diagnosis &))
{
    return {.id = id,
            .title = title,
            .repairs = codes,
            .onModel = [change](const Diagnosis &diagnosis, const auto &) -> Result<Edit> {
                Rewriter rewriter(diagnosis.model, *diagnosis.analysis);
                try {
                    change(rewriter, diagnosis);
                } catch (const Refusal &refusal) {
                    return failure(refusal.error);
                }
                return std::move(rewriter).commit({});
            }};
}

template<typename Action>
void forEachFinding(const Diagnosis &diagnosis, const Codes &codes, const Action &action)
{
    for (const Finding &finding : diagnosis.analysis->findings) {
        if (finding.code.isAmong(codes))
            action(finding);
    }
}

void refreshTypes(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    const Model &model = diagnosis.model;
    const std::vector<std::string> taken = dynamicDimensions(model);
    rewriter.edit().retype(model.mainGraph(), [&](ValueId id, ValueType &type) {
        if (const TensorPtr &stored = model.value(id).initializer;
            stored && model.value(id).isInput && !type.isComplete())
            type = stored->type();
        for (size_t axis = 0; model.value(id).isInput && type.shape && axis < type.shape->size();
             ++axis) {
            const bool isOnlyBatch = axis == 0 && requiredInputs(model).size() == 1
                                     && std::ranges::count(taken, "batch") == 0;
            if ((*type.shape)[axis].number().value_or(0) < 0)
                (*type.shape)[axis] = Dim::symbol(
                    isOnlyBatch ? "batch" : model.value(id).name + "_dim" + std::to_string(axis));
        }
    });
    refreshDeclarations(rewriter.edit(), inferFacts(rewriter.model()), true);
    forEachFinding(
        diagnosis,
        {Code::DimNegative, Code::ShapeStale, Code::TypeStale, Code::TypeMissing,
         Code::RankMissing},
        [&](const Finding &) { rewriter.count(Tr::tr("Correct a stored type or shape")); });
}

void makeNamesUnique(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    Transaction &edit = rewriter.edit();
    const Model &model = diagnosis.model;
    forEachFinding(
        diagnosis, {Code::NameRepeated, Code::NodeNameRepeated, Code::NameMissing},
        [&](const Finding &finding) {
            if (finding.code == Code::NodeNameRepeated) {
                edit.renameNode(finding.node, edit.uniqueName(model.node(finding.node).name));
            } else if (finding.value) {
                // The name of a graph output is part of the interface, so its namesakes give way.
                const std::string &name = model.value(finding.value).name;
                const bool isOutput =
                    std::ranges::count(model.value(finding.value).outputOf, model.mainGraph()) > 0;
                for (const ValueId id :
                     isOutput ? NameIndex(model).values(display(name)) : Values{finding.value}) {
                    if (!isOutput || id != finding.value)
                        edit.renameValue(id, edit.uniqueName(name.empty() ? "tensor" : name));
                }
            }
            for (const GraphId graph :
                 finding.code == Code::NameMissing ? model.allGraphs() : std::vector<GraphId>())
                edit.renameGraph(graph, model.graph(graph).name.empty() ? "graph"
                                                                        : model.graph(graph).name);
            std::set<std::string> keys;
            std::erase_if(edit.header().metadata, [&](const KeyValue &entry) {
                return !keys.insert(entry.key + '\0' + entry.value).second;
            });
            rewriter.count(Tr::tr("Give a unique name"));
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
        rewriter.count(Tr::tr("Import a domain"));
    });
}

void correctIrVersion(Rewriter &rewriter, const Diagnosis &diagnosis)
{
    if (diagnosis.model.header().irVersion > newestIrVersion())
        refuse(Tr::tr("The file is newer than Opmend; use “edit --ir” to lower it on purpose."));
    forEachFinding(diagnosis, {Code::IrVersion}, [&](const Finding &) {
        if (rewriter.changeCount() > 0)
            return;
        freezeInitializers(rewriter);
        rewriter.edit().header().irVersion = diagnosis.model.header().functions.empty() ? 7 : 8;
        rewriter.count(Tr::tr("State a fitting IR version"));
    });
}

/// A node that is written in the form of another opset than the one imported.
Values inImportedForm(Builder &b, const Node &node)
{
    std::set<const OperatorInfo *> tried{operatorInfo(node.op, node.domain, b.opset())};
    for (int64_t distance = 1; distance < 30 && !fitsSchema(node, b.opset()); ++distance) {
        for (const int64_t opset : {b.opset() + distance, b.opset() - distance}) {
            if (opset >= 1 && opset <= newestOpset("")
                && tried.insert(operatorInfo(node.op, node.domain, opset)).second
                && fitsSchema(node, opset))
                return placeConverted(b, node, opset);
        }
    }
    return {};
}

Values withdrawnOperator(Builder &b, const Node &node)
{
    const OperatorInfo *info = operatorInfo(node.op, node.domain, b.opset());
    return info->isRemoved && !node.is("GroupNormalization")
               ? placeConverted(b, node, info->since - 1)
               : inImportedForm(b, node);
}

} // namespace

void freezeInitializers(Rewriter &rewriter)
{
    const Model before = rewriter.model();
    int count = 0;
    for (const ValueId id : before.graph(before.mainGraph()).initializers) {
        if (before.value(id).isInput) {
            rewriter.edit().removeInput(id);
            ++count;
        }
    }
    if (before.header().irVersion < 4 && count > 0) {
        rewriter.edit().header().irVersion = 4;
        rewriter.note(Tr::tr(
            "The IR version was raised to 4, the first in which initializers need not be inputs."));
    }
    if (count > 0)
        rewriter.note(
            Tr::tr("%n initializer(s) listed as input can no longer be replaced by a caller.",
                   nullptr, count));
    rewriter.count(Tr::tr("Remove an initializer from the inputs"), count);
}

void sortNodes(Rewriter &rewriter)
{
    for (const GraphId graph : rewriter.model().allGraphs()) {
        const RunningOrder order = runningOrder(rewriter.model(), graph);
        for (const NodeId id : order.early.empty() ? std::vector<NodeId>() : order.nodes)
            rewriter.edit().moveToEnd(id);
        rewriter.count(Tr::tr("Sort the nodes"), !order.early.empty());
    }
}

void addRepairs(Rewrites &rewrites)
{
    rewrites.push_back(repair("sort-nodes", Tr::tr("Sort the nodes"), {Code::NodeOrder},
                              [](Rewriter &rewriter, const Diagnosis &) { sortNodes(rewriter); }));
    rewrites.push_back(
        repair("freeze-initializers", Tr::tr("Remove initializers from the inputs"),
               {Code::InitializerAsInput},
               [](Rewriter &rewriter, const Diagnosis &) { freezeInitializers(rewriter); }));
    rewrites.push_back(repair("refresh-shapes", Tr::tr("Correct the stored shapes"),
                              {Code::DimNegative, Code::ShapeStale, Code::TypeStale,
                               Code::TypeMissing, Code::RankMissing},
                              refreshTypes));
    rewrites.push_back(repair("unique-names", Tr::tr("Make names unique"),
                              {Code::NameRepeated, Code::NodeNameRepeated, Code::NameMissing},
                              makeNamesUnique));
    rewrites.push_back(
        repair("add-imports", Tr::tr("Import the domain"), {Code::ImportMissing}, addImports));
    rewrites.push_back(repair("correct-ir", Tr::tr("Correct the IR version"), {Code::IrVersion},
                              correctIrVersion));
    rewrites.push_back(repair("embed-data", Tr::tr("Embed the external data"), {Code::ExternalData},
                              [](Rewriter &rewriter, const Diagnosis &) { embedData(rewriter); }));
    rewrites.push_back({"match-opset",
                        Tr::tr("Write it as this opset has it"),
                        {Code::InputMissing, Code::InputCount, Code::AttributeUnknown,
                         Code::AttributeMissing, Code::OperatorDeprecated},
                        Exactness::Exact,
                        [](const Model &, const Node &node) {
                            return isStandardDomain(node.domain) && operatorInfo(node.op, "", 1)
                                   && node.subgraphs().empty();
                        },
                        withdrawnOperator});
}

} // namespace opmend
