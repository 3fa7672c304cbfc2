#include "partcommands.h"

#include "assignments.h"
#include "core/analysis/scopes.h"
#include "core/partition/devicecut.h"
#include "core/partition/splitting.h"

namespace opmend {
namespace {

enum class PartEnd { Beginning, End };

/// A node stands for its computed inputs where a part begins, and for its outputs where it ends.
Values tensorsAt(const Diagnosis &diagnosis, const Place &place, PartEnd end)
{
    if (place.value)
        return {place.value};
    const Node &node = diagnosis.model.node(place.node);
    if (end == PartEnd::End)
        return node.outputs;
    Values inputs = node.inputs;
    std::erase_if(inputs, [&](ValueId id) {
        return diagnosis.analysis->constness(id) == Constness::Constant;
    });
    return inputs;
}

Result<Values> namedTensors(const Diagnosis &diagnosis, const QStringList &names, PartEnd end)
{
    const NameIndex index(diagnosis.model);
    Values values;
    for (const QString &name : names) {
        const Result<Place> place = index.resolve(name);
        if (!place)
            return failure(place.error());
        for (const ValueId id : tensorsAt(diagnosis, *place, end)) {
            if (id && std::ranges::count(values, id) == 0)
                values.push_back(id);
        }
    }
    return values;
}

Result<Part> chosenPart(const Diagnosis &diagnosis, const Command &command)
{
    if (!command.nodes.empty())
        return extractNodes(diagnosis, {command.nodes.begin(), command.nodes.end()});
    if (command.options.contains("scope")) {
        if (command.names.contains("from"))
            return failure(Tr::tr("Give either --scope, or --to with an optional --from."));
        const QString scope = command.options["scope"];
        const std::set<NodeId> nodes =
            nodesUnder(diagnosis.model, diagnosis.model.mainGraph(), scope.toStdString());
        if (nodes.empty())
            return failure(Tr::tr("No node's name lies under “%1”.").arg(scope));
        return extractNodes(diagnosis, nodes);
    }
    const Result<Values> from = namedTensors(diagnosis, command.names["from"], PartEnd::Beginning);
    if (!from)
        return failure(from.error());
    return namedTensors(diagnosis, command.names["to"], PartEnd::End)
        .and_then([&](const Values &to) { return extractBetween(diagnosis, *from, to); });
}

Result<Parts> runExtract(const Request &request)
{
    return chosenPart(diagnose(request.model, {}), request.command).map([](const Part &part) {
        return Parts{part};
    });
}

CommandDeclaration extractCommand()
{
    using enum Parameter::Type;
    const std::vector<Parameter> options{
        {.key = "scope",
         .valueName = "NAME",
         .help = Tr::tr("Take the nodes whose names lie under this one.")},
        {.key = "from",
         .type = Names,
         .help = Tr::tr("Begin at these tensors or nodes; by default at the inputs.")},
        {.key = "to", .type = Names, .help = Tr::tr("End at these tensors or nodes.")}};
    return {.name = "extract",
            .description = Tr::tr("Save a piece of a model as a model that runs alone."),
            .cut = runExtract,
            .writes = CommandDeclaration::Writes::OnePart,
            .options = options,
            .commandLine = CommandDeclaration::CommandLine::Subcommand,
            .needsOneOf = {"scope", "to"}};
}

Result<Parts> runSplit(const Request &request)
{
    const Diagnosis diagnosis = diagnose(request.model, request.criteria);
    return plannedSplit(diagnosis, request.command).and_then([&](const Partition &partition) {
        return cutAlong(diagnosis, partition);
    });
}

CommandDeclaration splitCommand()
{
    const std::vector<Parameter> options{
        {.key = "max-size",
         .valueName = "SIZE",
         .help = Tr::tr("Keep each part under this size, such as 2GB or 512MiB."),
         .label = Tr::tr("Size"),
         .initial = "2GB",
         .check = parses<parseByteCount>},
        {.key = "at",
         .type = Parameter::Type::Names,
         .help = Tr::tr("Cut after these tensors or nodes.")}};
    return {.name = "split",
            .title = Tr::tr("Split"),
            .description = Tr::tr("Cut a model into parts that run one after the other."),
            .explanation = Tr::tr("Each part holds its own weights and stays under this size."),
            .cut = runSplit,
            .writes = CommandDeclaration::Writes::FolderOfParts,
            .options = options,
            .reads = CommandDeclaration::Reads::TargetAndLog,
            .commandLine = CommandDeclaration::CommandLine::Subcommand,
            .needsOneOf = {"max-size", "at", "target"}};
}

} // namespace

Result<Partition> plannedSplit(const Diagnosis &diagnosis, const Command &command)
{
    if (command.options.contains("max-size"))
        return parseByteCount(command.options["max-size"]).and_then([&](int64_t bytes) {
            return partitionBySize(diagnosis, bytes);
        });

    std::set<NodeId> ends(command.nodes.begin(), command.nodes.end());
    const NameIndex names(diagnosis.model);
    for (const QString &name : command.names["at"]) {
        const Result<Place> place = names.resolve(name);
        if (!place)
            return failure(place.error());
        ends.insert(place->node);
    }
    return ends.empty() ? partitionForTarget(diagnosis) : partitionAfter(diagnosis, ends);
}

CommandDeclarations partCommands()
{
    return {
        extractCommand(),
        splitCommand(),
    };
}

} // namespace opmend
