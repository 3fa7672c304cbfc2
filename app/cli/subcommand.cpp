#include "subcommand.h"

#include "core/base/inputfiles.h"
#include "core/base/paths.h"
#include "core/base/platform/platform.h"
#include "core/commands/registry.h"
#include "core/runtime/process/runtimelibrary.h"
#include "declared.h"
#include "options.h"
#include "progress.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QScopeGuard>

#include <cstdio>

namespace opmend::cli {
namespace {

/// A name in a model must not be able to steer the terminal.
QString printable(QString text)
{
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
    return text.replace(control, "�");
}

void print(FILE *stream, const QString &text)
{
    const auto lock = Progress::makeWay();
    if (!text.isEmpty())
        std::fputs((printable(text) + (text.endsWith('\n') ? "" : "\n")).toUtf8().constData(),
                   stream);
}

/// Repeats a list option before each of its words, as the parser needs it.
QStringList withListsSpelledOut(const Subcommand &subcommand, const QStringList &arguments)
{
    QStringList words;
    QString list;
    for (const QString &word : arguments) {
        if (word.startsWith('-'))
            list = word.startsWith("--") && subcommand.listOptions.contains(word.mid(2))
                       ? word
                       : QString();
        else if (!list.isEmpty() && words.last() != list && !word.endsWith(".onnx"))
            words += list;
        words += word;
    }
    return words;
}

bool takesAnyNumber(const Subcommand &subcommand)
{
    return subcommand.operands.value(0).startsWith('[');
}

bool takesOperands(const Subcommand &subcommand, qsizetype count)
{
    const QStringList &operands = subcommand.operands;
    return count == operands.size() || takesAnyNumber(subcommand)
           || (count + 1 == operands.size() && operands.last().startsWith('['));
}

constexpr auto trailerOption = "trailing-word";
/// Python's results hold both the JSON and the text, and nobody wants them once it has gone.
constexpr auto pythonOption = "for-python";

/// The parser would mix the words after “--” with the operands. An operand may stand there too.
QStringList withTrailerAsOptions(const Subcommand &subcommand, QCommandLineParser &parser,
                                 const QStringList &arguments)
{
    const qsizetype dashes = arguments.indexOf("--");
    if (subcommand.trailer.isEmpty() || dashes < 0)
        return withListsSpelledOut(subcommand, arguments);
    QStringList words = withListsSpelledOut(subcommand, arguments.first(dashes));
    parser.parse(words);
    const bool lacksOperand = parser.positionalArguments().isEmpty() && !takesAnyNumber(subcommand);
    const QStringList after = arguments.mid(dashes + 1);
    for (const QString &word : after.mid(lacksOperand ? 1 : 0))
        words += QString("--%1=%2").arg(trailerOption, word);
    return lacksOperand ? words + QStringList("--") + after.mid(0, 1) : words;
}

/// Keeps whatever the subcommand writes off whatever it reads.
Outcome runGuarded(const Subcommand &subcommand, const QCommandLineParser &parser)
{
    const bool hasOutput =
        std::ranges::any_of(subcommand.options, [](const QCommandLineOption &option) {
            return option.names().contains("o");
        });
    const QString output = hasOutput ? parser.value("o") : QString();
    const QStringList operands = parser.positionalArguments();
    const InputGuard guard(output, operands.value(0));
    // Another program reads what follows “--”, such as its script.
    for (const QString &word : trailingWords(parser)) {
        if (!isSameFile(word, operands.value(0)))
            require(InputGuard::noteReading(word));
    }
    const auto keepRuntime = qScopeGuard([place = chosenRuntime()] { chooseRuntime(place); });
    applyRunOptions(parser);
    const Progress progress;
    return subcommand.run(parser);
}

Outcome parseAndRun(const Subcommand &subcommand, QCommandLineParser &parser,
                    const QStringList &arguments)
{
    const QString usage =
        ("opmend " + arguments[0] + ' ' + subcommand.operands.join(' ')).trimmed();
    const QString hint =
        Tr::tr("Usage: %1 [options]. See “opmend %2 --help”.").arg(usage, arguments[0]);
    if (!parser.parse(withTrailerAsOptions(subcommand, parser, arguments)))
        throw Stop{parser.errorText() + ' ' + hint};
    if (parser.isSet("help")) {
        printResult((Tr::tr("Usage: %1 [options]").arg(usage) + ' ' + subcommand.trailer).trimmed()
                    + '\n' + parser.helpText().section('\n', 1));
        return {};
    }
    if (!takesOperands(subcommand, parser.positionalArguments().size()))
        throw Stop{hint};
    if (parser.isSet(pythonOption))
        platform::endWithParent();
    Outcome outcome = runGuarded(subcommand, parser);
    if (parser.isSet(pythonOption))
        outcome.json["text"] = printable(outcome.text);
    printResult(parser.isSet("json") ? QJsonDocument(outcome.json).toJson() : outcome.text);
    return outcome;
}

} // namespace

std::vector<std::pair<QString, std::function<Subcommand()>>> allSubcommands()
{
    std::vector<std::pair<QString, std::function<Subcommand()>>> all{
        {"targets", targetsSubcommand},   {"toolchains", toolchainsSubcommand},
        {"rewrites", rewritesSubcommand}, {"info", infoSubcommand},
        {"check", checkSubcommand},       {"render", renderSubcommand}};
    for (const CommandDeclaration &declaration : declareCommands()) {
        if (declaration.name == "fix")
            all.emplace_back(declaration.name, fixSubcommand);
        else if (declaration.commandLine == CommandDeclaration::CommandLine::Subcommand)
            all.emplace_back(declaration.name, std::bind_front(declaredSubcommand, declaration));
    }
    all.insert(all.end(), {{"probe", probeSubcommand},
                           {"edit", editSubcommand},
                           {"handover", handoverSubcommand},
                           {"compare", compareSubcommand},
                           {"run", runSubcommand},
                           {"reduce", reduceSubcommand},
                           {"report", reportSubcommand}});
    return all;
}

bool isSubcommand(const QString &word)
{
    return std::ranges::any_of(allSubcommands(),
                               [&](const auto &entry) { return entry.first == word; });
}

int execute(const QStringList &arguments)
{
    const auto all = allSubcommands();
    const Subcommand subcommand = std::ranges::find(all, arguments[0], [](const auto &entry) {
                                      return entry.first;
                                  })->second();
    QCommandLineParser parser;
    parser.setApplicationDescription(subcommand.description);
    parser.addOptions(subcommand.options);
    parser.addOptions({{"json", Tr::tr("Print the result as JSON.")},
                       {{"h", "help"}, Tr::tr("Show this help.")}});
    for (QCommandLineOption hidden :
         {QCommandLineOption(trailerOption, {}, "WORD"), QCommandLineOption(pythonOption)}) {
        hidden.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(hidden);
    }
    QString problem;
    try {
        return parseAndRun(subcommand, parser, arguments).status;
    } catch (const Stop &stop) {
        problem = stop.message;
    } catch (...) {
        problem = Error::fromException().message;
    }
    printNotice(problem);
    if (arguments.mid(0, arguments.indexOf("--")).contains("--json"))
        printResult(QJsonDocument(QJsonObject{{"error", problem}}).toJson());
    return CannotBeMet;
}

QStringList trailingWords(const QCommandLineParser &parser)
{
    return parser.values(trailerOption);
}

void printResult(const QString &text)
{
    print(stdout, text);
}

void printNotice(const QString &text)
{
    print(stderr, "opmend: " + text);
}

QString table(const QList<QStringList> &rows)
{
    std::map<qsizetype, qsizetype> widths;
    for (const QStringList &row : rows) {
        for (qsizetype i = 0; i + 1 < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            text += i + 1 < row.size() ? row[i].leftJustified(widths[i] + 2) : row[i] + '\n';
    }
    return text;
}

} // namespace opmend::cli
