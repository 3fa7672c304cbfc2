#include "handcommands.h"

#include "core/editing/interfaceedits.h"
#include "core/editing/literals.h"
#include "core/editing/nodeedits.h"
#include "core/editing/tensoredits.h"
#include "core/editing/textedits.h"

namespace opmend {
namespace {

template<Phrase (*change)(HandEdit &)>
Result<Edit> byHand(const Request &request)
{
    return applyHandEdit(request.model, request.command, change);
}

} // namespace

CommandDeclarations handCommands()
{
    using enum Parameter::Type;
    const std::vector<Parameter> draft{
        {"name"}, {"outputs"}, {"input", Family}, {"attribute", Family}};
    const Parameter text{"text"};
    const Parameter everywhere{"everywhere", Flag};
    return {
        {.name = "add-node",
         .edit = byHand<addNode>,
         .argument = Parameter{.valueName = "OP"},
         .options = draft},
        {.name = "insert-node",
         .edit = byHand<insertNode>,
         .argument = Parameter{.valueName = "OP"},
         .options = draft},
        {.name = "edit-node",
         .edit = byHand<editNode>,
         .argument = Parameter{.valueName = "OP"},
         .options = draft},
        {.name = "rename-node",
         .edit = byHand<renameNode>,
         .argument = Parameter{.valueName = "NAME"}},
        {.name = "delete", .edit = byHand<deleteNodes>},
        {.name = "bypass", .edit = byHand<bypassNodes>},
        {.name = "connect", .edit = byHand<connectInput>, .argument = Parameter{.valueName = "N"}},
        {.name = "substitute", .edit = byHand<substituteTensor>},
        {.name = "add-input",
         .title = Tr::tr("Add Input"),
         .edit = byHand<addInput>,
         .argument = Parameter{.valueName = "NAME", .label = Tr::tr("Name")},
         .options = {{.key = "type",
                      .label = Tr::tr("Type"),
                      .initial = "float32[batch,3]",
                      .check = parses<parseType>}}},
        {.name = "add-output", .edit = byHand<addOutput>},
        {.name = "remove-input", .edit = byHand<removeInput>},
        {.name = "remove-output", .edit = byHand<removeOutput>},
        {.name = "move-input", .edit = byHand<moveInput>, .argument = Parameter{.valueName = "N"}},
        {.name = "move-output",
         .edit = byHand<moveOutput>,
         .argument = Parameter{.valueName = "N"}},
        {.name = "retype", .edit = byHand<retype>, .argument = Parameter{.valueName = "TYPE"}},
        {.name = "make-input", .edit = byHand<makeInput>},
        {.name = "rename-tensor",
         .edit = byHand<renameTensor>,
         .argument = Parameter{.valueName = "NAME"}},
        {.name = "set-import",
         .title = Tr::tr("Add Import"),
         .edit = byHand<setImport>,
         .argument = Parameter{.valueName = "DOMAIN", .label = Tr::tr("Domain")},
         .options = {{.key = "version", .label = Tr::tr("Version"), .initial = "1"}}},
        {.name = "set-property",
         .edit = byHand<setProperty>,
         .argument = Parameter{.valueName = "KEY"},
         .options = {{.key = "value"}}},
        {.name = "set-metadata",
         .title = Tr::tr("Add Metadata"),
         .edit = byHand<setMetadata>,
         .argument = Parameter{.valueName = "KEY", .label = Tr::tr("Key")},
         .options = {{.key = "value", .label = Tr::tr("Value")}}},
        {.name = "set-constant",
         .edit = byHand<setConstant>,
         .argument = Parameter{.valueName = "VALUES"},
         .options = {{.key = "file"}}},
        {.name = "set-element",
         .edit = byHand<setElement>,
         .argument = Parameter{.valueName = "VALUE"},
         .options = {{.key = "index"}}},
        {.name = "remove-constant", .edit = byHand<removeConstant>},
        {.name = "replace-with-text",
         .edit = byHand<replaceSelection>,
         .options = {text, everywhere}},
        {.name = "replace-graph", .edit = byHand<replaceWholeGraph>, .options = {text, everywhere}},
        {.name = "paste", .edit = byHand<pasteNodes>, .options = {text}},
    };
}

} // namespace opmend
