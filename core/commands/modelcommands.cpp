#include "modelcommands.h"

#include "assignments.h"
#include "core/editing/literals.h"
#include "core/io/files/npy.h"
#include "core/rewrite/engine/application.h"
#include "core/rewrite/opset/modelconversion.h"
#include "core/rewrite/registry.h"
#include "core/rewrite/rules/repair/embedding.h"
#include "core/transforms/batch.h"
#include "core/transforms/dimensions.h"
#include "core/transforms/giveninputs.h"
#include "core/transforms/plainpools.h"
#include "core/transforms/storage.h"
#include "selection.h"

namespace opmend {
namespace {

Result<Edit> rewriteNodes(const Request &request, const QString &id,
                          const std::optional<QString> &selector)
{
    const Rewrite *rewrite = findRewrite(id);
    if (!rewrite)
        return failure(Tr::tr("There is no rewrite “%1”. “opmend rewrites” lists them.").arg(id));
    const Result<std::vector<NodeId>> nodes =
        selector ? selectNodes(request.model, *selector) : request.command.nodes;
    if (!nodes)
        return failure(nodes.error());
    return applyRewrite(*rewrite, diagnose(request.model, request.criteria), *nodes);
}

Result<Edit> runDecompose(const Request &request)
{
    return rewriteNodes(request, "decompose", request.command.argument);
}

Result<Edit> runRewrite(const Request &request)
{
    const QString &text = request.command.argument;
    return rewriteNodes(request, text.section(':', 0, 0),
                        text.contains(':') ? std::optional(text.section(':', 1)) : std::nullopt);
}

Result<Edit> runBatch(const Request &request)
{
    return parseBatch(request.command.argument).and_then([&](const Dim &batch) {
        return setBatch(request.model, batch);
    });
}

Result<Edit> runDim(const Request &request)
{
    return parseDimSize(request.command.argument).and_then([&](const auto &dim) {
        return setDimension(request.model, dim.first, dim.second).map(withPlainPools);
    });
}

Result<Edit> runShape(const Request &request)
{
    return parseInputShape(request.command.argument).and_then([&](const auto &shape) {
        return setInputShape(request.model, shape.first, shape.second).map(withPlainPools);
    });
}

Result<Edit> runSetInput(const Request &request)
{
    const auto assignment = parseInputValue(request.command.argument);
    if (!assignment)
        return failure(assignment.error());
    const Result<Declaration> input = inputNamed(request.model, assignment->first);
    if (!input)
        return failure(input.error());
    const QString &text = assignment->second;
    const Result<TensorPtr> value = text.endsWith(".npy", Qt::CaseInsensitive)
                                        ? loadNpy(text)
                                        : parseTensor(text, input->type.element);
    if (!value)
        return failure(
            value.error().reworded(Tr::tr("The input “%1” is %2. %3")
                                       .arg(display(assignment->first), display(input->type.text()),
                                            value.error().message)));
    return setInputValue(request.model, *input, *value);
}

template<Result<Edit> (*convert)(const Model &, int64_t)>
Result<Edit> runConversion(const Request &request)
{
    return parseVersion(request.command.argument).and_then([&](int64_t version) {
        return convert(request.model, version);
    });
}

Result<Edit> runEmbedData(const Request &request)
{
    return embedData(request.model);
}

template<WeightStorage storage>
Result<Edit> runExternalData(const Request &request)
{
    return storeExternally(request.model, storage);
}

Result<Edit> runLocateData(const Request &request)
{
    return locateData(request.model, request.command.argument);
}

} // namespace

CommandDeclarations modelCommands()
{
    using enum CommandDeclaration::CommandLine;
    return {
        {.name = "decompose",
         .description = Tr::tr(
             "Replace that node, or every node of that type, with simpler standard operators."),
         .edit = runDecompose,
         .argument = Parameter{.valueName = "NODE_OR_OP"},
         .commandLine = EditStep},
        {.name = "rewrite",
         .description = Tr::tr("Apply a rewrite to one node, or wherever it matches."),
         .edit = runRewrite,
         .argument = Parameter{.valueName = "ID[:NODE]"},
         .reads = CommandDeclaration::Reads::TargetAndLog,
         .commandLine = EditStep},
        {.name = "batch",
         .title = Tr::tr("Batch"),
         .description = Tr::tr("Make the batch dynamic, or pin it."),
         .explanation = Tr::tr("A name makes the batch dynamic, and a number pins it. Constants "
                               "that hold the old size are rewritten."),
         .edit = runBatch,
         .argument = Parameter{.valueName = "DIM_OR_N",
                               .label = Tr::tr("Batch"),
                               .initial = "batch",
                               .check = parses<parseBatch>},
         .commandLine = EditStep},
        {.name = "dim",
         .description = Tr::tr("Pin a named dimension."),
         .edit = runDim,
         .argument = Parameter{.valueName = "DIM=N", .check = parses<parseDimSize>},
         .commandLine = EditStep},
        {.name = "shape",
         .description = Tr::tr("Set an input's shape."),
         .edit = runShape,
         .argument = Parameter{.valueName = "INPUT=1x3xHxW", .check = parses<parseInputShape>},
         .commandLine = EditStep},
        {.name = "set-input",
         .title = Tr::tr("Set Input"),
         .description = Tr::tr("Turn an input into a constant."),
         .explanation = Tr::tr("Give the input's name and its value, like rate=16000, flag=[true] "
                               "or mask=mask.npy. Simplify then removes the branches that are no "
                               "longer taken."),
         .edit = runSetInput,
         .argument = Parameter{.valueName = "NAME=VALUE",
                               .label = Tr::tr("Input and value"),
                               .check = parses<parseInputValue>},
         .commandLine = EditStep},
        {.name = "opset",
         .description = Tr::tr("Convert the model to this opset."),
         .edit = runConversion<convertOpset>,
         .argument = Parameter{.valueName = "N", .check = parses<parseVersion>},
         .commandLine = EditStep},
        {.name = "ir",
         .description = Tr::tr("Convert the model to this IR version."),
         .edit = runConversion<convertIrVersion>,
         .argument = Parameter{.valueName = "N", .check = parses<parseVersion>},
         .commandLine = EditStep},
        {.name = "embed-data",
         .description = Tr::tr("Store all weights in the model file."),
         .edit = runEmbedData,
         .commandLine = EditStep},
        {.name = "external-data",
         .description = Tr::tr("Store the weights in one data file beside the model."),
         .edit = runExternalData<WeightStorage::OneDataFile>,
         .commandLine = EditStep},
        {.name = "external-data-per-tensor",
         .description = Tr::tr("Store each weight in a file of its own."),
         .edit = runExternalData<WeightStorage::FileForEach>,
         .commandLine = EditStep},
        {.name = "locate-data",
         .description = Tr::tr("Take this file for a data file that is missing."),
         .edit = runLocateData,
         .argument = Parameter{.valueName = "FILE"},
         .commandLine = EditStep,
         .isShareable = false},
    };
}

} // namespace opmend
