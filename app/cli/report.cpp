#include "widgets/drawing/report.h"
#include "core/base/inputfiles.h"
#include "core/base/textfile.h"
#include "core/commands/pipeline.h"
#include "core/io/files/load.h"
#include "options.h"

namespace opmend::cli {
namespace {

Outcome report(const QCommandLineParser &parser)
{
    const QString path = requiredValue(parser, "o");
    History history(loadOperand(parser));
    std::optional<Model> attached;
    if (parser.isSet("attach"))
        attached = require(loadModel(parser.value("attach")));
    require(InputGuard::checkWriting(path));
    for (const QString &recipe : parser.values("recipe")) {
        for (const Proposal &step : require(replay(loadRecipe(recipe), history.model(), catalog())))
            history.push(step);
    }
    Criteria criteria{chosenTarget(parser)};
    criteria.log = parser.isSet("log") ? chosenLog(parser, history.model(),
                                                   analyse(history.model()), criteria.target)
                                       : nullptr;
    criteria.config = chosenConfig(parser);

    const RunOptions running{chosenInputs(parser, {history.model()}), parser.isSet("trace")};
    Report gathered =
        Report::gather(parser.positionalArguments().first(), history, criteria,
                       parser.isSet("no-verify") ? std::nullopt : std::optional(running));
    if (parser.isSet("log"))
        gathered.log = require(readTextFile(parser.value("log"), limits::logBytes));
    gathered.attached = attached;
    require(gathered.write(path));
    return {Tr::tr("Wrote %1.").arg(path),
            {{"output", path}, {"summary", gathered.diagnosis.summary()}, {"run", gathered.run}}};
}

} // namespace

Subcommand reportSubcommand()
{
    const QList<QCommandLineOption> options{
        outputOption("FILE"),
        targetOption(),
        logOption(),
        configOption(),
        recipeOption(),
        {"attach", Tr::tr("Put this reduced model into a .zip in place of the whole one."),
         "FILE.onnx"},
        {"trace", Tr::tr("Look at every tensor for NaN, Inf and ranges that quantize badly.")},
        {"no-verify", Tr::tr("Do not run the model.")}};
    return {Tr::tr("Write an HTML page about a model, or a .zip for a vendor's support."),
            {"MODEL"},
            options + inputOptions(),
            report};
}

} // namespace opmend::cli
