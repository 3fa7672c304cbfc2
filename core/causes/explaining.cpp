#include "explaining.h"

#include "core/commands/pipeline.h"
#include "core/partition/devicecut.h"
#include "core/rewrite/offers.h"
#include "core/rewrite/registry.h"
#include "core/transforms/standing.h"
#include "rootcauses.h"

namespace opmend {
namespace {

/// A profile's doubts and silences, which only the toolchain itself can settle.
bool isUnconfirmed(const Finding &finding)
{
    return finding.isPredicted() && !isRefusal(finding) && finding.verdict != Verdict::Fallback;
}

/// The module of a lone node says more than its operator: "Gather in embed_tokens".
QString faultTitle(const Model &model, const FindingList &findings)
{
    const Finding &first = *findings.front();
    const QString operators = operatorCountsText(model, findings, 3);
    if (operators.isEmpty()) {
        if (findings.size() > 1 && first.value)
            return Tr::tr("%n tensor(s)", nullptr, int(findings.size()));
        return first.value || first.source == Finding::Source::Config ? placeLabel(model, first)
                                                                      : Tr::tr("The whole model");
    }
    const QString module = findings.size() == 1
                               ? display(model.node(first.node).name).section('/', -2, -2)
                               : QString();
    return module.isEmpty() || module == "model" ? operators
                                                 : Tr::tr("%1 in %2").arg(operators, module);
}

/// One for each reason. An operator that a target lacks is a reason of its own.
std::vector<Cause> faultsAmong(const Model &model, const FindingList &findings)
{
    std::vector<Cause> causes;
    std::map<std::tuple<Finding::Reason, Verdict, std::string, int>, size_t> positions;
    std::map<NodeId, size_t> causesOfStrangers;
    for (const Finding *finding : findings) {
        // That a target lacks an operator which ONNX lacks too is no news.
        if (const auto known = causesOfStrangers.find(finding->node);
            known != causesOfStrangers.end() && finding->isPredicted()
            && finding->code == Code::OperatorUnsupported) {
            causes[known->second].consequences.push_back(finding);
            continue;
        }
        const bool isOfOperator =
            finding->node
            && (finding->source == Finding::Source::Onnx
                || finding->code.isAmong({Code::OperatorUnsupported, Code::OperatorUnknown}));
        const bool isOfLine = finding->source == Finding::Source::Config
                              || (finding->code == Code::LogError && !finding->node);
        const auto [entry, isNew] = positions.try_emplace(
            {finding->reason(), finding->verdict, isOfOperator ? model.node(finding->node).op : "",
             isOfLine ? finding->line : 0},
            causes.size());
        if (isNew)
            causes.push_back({.place = placeOf(*finding)});
        causes[entry->second].findings.push_back(finding);
        if (finding->node && finding->source == Finding::Source::Onnx
            && finding->code == Code::OperatorUnknown)
            causesOfStrangers[finding->node] = entry->second;
    }
    for (Cause &cause : causes) {
        const Finding &first = *cause.findings.front();
        cause.title = faultTitle(model, cause.findings);
        cause.text = cause.findings.size() == 1 ? sentenceOn(first) : first.message;
    }
    return causes;
}

Cause gathered(Cause::Kind kind, const QString &title, const Model &model, FindingList findings)
{
    const Finding &first = *findings.front();
    return {.kind = kind,
            .title = title,
            .text = operatorCountsText(model, findings, 5),
            .findings = std::move(findings),
            .place = placeOf(first)};
}

FindingList takeIf(FindingList &list, const std::function<bool(const Finding *)> &isWanted)
{
    FindingList taken;
    std::ranges::copy_if(list, std::back_inserter(taken), isWanted);
    std::erase_if(list, isWanted);
    return taken;
}

/// What a real run has stopped at comes first, and what mends most comes before the rest.
auto urgencyOf(const Cause &cause)
{
    const bool hasFailed = std::ranges::any_of(cause.findings, [](const Finding *each) {
        return each->isMeasured() && each->severity() == Severity::Error;
    });
    const bool isSummary = cause.kind > Cause::Kind::Fault;
    const bool isAtInputs = cause.kind <= Cause::Kind::Switch;
    return std::tuple(hasFailed, !isSummary, cause.verdict(), isAtInputs,
                      hasFailed ? 0 : cause.errorCount());
}

/// The rewrites that most of the findings offer, each with how many do; the most offered first.
std::vector<std::pair<QString, size_t>> commonFixes(const FindingList &findings)
{
    std::vector<std::pair<QString, size_t>> fixes;
    for (const Finding *finding : findings) {
        for (const QString &id : finding->fixes) {
            const auto known = std::ranges::find(fixes, id, &std::pair<QString, size_t>::first);
            ++(known == fixes.end() ? fixes.emplace_back(id, 0) : *known).second;
        }
    }
    std::erase_if(fixes, [&](const auto &fix) { return 2 * fix.second < findings.size(); });
    std::ranges::stable_sort(fixes, std::greater(), &std::pair<QString, size_t>::second);
    return fixes;
}

std::optional<Cause::Cure> provenRewrite(const Cause &cause, const Standing &standing,
                                         int &triesLeft, const Cancellation &cancellation)
{
    constexpr size_t mostTries = 4;
    const Criteria &criteria = standing.diagnosis.criteria;
    const auto fixes = commonFixes(cause.findings);
    for (const auto &[id, count] : std::span(fixes).first(std::min(fixes.size(), mostTries))) {
        const Rewrite &rewrite = *findRewrite(id);
        if (rewrite.exactness() != Exactness::Exact || triesLeft-- <= 0
            || cancellation.isRequested())
            continue;
        const Command command{
            "rewrite", id, nodesOffering(cause.findings, rewrite).value_or(std::vector<NodeId>())};
        const Result<Proposal> tried = perform(standing.model(), {command}, criteria, cancellation);
        if (!tried || !standing.followedBy(tried->edit).improvesOn(standing))
            continue;
        const QString title = rewrite.title().text();
        return Cause::Cure{
            count == cause.findings.size()
                ? title
                : Tr::tr("%3 (%L1 of %L2)").arg(count).arg(cause.findings.size()).arg(title),
            {command}};
    }
    return std::nullopt;
}

std::optional<Cause::Cure> otherCure(const Cause &cause, const Standing &standing)
{
    const Finding &first = *cause.findings.front();
    if (first.code == Code::ModelTooLarge)
        return Cause::Cure{Tr::tr("Split by Size…"),
                           {{.name = "split", .options = {{"max-size", "2GB"}}}}};
    if (!first.fixes.isEmpty())
        return Cause::Cure{Tr::tr("Fix the Whole Model…"), {Command{"fix"}}};
    if (first.node && first.verdict == Verdict::Unsupported && standing.mayBeCut()
        && countPartsForTarget(standing.diagnosis))
        return Cause::Cure{Tr::tr("Move to the Host…"), {Command{"split"}}};
    return std::nullopt;
}

} // namespace

Explanation explain(const DiagnosisPtr &diagnosis, const Cancellation &cancellation)
{
    const Model &model = diagnosis->model;
    Explanation explanation{diagnosis};
    std::vector<Cause> &causes = explanation.causes;
    FindingList open = listOf(diagnosis->findings);

    for (const auto find : {tailAsCause, sizesAsCause, switchAsCause, constantsAsCause}) {
        const std::optional<Cause> cause = find(*diagnosis, open, cancellation);
        if (!cause)
            continue;
        std::set<const Finding *> explained(cause->findings.begin(), cause->findings.end());
        explained.insert(cause->consequences.begin(), cause->consequences.end());
        std::erase_if(open, [&](const Finding *each) { return explained.contains(each); });
        causes.push_back(*cause);
    }

    if (const FindingList doubts =
            takeIf(open, [](const Finding *each) { return isUnconfirmed(*each); });
        !doubts.empty())
        causes.push_back(gathered(Cause::Kind::Unconfirmed, Tr::tr("Unconfirmed"), model, doubts));
    if (const FindingList fallbacks = takeIf(
            open,
            [](const Finding *each) { return each->node && each->verdict == Verdict::Fallback; });
        !fallbacks.empty())
        causes.push_back(gathered(Cause::Kind::Fallbacks, Tr::tr("Fallbacks"), model, fallbacks));
    std::ranges::move(faultsAmong(model, open), std::back_inserter(causes));
    std::ranges::stable_sort(causes, std::greater(), urgencyOf);
    return explanation;
}

Explanation withCures(Explanation explanation, const Cancellation &cancellation)
{
    constexpr size_t mostCauses = 12;
    constexpr size_t mostNodesJudged = 100000;
    const Diagnosis &diagnosis = *explanation.diagnosis;
    std::optional<Standing> standing;
    int triesLeft = int(mostNodesJudged / (diagnosis.model.allNodes().size() + 1000));
    for (Cause &cause :
         std::span(explanation.causes).first(std::min(explanation.causes.size(), mostCauses))) {
        if (cause.kind != Cause::Kind::Fault)
            continue;
        if (!standing)
            standing = Standing::after(Edit::none(diagnosis.model),
                                       diagnosis.criteria.withoutMeasurement());
        auto cure = provenRewrite(cause, *standing, triesLeft, cancellation);
        if (!cure && isRefusal(*cause.findings.front()))
            cure = otherCure(cause, *standing);
        if (cure)
            cause.cures = {*cure};
    }
    return explanation;
}

} // namespace opmend
