#include "modelconversion.h"

#include "core/io/codec/newerfields.h"
#include "core/model/queries.h"
#include "core/ops/operators.h"
#include "core/rewrite/engine/finishing.h"
#include "core/rewrite/families.h"
#include "core/rewrite/rules/decompose/decomposition.h"
#include "nodeconversion.h"

namespace opmend {
namespace {

int64_t irVersionFor(int64_t opset)
{
    constexpr std::array<int64_t, 10> firstOpsets{9, 10, 11, 12, 15, 19, 21, 23, 24, 25};
    return 3 + (std::ranges::upper_bound(firstOpsets, opset) - firstOpsets.begin());
}

int64_t irVersionFor(ElementType type)
{
    constexpr std::array firstTypes{ElementType::Float8E4M3FN, ElementType::UInt4,
                                    ElementType::Float4E2M1, ElementType::Float8E8M0,
                                    ElementType::UInt2};
    const auto newer = std::ranges::upper_bound(firstTypes, type) - firstTypes.begin();
    return newer > 0 ? 8 + newer : type == ElementType::BFloat16 ? 4 : 3;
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
    const QString label = Tr::tr("Convert to opset %1").arg(opset);
    Rewriter rewriter(model);
    if (model.header().irVersion < 4 && opset >= 9)
        freezeInitializers(rewriter);
    if (opset > model.standardOpset(model.mainGraph()))
        rewriter.edit().header().irVersion =
            std::max(model.header().irVersion, irVersionFor(opset));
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
            if (!each.subgraphs().empty()
                || !std::ranges::all_of(each.attributes, &std::string::empty,
                                        &Attribute::reference))
                refuse(Tr::tr("Its form differs between the two opsets."));
            return placeConverted(b, each, from);
        };
        if (const Result<> converted = rewriter.apply(id, convert, label); !converted)
            return failure(
                Tr::tr("%1 cannot be converted to opset %2. %3")
                    .arg(nodeLabel(model, id), QString::number(opset), converted.error().message));
    }
    // Types behind a new subgraph are known only now.
    for (const Finding &finding : inferFacts(rewriter.model()).findings) {
        if (finding.verdict == Verdict::Invalid && !model.contains(finding.node))
            return failure(Tr::tr("%1 cannot be converted to opset %2. %3")
                               .arg(nodeLabel(rewriter.model(), finding.node),
                                    QString::number(opset), finding.fullMessage()));
    }
    rewriter.count(label, rewriter.changeCount() == 0);
    return std::move(rewriter).commit(label);
}

/// The values of a header field that the target's model rules of that code accept, nearest first.
std::vector<int64_t> acceptedValues(const Diagnosis &diagnosis, Code code, int64_t lowest,
                                    int64_t highest, int64_t current,
                                    void (*set)(ModelHeader &, int64_t))
{
    std::vector<int64_t> accepted;
    const auto nothingFolded = diagnosis.model.nodeMap(false);
    for (int64_t value = lowest; diagnosis.criteria.target && value <= highest; ++value) {
        Transaction trial(diagnosis.model);
        set(trial.header(), value);
        const Subject subject{trial.model(), *diagnosis.analysis, nothingFolded};
        const auto isBroken = [&](const TargetRule &rule) {
            return rule.code == code && rule.when.holds(subject)
                   && rule.require.evaluate(subject).truth().is(false);
        };
        if (value != current
            && std::ranges::none_of(diagnosis.criteria.target->modelRules, isBroken))
            accepted.push_back(value);
    }
    std::ranges::stable_sort(accepted, {},
                             [&](int64_t value) { return std::abs(value - current); });
    return accepted;
}

Result<Edit> firstThatWorks(const Diagnosis &diagnosis, const std::vector<int64_t> &candidates,
                            Result<Edit> (*convert)(const Model &, int64_t))
{
    std::optional<Result<Edit>> nearest;
    for (const int64_t candidate : candidates) {
        Result<Edit> edit = convert(diagnosis.model, candidate);
        if (edit)
            return edit;
        nearest = nearest.value_or(edit);
    }
    return nearest.value_or(
        failure(Tr::tr("This rewrite needs a target, which says what it accepts.")));
}

Result<Edit> toTargetIrVersion(const Diagnosis &diagnosis, const std::vector<NodeId> &)
{
    const auto set = [](ModelHeader &header, int64_t value) { header.irVersion = value; };
    return firstThatWorks(diagnosis,
                          acceptedValues(diagnosis, Code::IrUnsupported, 3, newestIrVersion(),
                                         diagnosis.model.header().irVersion, set),
                          convertIrVersion);
}

