#include "registry.h"

#include "adaptingcommands.h"
#include "handcommands.h"
#include "modelcommands.h"
#include "partcommands.h"
#include "precisioncommands.h"
#include "transformcommands.h"

namespace opmend {
namespace {

Result<> checkValue(const Parameter &parameter, const QString &text)
{
    if (parameter.type != Parameter::Type::Words)
        return parameter.check ? parameter.check(text) : Result<>();
    for (const QString &word : text.split(' ', Qt::SkipEmptyParts)) {
        if (Result<> checked = parameter.checkChoice(word); !checked)
            return checked;
    }
    return {};
}

std::vector<Parameter> recipeOptions(const CommandDeclaration &declaration)
{
    std::vector<Parameter> parameters = declaration.options;
    if (declaration.reads != CommandDeclaration::Reads::Nothing)
        parameters.push_back({"target"});
    if (declaration.reads == CommandDeclaration::Reads::TargetAndLog)
        parameters.push_back({"log"});
    return parameters;
}

bool isKeyOf(const QString &key, const Parameter &parameter)
{
    return parameter.type == Parameter::Type::Family ? key.startsWith(parameter.key + ' ')
                                                     : key == parameter.key;
}

} // namespace

CommandDeclarations declareCommands()
{
    CommandDeclarations all;
    for (const auto family : {transformCommands, partCommands, modelCommands, precisionCommands,
                              adaptingCommands, handCommands})
        std::ranges::move(family(), std::back_inserter(all));
    return all;
}

const CommandDeclarations &allCommands()
{
    static const CommandDeclarations all = declareCommands();
    return all;
}

const CommandDeclaration *findCommand(const QString &name)
{
    const auto found = std::ranges::find(allCommands(), name, &CommandDeclaration::name);
    return found == allCommands().end() ? nullptr : &*found;
}

Result<> checkCommand(const Command &command)
{
    const CommandDeclaration *declaration = findCommand(command.name);
    if (!declaration)
        return failure(Tr::tr("There is no command “%1”.").arg(command.name));
    Result<> checked =
        declaration->argument ? checkValue(*declaration->argument, command.argument) : Result<>();
    for (const Parameter &parameter : declaration->options) {
        if (checked && command.options.contains(parameter.key))
            checked = checkValue(parameter, command.options[parameter.key]);
    }
    return checked;
}

QStringList commandWarnings(const Command &command)
{
    const CommandDeclaration *declaration = findCommand(command.name);
    if (!declaration)
        return {};
    const std::vector<Parameter> parameters = recipeOptions(*declaration);
    QStringList keys;
    for (const Parameter &parameter : parameters)
        keys += parameter.key;

    QStringList warnings;
    for (const auto &[key, text] : command.options.asKeyValueRange()) {
        const auto parameter = std::ranges::find_if(parameters, std::bind_front(isKeyOf, key));
        if (parameter == parameters.end()) {
            const QString hint = keys.isEmpty() ? Tr::tr("It takes none.")
                                                : Tr::tr("It takes %1.").arg(keys.join(", "));
            warnings +=
                Tr::tr("“%1” has no option “%2”, so that is ignored.").arg(command.name, key) + ' '
                + hint;
        } else if (parameter->type == Parameter::Type::Flag && text != "true" && text != "false") {
            warnings += Tr::tr("“%1” is true or false, and “%2” counts as false.").arg(key, text);
        }
    }
    return warnings;
}

} // namespace opmend
