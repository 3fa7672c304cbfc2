// Options that several subcommands share, and how each is read.
#pragma once

#include "core/commands/recipe.h"
#include "core/diagnosis/diagnosis.h"
#include "core/runtime/verify/verification.h"
#include "core/samples/inputchoice.h"
#include "subcommand.h"

namespace opmend::cli {

QCommandLineOption outputOption(const QString &valueName = "OUT");
QCommandLineOption targetOption();
QCommandLineOption logOption();
QCommandLineOption configOption();
QCommandLineOption recipeOption();
/// For subcommands that run a model.
QList<QCommandLineOption> inputOptions();
QList<QCommandLineOption> verificationOptions();
/// For subcommands that write a changed model.
QList<QCommandLineOption> rewritingOptions();

/// One for the process, so that no profile is parsed twice.
const Catalog &catalog();

QString requiredValue(const QCommandLineParser &parser, const QString &name);
/// Stops unless each of these options that is given names a file of its own that can be written.
void checkExtraOutputs(const QCommandLineParser &parser, const QStringList &options,
                       QStringList taken = {});
Model loadOperand(const QCommandLineParser &parser, int index = 0);
/// Prints its warnings.
Recipe loadRecipe(const QString &path);
/// Null without `--target`.
ProfilePtr chosenTarget(const QCommandLineParser &parser);
std::shared_ptr<const LogReading> chosenLog(const QCommandLineParser &parser, const Model &model,
                                            const Analysis &analysis, const ProfilePtr &target);
std::optional<QString> chosenConfig(const QCommandLineParser &parser);
InputChoice chosenSamples(const QCommandLineParser &parser);
InputOptions chosenInputs(const QCommandLineParser &parser, const std::vector<Model> &models);

std::optional<double> chosenTolerance(const QCommandLineParser &parser);
VerificationOptions chosenVerification(const QCommandLineParser &parser,
                                       const std::vector<Model> &models);
/// Before any work: takes the runtime that is named, and refuses options that cannot be met.
void applyRunOptions(const QCommandLineParser &parser);

} // namespace opmend::cli
