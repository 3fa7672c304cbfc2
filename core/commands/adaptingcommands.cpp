#include "adaptingcommands.h"

#include "core/adapting/cache/staticcache.h"
#include "core/adapting/insertion.h"
#include "core/adapting/merging/merging.h"
#include "core/adapting/outputs/appending.h"
#include "core/adapting/pixels/preprocessing.h"
#include "core/io/files/load.h"
#include "core/model/queries.h"

#include <QFileInfo>

namespace opmend {

namespace {

Result<Edit> runPreprocess(const Request &request)
{
    return Preprocessing::parse(request.command.argument, &request.model)
        .and_then(std::bind_front(bakePreprocessing, std::cref(request.model)));
}

Result<Edit> runAppend(const Request &request)
{
    return Appendix::parse(request.command.argument).and_then([&](const Appendix &appendix) {
        return appendStep(request.model, appendix, request.criteria.target, request.cancellation);
    });
}

Result<Edit> runStaticCache(const Request &request)
{
    return parseSlotCount(request.command.argument).and_then([&](int64_t slotCount) {
        return withStaticCache(request.model, slotCount, request.cancellation);
    });
}

Result<Edit> runMerge(const Request &request)
{
    const Model &first = request.model;
    const Result<Model> second = loadModel(request.command.argument);
    if (!second)
        return failure(second.error());
    const QStringList texts = request.command.options["connect"].split('\n', Qt::SkipEmptyParts);
    const Result<Connections> connections = texts.isEmpty()
                                                ? likelyConnections(first, *second)
                                                : parseConnections(first, *second, texts);
    if (!connections)
        return failure(connections.error());
    if (connections->empty() && texts.isEmpty())
        return failure(Tr::tr("Say what to connect, as OUTPUT=INPUT or “none”. The first model "
                              "gives %1, and the second takes %2.")
                           .arg(namesText(first, first.graph(first.mainGraph()).outputs),
                                namesText(*second, requiredInputs(*second))));
    return mergeModels(first, *second, *connections,
                       QFileInfo(request.command.argument).fileName());
}

} // namespace

CommandDeclarations adaptingCommands()
{
    using enum CommandDeclaration::CommandLine;
    return {
        {.name = "preprocess",
         .title = Tr::tr("Bake In Preprocessing"),
         .description = Tr::tr("Make an input take uint8 pixels as N×H×W×C. SPEC says what the "
                               "model wants, and from=bgr what it will be fed."),
         .edit = runPreprocess,
         .argument = Parameter{.valueName = "INPUT=SPEC", .label = Tr::tr("Input and settings")},
         .commandLine = EditStep,
         .isPreviewed = true},
        {.name = "append",
         .title = Tr::tr("Append a Step"),
         .description = Tr::tr("Add softmax, argmax, topk,k=5 or nms,iou=0.45,score=0.25,max=100 "
                               "behind an output."),
         .edit = runAppend,
         .argument = Parameter{.valueName = "KIND[:OUTPUT][,KEY=VALUE]...",
                               .label = Tr::tr("Step and settings"),
                               .check = parses<Appendix::parse>},
         .reads = CommandDeclaration::Reads::Target,
         .commandLine = EditStep,
         .isPreviewed = true},
        {.name = "static-cache",
         .title = Tr::tr("Fix the Cache's Size"),
         .description = Tr::tr("Give a decoder's past, present and mask this many slots."),
         .edit = runStaticCache,
         .argument = Parameter{.valueName = "N",
                               .label = Tr::tr("Slots"),
                               .initial = "512",
                               .check = parses<parseSlotCount>},
         .commandLine = EditStep,
         .isPreviewed = true},
        {.name = "merge",
         .title = Tr::tr("Merge"),
         .description = Tr::tr("Join two models, verify the result and save it."),
         .edit = runMerge,
         .argument = Parameter{.valueName = "SECOND"},
         .options = {{.key = "connect",
                      .type = Parameter::Type::Lines,
                      .valueName = "OUTPUT=INPUT",
                      .help = Tr::tr("Feed this output or input of the first model to this input "
                                     "of the second; by default the only ones, or those of equal "
                                     "names.")}},
         .commandLine = Subcommand,
         .isPreviewed = true},
    };
}

} // namespace opmend
