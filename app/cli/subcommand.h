// What a subcommand is, and how one is parsed, run and printed.
#pragma once

#include "core/base/result.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>

#include <functional>

namespace opmend::cli {

enum ExitStatus { Done, ErrorsRemain, CannotBeMet, OutputsDiffer };

struct Outcome
{
    QString text;
    QJsonObject json;
    ExitStatus status = Done;
};

/// Ends a subcommand with CannotBeMet.
struct Stop
{
    QString message;
};

template<typename T>
T require(Result<T> result)
{
    if (!result)
        throw Stop{result.error().message};
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

struct Subcommand
{
    QString description;
    QStringList operands; ///< In square brackets, a first is any number and a last optional.
    QList<QCommandLineOption> options;
    std::function<Outcome(const QCommandLineParser &)> run;
    QString trailer;         ///< What may follow “--”, if anything.
    QStringList listOptions; ///< Each takes all the words up to the next option.
};

Subcommand targetsSubcommand();
Subcommand toolchainsSubcommand();
Subcommand rewritesSubcommand();
Subcommand infoSubcommand();
Subcommand checkSubcommand();
Subcommand renderSubcommand();
Subcommand fixSubcommand();
Subcommand probeSubcommand();
Subcommand editSubcommand();
Subcommand compareSubcommand();
Subcommand runSubcommand();
Subcommand reduceSubcommand();
Subcommand handoverSubcommand();
Subcommand reportSubcommand();

/// Those above, and the commands that are declared as subcommands. Each is made on demand, since
/// their texts are translated.
std::vector<std::pair<QString, std::function<Subcommand()>>> allSubcommands();
/// Works before the application exists.
bool isSubcommand(const QString &word);
/// `arguments` starts with the subcommand's name.
int execute(const QStringList &arguments);

/// What has followed “--”, for a subcommand with a `trailer`.
QStringList trailingWords(const QCommandLineParser &parser);

void printResult(const QString &text);
void printNotice(const QString &text);
/// Pads each column to its widest cell.
QString table(const QList<QStringList> &rows);

} // namespace opmend::cli
