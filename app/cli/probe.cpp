#include "core/asking/probing/probe.h"
#include "asking.h"
#include "core/base/filereplacement.h"
#include "core/base/textfile.h"
#include "options.h"
#include "progress.h"

namespace opmend::cli {
namespace {

Outcome probe(const QCommandLineParser &parser)
{
    const QString path = requiredValue(parser, "o");
    if (!asksToolchain(parser))
        throw Stop{Tr::tr("Give either --ask or a command.")};
    const ProfilePtr target = chosenTarget(parser);
    require(checkInheritable(target, catalog()));
    std::vector<Model> models;
    for (int i = 0; i < parser.positionalArguments().size(); ++i)
        models.push_back(loadOperand(parser, i));
    require(FileReplacement(path).open());

    Progress::begin(Tr::tr("Probing"));
    Asking asking(parser, target, chosenInputs(parser, models));
    const ProbeResult result = require(probeToolchain(asking.inquiry(), models, path));
    require(writeFile(path, result.profile));
    return {result.text(asking.inquiry().examiner().runCount()) + '\n'
                + Tr::tr("Wrote %1.").arg(path),
            {{"output", path},
             {"complete", result.isComplete},
             {"taken", result.takenForms},
             {"failed", result.failedForms},
             {"resumed", result.resumedAnswers},
             {"toolchain", asking.json(nullptr)}}};
}

} // namespace

Subcommand probeSubcommand()
{
    return {Tr::tr("Measure a toolchain on small models, or on the forms in yours, and write its "
                   "profile."),
            {"[MODEL...]"},
            QList{outputOption("PROFILE.yaml"), targetOption()} + askingOptions() + inputOptions(),
            probe,
            "(--ask | -- COMMAND ARG... {})"};
}

} // namespace opmend::cli
