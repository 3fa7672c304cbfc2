#pragma once

#include "core/commands/commands.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>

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
    QStringList operands;
    QList<QCommandLineOption> options;
    Outcome (*run)(const QCommandLineParser &);
    QString trailer; ///< What may follow “--”, if anything.
};

Subcommand targetsSubcommand();
Subcommand rewritesSubcommand();
Subcommand infoSubcommand();
Subcommand checkSubcommand();
Subcommand renderSubcommand();
Subcommand simplifySubcommand();
Subcommand editSubcommand();
Subcommand compareSubcommand();
Subcommand fixSubcommand();
Subcommand extractSubcommand();
Subcommand splitSubcommand();
Subcommand runSubcommand();
Subcommand reduceSubcommand();
Subcommand reportSubcommand();

/// Made on demand, since their texts are translated.
const std::vector<std::pair<QString, Subcommand (*)()>> &allSubcommands();
/// Works before the application exists.
bool isSubcommand(const QString &word);
/// `arguments` starts with the subcommand's name.
int execute(const QStringList &arguments);

void printResult(const QString &text);
void printNotice(const QString &text);
/// Pads each column to its widest cell.
QString table(const QList<QStringList> &rows);

} // namespace opmend::cli
