#include "options.h"

#include "core/base/filereplacement.h"
#include "core/base/paths.h"
#include "core/base/textfile.h"
#include "core/commands/assignments.h"
#include "core/io/files/load.h"
#include "core/runtime/process/runner.h"
#include "core/runtime/process/runtimelibrary.h"
#include "progress.h"

#include <QSet>

namespace opmend::cli {
namespace {

/// From `--image`, or else from `--config`.
QString chosenImageSpec(const QCommandLineParser &parser)
{
    if (parser.isSet("image") || !parser.isSet("input") || !parser.optionNames().contains("config"))
        return parser.value("image");
    // A config's own mistakes are findings, and must not end a check.
    const auto spec = ImageSpec::ofHorizonConfig(*chosenConfig(parser));
    if (!spec)
        printNotice(spec.error().message);
    return spec && *spec ? (*spec)->text() : QString();
}

} // namespace

QCommandLineOption outputOption(const QString &valueName)
{
    return {{"o", "output"}, Tr::tr("Where to write the result."), valueName};
}

QCommandLineOption targetOption()
{
    return {"target", Tr::tr("A target's ID, or the path of a profile."), "ID"};
}

QCommandLineOption logOption()
{
    return {"log", Tr::tr("A toolchain's log, whose errors are placed on the model."), "FILE"};
}

QCommandLineOption configOption()
{
    return {"config", Tr::tr("A Horizon config to hold against the model."), "FILE.yaml"};
}

QCommandLineOption recipeOption()
{
    return {"recipe", Tr::tr("Replay edits that were saved from the window."), "FILE"};
}

QList<QCommandLineOption> inputOptions()
{
    return {
        {"input",
         Tr::tr("Test with this as an input: a .npy file, a picture, a .wav file, raw bytes, or a "
                "folder of samples."),
         "NAME=PATH"},
        {"inputs", Tr::tr("Test with the inputs in this archive, or in each archive of a folder."),
         "FILE.npz"},
        {"image",
         Tr::tr("How a picture becomes an input, like bgr,scale=1/255,mean=0.5,std=0.5,letterbox."),
         "SPEC"},
        {"run-dim", Tr::tr("Test with a dynamic dimension at this size."), "DIM=N"},
        {"run-shape", Tr::tr("Test with an input of this shape."), "INPUT=1x3x224x224"},
        {"runtime",
         Tr::tr("Use this ONNX Runtime: its library, or a Python environment that has it."),
         "PATH"}};
}

QList<QCommandLineOption> verificationOptions()
{
    return QList<QCommandLineOption>{
               {"tolerance",
                Tr::tr("The largest difference allowed, as a share of a tensor's scale."), "X"},
               {"require-verified", Tr::tr("Count a skipped verification as a failed one.")}}
           + inputOptions();
}

QList<QCommandLineOption> rewritingOptions()
{
    return QList<QCommandLineOption>{
               outputOption(),
               {"no-verify", Tr::tr("Do not compare the outputs before and after.")}}
           + verificationOptions();
}

const Catalog &catalog()
{
    static const Catalog shared;
    return shared;
}

QString requiredValue(const QCommandLineParser &parser, const QString &name)
{
    if (parser.value(name).isEmpty())
        throw Stop{Tr::tr("The option %1 is needed.").arg((name.size() == 1 ? "-" : "--") + name)};
    return parser.value(name);
}

void checkExtraOutputs(const QCommandLineParser &parser, const QStringList &options,
                       QStringList taken)
{
    for (const QString &option : options) {
        if (!parser.isSet(option))
            continue;
        const QString path = requiredValue(parser, option);
        if (std::ranges::any_of(taken, [&](const QString &other) {
                return isSamePlace(path, other) || isSameFile(path, other);
            }))
            throw Stop{Tr::tr("--%1 needs a file of its own.").arg(option)};
        taken += path;
        require(FileReplacement(path).open());
    }
}

Model loadOperand(const QCommandLineParser &parser, int index)
{
    return require(loadModel(parser.positionalArguments().at(index)));
}

Recipe loadRecipe(const QString &path)
{
    Recipe recipe = require(Recipe::load(path));
    for (const QString &warning : recipe.warnings())
        printNotice(path + ": " + warning);
    return recipe;
}

ProfilePtr chosenTarget(const QCommandLineParser &parser)
{
    if (parser.values("target").size() > 1)
        throw Stop{Tr::tr("Give only one --target.")};
    if (!parser.isSet("target"))
        return nullptr;
    ProfilePtr target = require(catalog().find(parser.value("target")));
    std::ranges::for_each(target->warnings, printNotice);
    return target;
}

std::shared_ptr<const LogReading> chosenLog(const QCommandLineParser &parser, const Model &model,
                                            const Analysis &analysis, const ProfilePtr &target)
{
    if (!parser.isSet("log"))
        return nullptr;
    return std::make_shared<LogReading>(
        readLog(LogText(require(readTextFile(parser.value("log"), limits::logBytes))), model,
                analysis, catalog(), target));
}

std::optional<QString> chosenConfig(const QCommandLineParser &parser)
{
    return parser.isSet("config")
               ? std::optional<QString>(require(readTextFile(parser.value("config"))))
               : std::nullopt;
}

InputChoice chosenSamples(const QCommandLineParser &parser)
{
    InputChoice choice = require(parseInputChoice(parser.values("input"), parser.values("run-dim"),
                                                  parser.values("run-shape")));
    choice.archives = parser.isSet("inputs") ? requiredValue(parser, "inputs") : QString();
    choice.image = chosenImageSpec(parser);
    return choice;
}

InputOptions chosenInputs(const QCommandLineParser &parser, const std::vector<Model> &models)
{
    const ChosenInputs chosen = require(readInputs(chosenSamples(parser), models));
    // An edit reads them for its work and again for its proof.
    static QSet<QString> told;
    for (const QString &note : chosen.notes) {
        if (!told.contains(note))
            printNotice(*told.insert(note));
    }
    return chosen.options;
}

std::optional<double> chosenTolerance(const QCommandLineParser &parser)
{
    return parser.isSet("tolerance")
               ? std::optional(require(parseTolerance(parser.value("tolerance"))))
               : std::nullopt;
}

VerificationOptions chosenVerification(const QCommandLineParser &parser,
                                       const std::vector<Model> &models)
{
    VerificationOptions options{.inputs = chosenInputs(parser, models),
                                .cancellation = Progress::meter()};
    options.tolerance = chosenTolerance(parser);
    return options;
}

void applyRunOptions(const QCommandLineParser &parser)
{
    const QStringList given = parser.optionNames();
    if (given.contains("no-verify") && given.contains("require-verified"))
        throw Stop{Tr::tr("--no-verify and --require-verified exclude each other.")};
    if (given.contains("tolerance"))
        require(parseTolerance(parser.value("tolerance")));
    if (given.contains("runtime")) {
        chooseRuntime(requiredValue(parser, "runtime"));
        require(runtimeVersion());
    }
}

} // namespace opmend::cli
