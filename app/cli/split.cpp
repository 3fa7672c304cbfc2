#include "core/commands/assignments.h"
#include "core/partition/partfiles.h"
#include "options.h"
#include "reports.h"

namespace opmend::cli {
namespace {

Result<Parts> chosenParts(const QCommandLineParser &parser, const Diagnosis &diagnosis)
{
    if (parser.isSet("target"))
        return splitForTarget(diagnosis);
    if (parser.isSet("max-size"))
        return splitBySize(diagnosis, require(parseByteCount(parser.value("max-size"))));
    const NameIndex names(diagnosis.model);
    std::set<NodeId> ends;
    for (const QString &name : parser.values("at"))
        ends.insert(require(names.resolve(name)).node);
    return splitAfter(diagnosis, ends);
}

Outcome split(const QCommandLineParser &parser)
{
    const QString folder = requiredValue(parser, "o");
    if (parser.isSet("target") + parser.isSet("max-size") + parser.isSet("at") != 1)
        throw Stop{Tr::tr("Give one of --max-size, --at and --target.")};
    const Diagnosis diagnosis = diagnose(loadOperand(parser), {chosenTarget(parser, Catalog())});
    const Parts parts = require(chosenParts(parser, diagnosis));
    const InputOptions inputs = chosenInputs(parser, {diagnosis.model});
    Outcome outcome =
        verified(parser, [&] { return verifyParts(diagnosis.model, modelsOf(parts), {inputs}); });
    if (outcome.status != Done)
        return outcome;
    const QJsonArray listed = require(saveParts(parts, folder))["parts"].toArray();
    const std::array places{QString(), Tr::tr("device"), Tr::tr("host")};
    QList<QStringList> rows;
    for (size_t i = 0; i < parts.size(); ++i)
        rows += QStringList{listed[qsizetype(i)]["file"].toString(), places[size_t(parts[i].runs)],
                            Tr::tr("end nodes: %1").arg(parts[i].endNodes().join(' '))};
    outcome.text += table(rows) + Tr::tr("Wrote %1.").arg(folder);
    outcome.json["parts"] = listed;
    return outcome;
}

} // namespace

Subcommand splitSubcommand()
{
    const QList<QCommandLineOption> options{
        {"max-size", Tr::tr("Keep each part under this size, such as 2GB or 512MiB."), "SIZE"},
        {"at", Tr::tr("Cut after these tensors or nodes."), "NAME..."},
        targetOption()};
    return {Tr::tr("Cut a model into parts that run one after the other."),
            {"MODEL"},
            options + rewritingOptions(),
            split};
}

} // namespace opmend::cli
