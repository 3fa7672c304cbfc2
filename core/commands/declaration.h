// How a command is declared. Its options, help, recipe keys and form all follow from that.
#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/model/command.h"
#include "core/model/edit.h"
#include "core/partition/parts.h"
#include "core/runtime/inputs/testinputs.h"

namespace opmend {

struct Parameter
{
    enum class Type {
        Text,
        Flag,
        Words, ///< Any of `choices`. The command line repeats the option, and a recipe uses spaces.
        Names, ///< Of nodes or tensors, in `Command::names`. Only the command line gives them.
        Lines, ///< The command line repeats the option, and a recipe has a line for each.
        Family, ///< Any number of keys that go on after this one and a space, as "input 0" does.
    };
    struct Choice
    {
        QString id;
        QString title;
    };

    QString key; ///< In `Command::options` and in recipes. A command's `argument` needs none.
    Type type = Type::Text;
    QString option;    ///< On the command line, where that is not the key.
    QString valueName; ///< Stands for the value in `--help`.
    QString help;
    QString label;   ///< A form asks for the parameters that have one.
    QString initial; ///< What a form's field holds at first.
    std::vector<Choice> choices;
    /// Refuses a wrong text before any work begins, and while a form is still open.
    Result<> (*check)(const QString &) = nullptr;

    QString optionName() const { return option.isEmpty() ? key : option; }
    QStringList choiceIds() const;
    Result<> checkChoice(const QString &id) const;
};

/// All that a command may read.
struct Request
{
    const Model &model;
    const Command &command;
    const Criteria &criteria; ///< Empty unless the command declares that it reads them.
    const Cancellation &cancellation;
};

/// A command with all that a run has decided, so that a recipe repeats it without the data.
struct Settled
{
    Command command;
    QStringList notes;
};

struct CommandDeclaration
{
    enum class CommandLine { None, EditStep, Subcommand };
    enum class Reads { Nothing, Target, TargetAndLog };
    enum class Writes { WholeModel, OnePart, FolderOfParts };

    QString name;        ///< Scripts and recipes use it, so it never changes.
    QString title;       ///< Of its form or preview.
    QString description; ///< For `--help`.
    QString explanation; ///< Above its form.

    /// One of the two: it changes the model, or it cuts parts out and leaves the model alone.
    Result<Edit> (*edit)(const Request &) = nullptr;
    Result<Parts> (*cut)(const Request &) = nullptr;
    /// For an edit that depends on the test inputs. It comes first, and `edit` gets its result.
    Result<Settled> (*settle)(const Request &, const InputOptions &) = nullptr;
    Writes writes = Writes::WholeModel;

    std::optional<Parameter> argument;
    std::vector<Parameter> options;
    /// The option by which the command line gives `Command::nodes`. It may be another step's.
    std::optional<Parameter> nodes;
    /// A recipe records what it reads, as the options `target` and `log`.
    Reads reads = Reads::Nothing;

    CommandLine commandLine = CommandLine::None;
    /// Of a subcommand: exactly one of these options must be given.
    QStringList needsOneOf;
    /// Of a subcommand: the steps of `edit` that it takes too, and applies first in this order.
    QStringList precededBy;
    /// Of a subcommand: it lists the findings that remain, and its status says whether errors do.
    bool reportsFindings = false;

    /// The window shows the result and its proof, with the options beside them, before applying it.
    bool isPreviewed = false;
    /// False if it would let a recipe from someone else reach the reader's files.
    bool isShareable = true;
};

using CommandDeclarations = std::vector<CommandDeclaration>;

/// Makes a Parameter's `check` of a function that parses the text.
template<auto parse>
Result<> parses(const QString &text)
{
    return parse(text).map([](const auto &) {});
}

} // namespace opmend
