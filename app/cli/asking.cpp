#include "asking.h"

#include "core/session/preferences.h"
#include "core/toolchains/discovery.h"
#include "options.h"
#include "progress.h"

namespace opmend::cli {
namespace {

std::optional<int> positiveNumber(const QCommandLineParser &parser, const QString &option)
{
    if (!parser.isSet(option))
        return std::nullopt;
    const int number = parser.value(option).toInt();
    if (number <= 0)
        throw Stop{Tr::tr("--%1 takes a whole number above 0, not “%2”.")
                       .arg(option, parser.value(option))};
    return number;
}

bool namesSite(const QCommandLineParser &parser)
{
    return parser.isSet("python") || parser.isSet("prefix") || parser.isSet("shared-folder");
}

Toolchain foundToolchain(const QCommandLineParser &parser, const ProfilePtr &target)
{
    if (!target)
        throw Stop{Tr::tr("--ask needs a --target, whose toolchain it asks.")};
    const Result<Toolchain> found = namesSite(parser)
                                        ? findToolchainFor(*target, chosenSites(parser))
                                        : Preferences::load().toolchainFor(*target);
    if (!found)
        throw Stop{
            found.error().message + ' '
            + Tr::tr("Name its environment with --python, or give a command after “--”. “opmend "
                     "toolchains” lists what is installed.")};
    if (!found->caveat().isEmpty())
        printNotice(found->caveat());
    return *found;
}

Toolchain chosenToolchain(const QCommandLineParser &parser, const ProfilePtr &target)
{
    const std::optional<int> runLimit = positiveNumber(parser, "run-limit");
    const std::optional<int> timeLimit = positiveNumber(parser, "time-limit");
    Toolchain toolchain{trailingWords(parser)};
    if (toolchain.command.isEmpty())
        toolchain = foundToolchain(parser, target);
    else if (namesSite(parser))
        toolchain.site = chosenSites(parser).front();
    // Whoever allows hours for the whole has a slow toolchain.
    toolchain.secondsAllowed =
        runLimit.value_or(std::max(toolchain.secondsAllowed, timeLimit.value_or(0)));
    if (parser.isSet("toolchain-version"))
        toolchain.version = parser.value("toolchain-version");
    require(toolchain.check());
    return toolchain;
}

ExaminerOptions chosenExaminerOptions(const QCommandLineParser &parser)
{
    ExaminerOptions options{.jobs = positiveNumber(parser, "jobs").value_or(0),
                            .cancellation = Progress::meter()};
    if (const std::optional<int> seconds = positiveNumber(parser, "time-limit"))
        options.deadline = QDeadlineTimer(std::chrono::seconds(*seconds));
    if (!parser.isSet("verbose"))
        return options;
    const auto titles = std::make_shared<std::map<int, QString>>();
    options.observer.started = [=](int run, const QString &title) { (*titles)[run] = title; };
    options.observer.ended = [=](int run, const Answer &answer) {
        printNotice(QString("%1. %2: %3 (%4 s)")
                        .arg(QString::number(run), titles->extract(run).mapped(),
                             answer.isAccepted() ? answer.title() : answer.text(),
                             QString::number(answer.seconds, 'f', 1)));
    };
    return options;
}

} // namespace

QList<QCommandLineOption> siteOptions()
{
    return {
        {"python", Tr::tr("Look for toolchains in this Python environment."), "PATH"},
        {"prefix", Tr::tr("Run toolchains behind these words, such as “docker exec NAME”."),
         "WORDS"},
        {"shared-folder",
         Tr::tr(
             "A folder that both sides of the prefix see, with its name inside if that differs."),
         "FOLDER[:INSIDE]"}};
}

QList<QCommandLineOption> askingOptions()
{
    return QList<QCommandLineOption>{
               {"ask", Tr::tr("Ask the installed toolchain of the target.")},
               {"time-limit", Tr::tr("Stop asking the toolchain after this long."), "SECONDS"},
               {"run-limit", Tr::tr("Allow one run of the toolchain this long; by default 600."),
                "SECONDS"},
               {"jobs", Tr::tr("Run the toolchain at most this many times at once."), "N"},
               {"toolchain-version", Tr::tr("The version to record for a command."), "TEXT"},
               {"verbose", Tr::tr("List each run of the toolchain.")}}
           + siteOptions();
}

std::vector<Site> chosenSites(const QCommandLineParser &parser)
{
    if (!namesSite(parser))
        return Preferences::load().sitesWithPath();
    std::vector<Site> sites;
    for (const QString &python :
         parser.isSet("python") ? parser.values("python") : QStringList(QString())) {
        sites.push_back({python, parser.value("prefix"), parser.value("shared-folder")});
        require(sites.back().check());
    }
    return sites;
}

bool asksToolchain(const QCommandLineParser &parser)
{
    const bool hasCommand = !trailingWords(parser).isEmpty();
    if (hasCommand && parser.isSet("ask"))
        throw Stop{Tr::tr("Give either --ask or a command.")};
    if (hasCommand || parser.isSet("ask"))
        return true;
    for (const QCommandLineOption &option : askingOptions()) {
        if (parser.isSet(option))
            throw Stop{
                Tr::tr("--%1 needs --ask, or a command after “--”.").arg(option.names().first())};
    }
    return false;
}

Asking::Asking(const QCommandLineParser &parser, const ProfilePtr &target,
               const InputOptions &inputs)
    : m_examiner(chosenToolchain(parser, target), chosenExaminerOptions(parser))
    , m_inquiry(m_examiner, catalog(), target, inputs)
{}

QJsonObject Asking::json(const Answer *answer) const
{
    const Toolchain &toolchain = m_examiner.toolchain();
    QJsonObject json{{"name", toolchain.name()},
                     {"version", toolchain.version.isEmpty() ? QJsonValue() : toolchain.version},
                     {"runs", m_examiner.runCount()}};
    if (answer) {
        json["status"] = answer->statusId();
        json["message"] = answer->complaint.isEmpty() ? QJsonValue() : answer->complaint;
        json["values_compared"] = answer->hasComparedValues;
        json["host_nodes"] = answer->onHost ? answer->hostNodeCount() : QJsonValue();
    }
    return json;
}

QString Asking::text(const Answer &answer) const
{
    return Tr::tr("%1, after %n run(s): %2", nullptr, m_examiner.runCount())
        .arg(m_examiner.toolchain().title(), answer.text());
}

} // namespace opmend::cli
