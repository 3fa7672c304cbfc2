#include "merging.h"

#include "graphcopy.h"

#include "core/adapting/insertion.h"
#include "core/adapting/ownproof.h"
#include "core/adapting/reference.h"
#include "core/analysis/declaredshapes.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/queries.h"
#include "core/rewrite/engine/tidying.h"
#include "core/rewrite/opset/modelconversion.h"

#include <algorithm>

namespace opmend {

namespace {

using ValueMap = std::map<ValueId, ValueId>;

int64_t mainOpsetOf(const Model &model)
{
    return model.standardOpset(model.mainGraph());
}

/// At the newer of their opsets or, if one cannot go there, at the older.
std::pair<Model, Model> atOneOpset(const Model &first, const Model &second)
{
    const auto [older, newer] = std::minmax({mainOpsetOf(first), mainOpsetOf(second)});
    const auto bothAt = [&](int64_t opset) {
        const auto converted = [&](const Model &model) {
            const bool stays = mainOpsetOf(model) == opset || mainOpsetOf(model) == 0;
            return stays ? model : orRefuse(convertOpset(model, opset)).patch.after;
        };
        return unlessRefused([&] { return std::pair(converted(first), converted(second)); });
    };
    const auto raised = bothAt(newer);
    const auto lowered = raised ? raised : bothAt(older);
    if (!lowered)
        refuse(Tr::tr("The models have the opsets %1 and %2, and neither can be converted. %3")
                   .arg(QString::number(mainOpsetOf(first)), QString::number(mainOpsetOf(second)),
                        raised.error().message));
    return *lowered;
}

/// Before IR 4 every initializer is listed as an input, which later versions read as a default.
Model withPlainConstants(const Model &model)
{
    if (model.header().irVersion >= 4)
        return model;
    Rewriter rewriter(model);
    freezeInitializers(rewriter);
    return std::move(rewriter).commit({}).patch.after;
}

void mergeHeaders(ModelHeader &header, const ModelHeader &other)
{
    header.irVersion = std::max({header.irVersion, other.irVersion, int64_t(4)});
    for (const OpsetImport &import : other.opsets) {
        const std::optional<int64_t> own = importedVersion(header.opsets, import.domain);
        if (!own)
            header.opsets.push_back(import);
        else if (*own != import.version)
            refuse(Tr::tr("The models import the domain “%1” in the versions %2 and %3.")
                       .arg(display(import.domain), QString::number(*own),
                            QString::number(import.version)));
    }
    for (const KeyValue &entry : other.metadata) {
        if (std::ranges::count(header.metadata, entry.key, &KeyValue::key) == 0)
            header.metadata.push_back(entry);
    }
}

/// What each of the second model's dimensions is in the whole. One that only shares its name with
/// one of the first's gets another.
std::map<std::string, Dim> dimensionsInWhole(const Model &first, const Model &second,
                                             const Connections &connections)
{
    const Analysis analysis = inferFacts(first);
    const std::vector<std::string> taken = dynamicDimensions(first);
    std::map<std::string, Dim> dims;
    for (const DynamicAxis &axis : dynamicAxes(second)) {
        const auto connection = std::ranges::find(connections, axis.input, &Connection::to);
        const Shape shape = connection == connections.end()
                                ? Shape()
                                : analysis.shownType(connection->from).shape.value_or(Shape());
        if (axis.axis < shape.size() && (shape[axis.axis].number() || isSymbol(shape[axis.axis])))
            dims[axis.name] = shape[axis.axis];
        else if (std::ranges::count(taken, axis.name) > 0)
            dims.try_emplace(axis.name, Dim::symbol(axis.name + "_2"));
    }
    return dims;
}

Declaration declaredInWhole(Declaration declaration, const ValueMap &values,
                            const std::map<std::string, Dim> &dims)
{
    declaration.value = values.at(declaration.value);
    for (size_t i = 0; declaration.type.shape && i < declaration.type.shape->size(); ++i) {
        Dim &dim = (*declaration.type.shape)[i];
        if (const auto found = dims.find(dim.name()); !dim.number() && found != dims.end()) {
            dim = found->second;
            declaration.storedType.reset();
        }
    }
    return declaration;
}

/// The second model's inputs and outputs keep their names, unless the first's have them.
QStringList joinInterfaces(Transaction &edit, const Model &first, const Model &second,
                           const Connections &connections, const ValueMap &values)
{
    const Model &whole = edit.model();
    const GraphId graph = whole.mainGraph();
    std::vector<Declaration> inputs = whole.graph(graph).inputs;
    std::vector<Declaration> outputs = whole.graph(graph).outputs;
    std::erase_if(outputs, [&](const Declaration &output) {
        return std::ranges::count(connections, output.value, &Connection::from) > 0;
    });
    const std::map<std::string, Dim> dims = dimensionsInWhole(first, second, connections);
    QStringList notes;
    const auto declare = [&](std::vector<Declaration> &side, const Declaration &own) {
        const std::string &name = second.value(own.value).name;
        const auto hasName = [&](const Declaration &each) {
            return whole.value(each.value).name == name;
        };
        const ValueId id = values.at(own.value);
        if (std::ranges::none_of(inputs, hasName) && std::ranges::none_of(outputs, hasName)
            && !whole.value(id).isInput)
            claimName(edit, id, name);
        if (whole.value(id).name != name)
            notes += Tr::tr("The second model's “%1” is now “%2”.")
                         .arg(display(name), display(whole.value(id).name));
        side.push_back(declaredInWhole(own, values, dims));
    };
    for (const Declaration &input : second.graph(second.mainGraph()).inputs) {
        if (std::ranges::count(connections, input.value, &Connection::to) == 0)
            declare(inputs, input);
    }
    for (const Declaration &output : second.graph(second.mainGraph()).outputs)
        declare(outputs, output);
    edit.setInputs(graph, inputs);
    edit.setOutputs(graph, outputs);
    return notes;
}

/// A model as it came, with the names that its inputs and outputs have in the whole.
Model withNamesOf(const Model &whole, const Model &part, const ValueMap &values)
{
    Transaction edit(part);
    std::map<ValueId, ValueId> takers;
    for (const auto side : {&Graph::inputs, &Graph::outputs}) {
        for (const Declaration &each : part.graph(part.mainGraph()).*side) {
            const auto mapped = values.find(each.value);
            const ValueId id = mapped == values.end() ? each.value : mapped->second;
            if (part.value(each.value).initializer || !whole.contains(id))
                continue;
            // One tensor can feed several inputs, of which only one can have its name.
            if (const ValueId first = takers.try_emplace(id, each.value).first->second;
                first == each.value) {
                claimName(edit, each.value, whole.value(id).name);
            } else if (side == &Graph::inputs) {
                edit.removeInput(each.value);
                edit.insertNode(part.mainGraph(),
                                {.op = "Identity", .inputs = {first}, .outputs = {each.value}},
                                edit.model().graph(part.mainGraph()).first);
            }
        }
    }
    return std::move(edit).commit({}).after;
}

void refuseNewFaults(const Model &whole, const Analysis &analysis, const Model &first,
                     const Model &second)
{
    const auto isInvalid = [](const Finding &each) { return each.verdict == Verdict::Invalid; };
    const auto fault = std::ranges::find_if(analysis.findings, isInvalid);
    if (fault != analysis.findings.end() && fault->node
        && std::ranges::none_of(inferFacts(first).findings, isInvalid)
        && std::ranges::none_of(inferFacts(second).findings, isInvalid))
        refuse(Tr::tr("That does not fit %1. %2")
                   .arg(nodeLabel(whole, fault->node), fault->fullMessage()));
}

Edit merged(const Model &first, const Model &second, const Connections &connections,
            const QString &name)
{
    for (const Connection &connection : connections)
        orRefuse(checkConnection(first, second, connection));
    // Functions of one name may differ.
    const Model inlined =
        second.header().functions.empty() ? second : orRefuse(inlineFunctions(second)).patch.after;
    const auto [head, tail] = atOneOpset(withPlainConstants(first), withPlainConstants(inlined));

    Transaction edit(head);
    mergeHeaders(edit.header(), tail.header());
    ValueMap values;
    QStringList links;
    for (const auto &[from, to] : connections) {
        values[to] = from;
        QStringList names{display(first.value(from).name), display(second.value(to).name)};
        names.removeDuplicates();
        links += names.join(" → ");
    }
    copyMainGraph(edit, tail, values);
    const QStringList renamings = joinInterfaces(edit, head, tail, connections, values);
    const Analysis analysis = inferFacts(edit.model());
    refuseNewFaults(edit.model(), analysis, head, tail);
    refreshDeclarations(edit, analysis, true, [&](ValueId id) { return !head.contains(id); });

    Edit result = Edit::single(std::move(edit).commit({}), Phrase::tr("Merge with %1").arg(name));
    result.patch.before = first;
    result.notes += links.isEmpty() ? Tr::tr("The two models stand side by side.")
                                    : Tr::tr("Connected: %1.").arg(shortList(links, 4));
    result.notes += renamings;
    if (mainOpsetOf(first) != mainOpsetOf(second))
        result.notes += Tr::tr("Both are now at opset %1.").arg(mainOpsetOf(result.patch.after));
    const auto proof = [=, head = head, tail = tail](const Model &whole,
                                                     const VerificationOptions &options) {
        Verification chain = verifyParts(
            whole, {withNamesOf(whole, first, {}), withNamesOf(whole, second, values)}, options);
        // A conversion is tried on more kinds of values than the chain.
        for (const auto &[before, after] : {std::pair(first, head), std::pair(second, tail)}) {
            if (mainOpsetOf(before) == mainOpsetOf(after))
                continue;
            const Verification conversion =
                verify(before, after,
                       {.tolerance = options.tolerance, .cancellation = options.cancellation});
            chain = conversion.status == Verification::Status::Failed ? conversion : chain;
        }
        return chain;
    };
    result.ownProof = std::make_shared<OwnProof>(OwnProof{proof});
    return result;
}

} // namespace

Result<Edit> mergeModels(const Model &first, const Model &second, const Connections &connections,
                         const QString &name)
{
    return unlessRefused([&] { return merged(first, second, connections, name); });
}

} // namespace opmend
