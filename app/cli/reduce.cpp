#include "core/commands/pipeline.h"
#include "core/partition/reduction.h"
#include "json.h"
#include "options.h"

namespace opmend::cli {
namespace {

Outcome reduce(const QCommandLineParser &parser)
{
    const QString path = requiredValue(parser, "o");
    const Model model = loadOperand(parser);
    const InputOptions inputs = chosenInputs(parser, {model});
    ReductionOptions options{.inputs = inputs, .hidesWeights = parser.isSet("random-weights")};
    options.judge.command = trailingWords(parser);
    options.judge.runsInOurFolder = true;
    if (parser.isSet("time-limit"))
        options.judge.secondsAllowed = parser.value("time-limit").toInt();
    if (options.judge.secondsAllowed <= 0)
        throw Stop{Tr::tr("The time limit is a whole number of seconds, not “%1”.")
                       .arg(parser.value("time-limit"))};

    const Reduction reduction = require(reduceModel(model, options));
    std::ranges::for_each(require(writeProposal(Proposal::none(reduction.model), path)).warnings,
                          printNotice);
    QJsonArray nodes;
    for (const NodeId id : reduction.model.nodes(model.mainGraph()))
        nodes += nodeName(reduction.model, id);
    return {reduction.text() + '\n' + Tr::tr("Wrote %1.").arg(path),
            {{"output", path},
             {"nodes", nodes},
             {"trials", reduction.trials},
             {"failure", reduction.failure}}};
}

} // namespace

Subcommand reduceSubcommand()
{
    const QList<QCommandLineOption> options{
        outputOption(),
        {"random-weights", Tr::tr("Save random weights in place of the real ones.")},
        {"time-limit", Tr::tr("Allow the command this long for each trial; by default 600."),
         "SECONDS"}};
    return {
        Tr::tr(
            "Cut a failing model down to a part that ONNX Runtime, or a command, fails on alike."),
        {"MODEL"},
        options + inputOptions(),
        reduce,
        "[-- COMMAND ARG... {}]"};
}

} // namespace opmend::cli