Result<Edit> toNeededOpset(const Diagnosis &diagnosis, const std::vector<NodeId> &)
{
    const Model &model = diagnosis.model;
    int64_t needed = 0;
    for (const Finding &finding : diagnosis.findings) {
        if (finding.code == Code::OperatorNeedsOpset && finding.source == Finding::Source::Onnx
            && isStandardDomain(model.node(finding.node).domain))
            needed =
                std::max<int64_t>(needed, operatorInfo(model.node(finding.node).op, "", 1)->since);
    }
    return needed == 0 ? Edit::none(model) : convertOpset(model, needed);
}

} // namespace

std::vector<int64_t> acceptedOpsets(const Diagnosis &diagnosis)
{
    const auto set = [](ModelHeader &header, int64_t value) {
        for (OpsetImport &each : header.opsets)
            each.version = isStandardDomain(each.domain) ? value : each.version;
    };
    return acceptedValues(diagnosis, Code::OpsetUnsupported, oldestConvertibleOpset,
                          *newestOpset(""),
                          diagnosis.model.standardOpset(diagnosis.model.mainGraph()), set);
}

Result<Edit> inlineFunctions(const Model &model)
{
    Edit total = Edit::none(model);
    for (int depth = 0; depth < 100; ++depth) {
        const Model current = total.patch.after;
        Rewriter rewriter(current);
        for (const NodeId id : current.allNodes()) {
            if (!current.calledFunction(current.node(id))
                || current.root(current.node(id).graph) != current.mainGraph()
                || !rewriter.model().contains(id))
                continue;
            if (const Result<> inlined = rewriter.apply(id, decompose, Tr::tr("Inline a function"));
                !inlined)
                return failure(Tr::tr("%1 cannot be inlined. %2")
                                   .arg(nodeLabel(current, id), inlined.error().message));
        }
        const bool isFinished = rewriter.changeCount() == 0;
        for (const GraphId body :
             isFinished ? current.header().functions : std::vector<GraphId>()) {
            rewriter.edit().removeFunction(body);
            rewriter.count(Tr::tr("Remove a function"));
        }
        dropAbandoned(rewriter, isFinished ? model : current);
        total.append(std::move(rewriter).commit({}));
        if (isFinished)
            return total;
    }
    return failure(Tr::tr("A function calls itself."));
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
        const FunctionSignature &function = *model.graph(body).function;
        return version < (!function.overload.empty() || !model.graph(body).valueInfo.empty() ? 10
                          : !function.defaults.empty()                                       ? 9
                                                                                             : 8);
    };
    if (std::ranges::any_of(model.header().functions, needsNewer))
        return afterInlining(model,
                             [&](const Model &flat) { return convertIrVersion(flat, version); });

    Rewriter rewriter(model);
    for (const ValueId id : model.allValues()) {
        const ValueType &type = rewriter.fact(id).type;
        const TensorPtr &stored = model.value(id).initializer;
        if (irVersionFor(type.element) > version
            || (type.kind == ValueType::Kind::Optional && version < 8)
            || (stored && stored->isSparse() && version < 6))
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
    const QString label = Tr::tr("Convert to IR version %1").arg(version);
    rewriter.count(label);
    return std::move(rewriter).commit(label);
}

void addVersionChanges(Rewrites &rewrites)
{
    const auto hasTarget = [](const Diagnosis &diagnosis, const Finding &finding) {
        return diagnosis.criteria.target && finding.source == Finding::Source::Target
               && !finding.node;
    };
    rewrites.push_back({.id = "raise-opset",
                        .title = Tr::tr("Use the opset that it needs"),
                        .repairs = {Code::OperatorNeedsOpset},
                        .onModel = toNeededOpset});
    rewrites.push_back({.id = "target-opset",
                        .title = Tr::tr("Convert to the target's opset"),
                        .repairs = {Code::OpsetUnsupported},
                        .onModel =
                            [](const Diagnosis &diagnosis, const auto &) {
                                return firstThatWorks(diagnosis, acceptedOpsets(diagnosis),
                                                      convertOpset);
                            },
                        .helps = hasTarget});
    rewrites.push_back({.id = "target-ir",
                        .title = Tr::tr("Convert to the target's IR version"),
                        .repairs = {Code::IrUnsupported},
                        .onModel = toTargetIrVersion,
                        .helps = hasTarget});
    rewrites.push_back({.id = "inline-functions",
                        .title = Tr::tr("Inline all functions"),
                        .onModel = [](const Diagnosis &diagnosis, const auto &) {
                            return inlineFunctions(diagnosis.model);
                        }});
}

} // namespace opmend
