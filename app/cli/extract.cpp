#include "core/analysis/scopes.h"
#include "core/io/files/save.h"
#include "core/partition/parts.h"
#include "options.h"
#include "reports.h"

namespace opmend::cli {
namespace {

/// A node stands for its computed inputs where a part begins, and for its outputs where it ends.
Values namedTensors(const Diagnosis &diagnosis, const QStringList &names, bool begins)
{
    const NameIndex index(diagnosis.model);
    Values values;
    for (const QString &name : names) {
        const Place place = require(index.resolve(name));
        const auto isWanted = [&](ValueId id) {
            return id && std::ranges::count(values, id) == 0
                   && (place.value || !begins
                       || diagnosis.analysis->constness(id) != Constness::Constant);
        };
        for (const ValueId id : place.value ? Values{place.value}
                                : begins    ? diagnosis.model.node(place.node).inputs
                                            : diagnosis.model.node(place.node).outputs) {
            if (isWanted(id))
                values.push_back(id);
        }
    }
    return values;
}

Result<Part> chosenPart(const QCommandLineParser &parser, const Diagnosis &diagnosis)
{
    if (!parser.isSet("scope"))
        return extractBetween(diagnosis, namedTensors(diagnosis, parser.values("from"), true),
                              namedTensors(diagnosis, parser.values("to"), false));
    const std::set<NodeId> nodes = nodesUnder(diagnosis.model, diagnosis.model.mainGraph(),
                                              parser.value("scope").toStdString());
    return nodes.empty()
               ? failure(Tr::tr("No node's name lies under “%1”.").arg(parser.value("scope")))
               : extractNodes(diagnosis, nodes);
}

Outcome extract(const QCommandLineParser &parser)
{
    const QString path = requiredValue(parser, "o");
    if (parser.isSet("scope") == parser.isSet("to")
        || (parser.isSet("scope") && parser.isSet("from")))
        throw Stop{Tr::tr("Give either --scope, or --to with an optional --from.")};
    const Diagnosis diagnosis = diagnose(loadOperand(parser), {});
    const Part part = require(chosenPart(parser, diagnosis));
    const InputOptions inputs = chosenInputs(parser, {diagnosis.model});
    Outcome outcome =
        verified(parser, [&] { return verifyParts(diagnosis.model, {part.model}, {inputs}); });
    if (outcome.status == Done) {
        std::ranges::for_each(require(saveModel(part.model, path)), printNotice);
        outcome.text += Tr::tr("Wrote %1.").arg(path);
        outcome.json["output"] = path;
    }
    return outcome;
}

} // namespace

Subcommand extractSubcommand()
{
    const QList<QCommandLineOption> options{
        {"scope", Tr::tr("Take the nodes whose names lie under this one."), "NAME"},
        {"from", Tr::tr("Begin at these tensors or nodes; by default at the inputs."), "NAME..."},
        {"to", Tr::tr("End at these tensors or nodes."), "NAME..."}};
    return {Tr::tr("Save a piece of a model as a model that runs alone."),
            {"MODEL"},
            options + rewritingOptions(),
            extract};
}

} // namespace opmend::cli
