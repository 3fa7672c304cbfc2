#include "asking.h"
#include "checkfiles.h"
#include "core/asking/inquiry/measuring.h"
#include "core/diagnosis/matrix.h"
#include "core/rewrite/offers.h"
#include "ignoring.h"
#include "json.h"
#include "listing.h"
#include "options.h"
#include "progress.h"

namespace opmend::cli {
namespace {

std::vector<ProfilePtr> chosenTargets(const QCommandLineParser &parser)
{
    QStringList ids = parser.values("target");
    ids.removeDuplicates();
    std::vector<ProfilePtr> targets =
        parser.isSet("all-targets") ? catalog().all() : std::vector<ProfilePtr>();
    for (const QString &id : std::as_const(ids)) {
        if (const ProfilePtr target = require(catalog().find(id));
            std::ranges::count(targets, target) == 0)
            targets.push_back(target);
    }
    for (const ProfilePtr &target : targets)
        std::ranges::for_each(target->warnings, printNotice);
    return targets.empty() ? std::vector<ProfilePtr>{nullptr} : targets;
}

/// A log's findings come from the profile that recognises it, which need not be a chosen one.
IgnoredFindings chosenIgnored(const QCommandLineParser &parser, std::vector<ProfilePtr> profiles)
{
    if (parser.isSet("ignore") || parser.isSet("accepted"))
        std::ranges::copy(catalog().all(), std::back_inserter(profiles));
    return {parser, profiles};
}

struct ToolchainReport
{
    Hearing hearing;
    QString text;
    QJsonObject json;
};

std::optional<ToolchainReport> askedToolchain(const QCommandLineParser &parser, const Model &model,
                                              const std::vector<ProfilePtr> &targets)
{
    if (!asksToolchain(parser))
        return std::nullopt;
    if (targets.size() > 1)
        throw Stop{Tr::tr("Give only one --target.")};
    if (parser.isSet("log"))
        throw Stop{Tr::tr("The toolchain writes its own log, so leave out --log.")};
    Progress::begin(Tr::tr("Asking the toolchain"));
    Asking asking(parser, targets.front(), chosenInputs(parser, {model}));
    const Hearing hearing = require(askAbout(asking.inquiry(), model));
    return ToolchainReport{hearing, asking.text(hearing.answer), asking.json(&hearing.answer)};
}

Outcome check(const QCommandLineParser &parser)
{
    const std::vector<ProfilePtr> targets = chosenTargets(parser);
    IgnoredFindings ignoring = chosenIgnored(parser, targets);
    const Model model = loadOperand(parser);
    const auto analysis = std::make_shared<const Analysis>(analyse(model));
    CheckFiles files(parser);
    const std::optional<ToolchainReport> asked = askedToolchain(parser, model, targets);
    const auto log =
        asked ? asked->hearing.log : chosenLog(parser, model, *analysis, targets.front());
    const auto config = chosenConfig(parser);
    // The log and the config are reported once: with the target that they belong to, or the first.
    const auto owner = [&](const auto &fits) {
        const auto found = std::ranges::find_if(
            targets, [&](const ProfilePtr &target) { return target && fits(*target); });
        return found == targets.end() ? targets.front() : *found;
    };
    const ProfilePtr logOwner = owner([&](const Profile &target) {
        return log && log->toolchain && log->toolchain->id == target.id;
    });
    const ProfilePtr configOwner =
        owner([](const Profile &target) { return !target.configDialect.isEmpty(); });

    Listing listing(parser.isSet("consequences"));
    Findings ignoredFindings;
    QStringList summaries;
    if (log)
        summaries += asked ? asked->text : log->summary();
    QJsonArray scores;
    bool fails = false;
    // ONNX's findings are listed once, with the first target that does not excuse them.
    std::map<std::tuple<NodeId, ValueId, FindingCode>, const Profile *> listedWith;
    for (const ProfilePtr &target : targets) {
        Diagnosis diagnosis = diagnose(model,
                                       {target, target == logOwner ? log : nullptr,
                                        target == configOwner ? config : std::nullopt, nullptr,
                                        asked ? asked->hearing.measurement : nullptr},
                                       analysis);
        offerFixes(diagnosis);
        const Findings ignored = ignoring.takeFrom(diagnosis);
        const auto isNew = [&](const Finding &finding) {
            if (finding.source != Finding::Source::Onnx)
                return true;
            const auto entry =
                listedWith.try_emplace({finding.node, finding.value, finding.code}, target.get())
                    .first;
            return entry->second == target.get();
        };
        listing.add(std::make_shared<const Diagnosis>(diagnosis), isNew);
        std::ranges::copy_if(ignored, std::back_inserter(ignoredFindings), isNew);
        const QString summary = summaryWithIgnored(diagnosis, ignored.size());
        const TargetScore score = scoreOf(diagnosis);
        fails = fails || failsCheck(parser, diagnosis);
        files.add(diagnosis, ignored, summary);
        summaries += summary
                     + (target && target->hasHost && score.partitions > 1
                            ? ", " + Tr::tr("%1 device partitions").arg(score.partitions)
                            : QString());
        if (target) {
            scores += QJsonObject{{"id", target->id},
                                  {"errors", score.errors},
                                  {"unconfirmed", score.unconfirmed},
                                  {"fallbacks", score.fallbacks},
                                  {"partitions", score.partitions},
                                  {"ignored", qint64(ignored.size())},
                                  {"summary", summary}};
        }
    }
    std::ranges::for_each(ignoring.notices(), printNotice);
    files.write();
    Outcome outcome{listing.text() + summaries.join('\n'),
                    {{"ignored", findingsJson(model, ignoredFindings)}, {"targets", scores}},
                    fails ? ErrorsRemain : Done};
    listing.addTo(outcome.json);
    if (asked)
        outcome.json["toolchain"] = asked->json;
    if (log) {
        outcome.json["log"] =
            QJsonObject{{"toolchain", log->toolchain ? log->toolchain->id : QJsonValue()},
                        {"name", log->name.isEmpty() ? QJsonValue() : log->name},
                        {"release", log->release.isEmpty() ? QJsonValue() : log->release},
                        {"stage", log->stage.isEmpty() ? QJsonValue() : log->stage}};
    }
    return outcome;
}

} // namespace

Subcommand checkSubcommand()
{
    return {
        Tr::tr("List what is invalid, and what targets refuse."),
        {"MODEL"},
        QList<QCommandLineOption>{
            targetOption(),
            {"all-targets", Tr::tr("Check for every target.")},
            logOption(),
            configOption(),
            {"ignore", Tr::tr("Leave out the findings with this code, everywhere or at one node."),
             "CODE[:NODE]"},
            {"accepted", Tr::tr("Leave out the findings that this file accepts."), "FILE.yaml"},
            {"save-accepted", Tr::tr("Write or update a file that accepts what fails now."),
             "FILE.yaml"},
            {"junit", Tr::tr("Also write the result as JUnit XML."), "FILE.xml"},
            {"consequences", Tr::tr("Also list the findings that follow from a cause.")},
            {"strict", Tr::tr("Also fail on doubtful or unknown nodes.")}}
            + askingOptions() + inputOptions(),
        check,
        commandTrailer};
}

} // namespace opmend::cli
