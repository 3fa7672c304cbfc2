#include "modelconversion.h"

#include "core/io/codec/newerfields.h"
#include "core/model/queries.h"
#include "core/ops/irversions.h"
#include "core/ops/operators.h"
#include "core/rewrite/engine/tidying.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "nodeconversion.h"

namespace opmend {
namespace {

/// The oldest that has the model's imports and all that it holds.
int64_t oldestFittingIrVersion(const Rewriter &rewriter)
{
    const Model &model = rewriter.model();
    const auto typeOf = [&](ValueId id) { return rewriter.fact(id).type; };
    // Before IR 4, initializers would have to become inputs.
    int64_t version = std::max(
        {int64_t(4), irVersionFor(model.header().opsets), irVersionForContent(model, typeOf)});
    const auto losesMetadata = [&] {
        Transaction trial(model);
        return dropFieldsNewerThan(trial, version);
    };
    while (version < model.header().irVersion && losesMetadata())
        ++version;
    return version;
}

/// A node that holds subgraphs cannot be built anew, so only its attributes can change.
Attempt convertInPlace(Rewriter &rewriter, NodeId id, int64_t from, int64_t to)
{
    Node node = rewriter.model().node(id);
    const auto adapt = [&](Builder &b, const Node &) {
        applyChanges(b, node, from, to);
        if (!keepsMeaning(rewriter, node, from, to))
            refuse(Tr::tr("Its form differs between the two opsets."));
        return Values();
    };
    if (Attempt attempt = rewriter.dryRun(id, adapt); attempt.hasFailed())
        return attempt;
    rewriter.edit().updateNode(id, node);
    return {Attempt::Status::Applied};
}

Result<Edit> afterInlining(const Model &model,
                           const std::function<Result<Edit>(const Model &)> &then)
{
    return inlineFunctions(model).and_then([&](Edit &&inlined) {
        return then(inlined.patch.after).map([&](const Edit &rest) {
            inlined.append(rest);
            inlined.patch.label = rest.patch.label;
            return inlined;
        });
    });
}

Result<Edit> convertNodes(const Model &model, int64_t opset)
{
    const Phrase label = Phrase::tr("Convert to opset %1").arg(opset);
    Rewriter rewriter(model);
    if (model.header().irVersion < 4 && opset >= 9)
        freezeInitializers(rewriter);
    if (opset > model.standardOpset(model.mainGraph()))
        rewriter.edit().header().irVersion =
            std::max(model.header().irVersion, irVersionFor(Opsets{{"", opset}}));
    std::vector<GraphId> roots = model.header().functions;
    roots.push_back(model.mainGraph());
    for (const GraphId root : roots) {
        Opsets imports = model.opsets(root);
        for (OpsetImport &each : imports)
            each.version = isStandardDomain(each.domain) ? opset : each.version;
        rewriter.edit().setImports(root, imports);
    }
    for (const NodeId id : model.allNodes()) {
        const Node &node = model.node(id);
        const OperatorInfo *info =
            operatorInfo(node.op, node.domain, model.standardOpset(node.graph));
        const int64_t from =
            std::max<int64_t>(model.standardOpset(node.graph), info ? info->since : 0);
        if (!info || !rewriter.model().contains(id)
            || keepsMeaning(rewriter, rewriter.model().node(id), from, opset))
            continue;
        const auto convert = [&](Builder &b, const Node &each) {
            if (!std::ranges::all_of(each.attributes, &std::string::empty, &Attribute::reference))
                refuse(Tr::tr("Its form differs between the two opsets."));
            return placeConverted(b, each, from);
        };
        const Attempt converted = node.subgraphs().empty()
                                      ? rewriter.apply(id, ForAnyVersion{convert}, {label})
                                      : convertInPlace(rewriter, id, from, opset);
        if (!converted.hasApplied())
            return failure(
                Tr::tr("%1 cannot be converted to opset %2. %3")
                    .arg(nodeLabel(model, id), QString::number(opset), converted.error.message));
    }
    // Types behind a new subgraph are known only now.
    for (const Finding &finding : inferFacts(rewriter.model()).findings) {
        if (finding.verdict == Verdict::Invalid && !model.contains(finding.node))
            return failure(Tr::tr("%1 cannot be converted to opset %2. %3")
                               .arg(nodeLabel(rewriter.model(), finding.node),
                                    QString::number(opset), finding.fullMessage()));
    }
    if (const int64_t stated = model.header().irVersion;
        opset < model.standardOpset(model.mainGraph()) && stated > 4 && stated <= newestIrVersion())
        rewriter.edit().header().irVersion = std::min(stated, oldestFittingIrVersion(rewriter));
    rewriter.count(label, rewriter.changeCount() == 0);
    return std::move(rewriter).commit(label.text());
}

} // namespace

Result<Edit> inlineFunctions(const Model &model)
{
    constexpr int mostCallDepth = 100;
    Edit total = Edit::none(model);
    for (int depth = 0; depth < mostCallDepth; ++depth) {
        const Model current = total.patch.after;
        Rewriter rewriter(current);
        for (const NodeId id : current.allNodes()) {
            if (!current.calledFunction(current.node(id))
                || current.root(current.node(id).graph) != current.mainGraph()
                || !rewriter.model().contains(id))
                continue;
            if (const Attempt inlined =
                    rewriter.apply(id, decompose, {Phrase::tr("Inline a function")});
                !inlined.hasApplied())
                return failure(Tr::tr("%1 cannot be inlined. %2")
                                   .arg(nodeLabel(current, id), inlined.error.message));
        }
        const bool isFinished = rewriter.changeCount() == 0;
        if (isFinished) {
            for (const GraphId body : current.header().functions)
                rewriter.edit().removeFunction(body);
            rewriter.count(Phrase::tr("Remove a function"), int(current.header().functions.size()));
        }
        dropAbandoned(rewriter, isFinished ? model : current);
        total.append(std::move(rewriter).commit({}));
        if (isFinished)
            return total;
    }
    return failure(
        Tr::tr("A function calls itself, or calls go more than %1 deep.").arg(mostCallDepth));
}

Result<Edit> convertOpset(const Model &model, int64_t opset)
{
    const int64_t current = model.standardOpset(model.mainGraph());
    if (opset < oldestConvertibleOpset || opset > newestOpset(""))
        return failure(Tr::tr("Opsets from %1 to %2 can be written, not %3.")
                           .arg(oldestConvertibleOpset)
                           .arg(*newestOpset(""))
                           .arg(opset));
    if (current < 1 || current > newestOpset(""))
        return failure(Tr::tr("The model imports no standard opset that Opmend knows."));
    if (current == opset)
        return Edit::none(model);
    Result<Edit> edit = convertNodes(model, opset);
    if (edit || model.header().functions.empty())
        return edit;
    return afterInlining(model, [&](const Model &flat) { return convertNodes(flat, opset); });
}

Result<Edit> convertIrVersion(const Model &model, int64_t version)
{
    if (version < 3 || version > newestIrVersion())
        return failure(Tr::tr("IR versions from 3 to %1 can be written, not %2.")
                           .arg(newestIrVersion())
                           .arg(version));
    const auto needsNewer = [&](GraphId body) {
        return version < irVersionForFunction(model.graph(body));
    };
    if (std::ranges::any_of(model.header().functions, needsNewer))
        return afterInlining(model,
                             [&](const Model &flat) { return convertIrVersion(flat, version); });

    Rewriter rewriter(model);
    for (const ValueId id : model.allValues()) {
        const ValueType &type = rewriter.fact(id).type;
        const TensorPtr &stored = model.value(id).initializer;
        if (irVersionFor(type) > version || (stored && stored->isSparse() && version < 6))
            return failure(Tr::tr("“%1” is %2, which IR version %3 does not have.")
                               .arg(display(model.value(id).name), display(type.text()))
                               .arg(version));
        if (version < 4 && stored && !model.value(id).isInput
            && model.value(id).graph != model.mainGraph())
            return failure(Tr::tr("A subgraph has initializers, which needs IR version 4."));
        if (version < 4 && stored && !model.value(id).isInput)
            rewriter.edit().addInput(model.mainGraph(), {id, stored->type()});
    }
    if (model.header().irVersion < 4 && version >= 4)
        freezeInitializers(rewriter);
    if (dropFieldsNewerThan(rewriter.edit(), version))
        rewriter.note(
            Tr::tr("Metadata that IR version %1 does not have was dropped.").arg(version));
    rewriter.edit().header().irVersion = version;
    const Phrase label = Phrase::tr("Convert to IR version %1").arg(version);
    rewriter.count(label);
    return std::move(rewriter).commit(label.text());
}

} // namespace opmend
