#include "advice.h"

#include "batch.h"
#include "core/analysis/branchinputs.h"
#include "core/model/queries.h"
#include "core/partition/parts.h"
#include "core/rewrite/registry.h"
#include "dimensions.h"
#include "obstacles.h"

#include <ranges>
#include <utility>

namespace opmend {
namespace {

bool hasError(const Standing &standing, const Codes &codes)
{
    return std::ranges::any_of(standing.diagnosis.findings, [&](const Finding &finding) {
        return finding.severity() == Severity::Error && finding.code.isAmong(codes);
    });
}

bool wouldHelp(const Result<Edit> &edit, const Standing &standing, const SearchOptions &options)
{
    return edit && !edit->isEmpty()
           && withOffersTaken(standing.followedBy(*edit), options).objections.refusals()
                  < standing.objections.refusals();
}

/// With sizes that most models take: one sample, and a multiple of the usual strides.
Result<Edit> withSomeSizes(const Model &model)
{
    constexpr int64_t usualSize = 64;
    Edit total = Edit::none(model);
    for (const DynamicAxis &axis : dynamicAxes(model)) {
        // An axis that shares its name with an earlier one is pinned already.
        if (const Result<Edit> edit =
                setDimension(total.patch.after, axis.name, axis.axis == 0 ? 1 : usualSize))
            total.append(*edit);
    }
    return total;
}

QString sizeOptions(const Model &model)
{
    QStringList options;
    for (const std::string &name : dynamicDimensions(model))
        options += "--dim " + display(name) + "=SIZE";
    return options.join(' ');
}

QStringList adviceOnSizes(const Standing &standing, const SearchOptions &options)
{
    const QString sizes = sizeOptions(standing.model());
    if (sizes.isEmpty())
        return {};
    const bool refusesInput =
        std::ranges::any_of(standing.diagnosis.findings, [](const Finding &each) {
            return isRefusal(each) && each.code == Code::DynamicShape && !each.node;
        });
    if (refusesInput)
        return {adviceOnDynamicInputs(standing.model())};
    if (wouldHelp(withSomeSizes(standing.model()), standing, options))
        return {Tr::tr("More can be mended with sizes for the dynamic dimensions: %1").arg(sizes)};
    return {};
}

/// The Ifs that are refused, or that hold a node that is.
std::set<NodeId> refusedBranchings(const Diagnosis &diagnosis)
{
    std::set<NodeId> branchings;
    for (const NodeId id : diagnosis.model.allNodes()) {
        if (diagnosis.model.node(id).is("If")
            && diagnosis.shownVerdicts.at(id) >= Verdict::Unsupported)
            branchings.insert(id);
    }
    return branchings;
}

QStringList adviceOnSwitches(const Diagnosis &diagnosis)
{
    QStringList advice;
    for (const NodeId id : refusedBranchings(diagnosis)) {
        for (const BranchInput &each :
             inputsThatPickBranches(diagnosis.model, *diagnosis.analysis, id)) {
            const QString name = display(diagnosis.model.value(each.input).name);
            QStringList options;
            for (const QString &value : each.values.isEmpty() ? QStringList("VALUE") : each.values)
                options += QString("--set-input %1=%2").arg(name, value);
            advice += Tr::tr("“%1” picks a branch. With a value for it, only that branch stays: %2")
                          .arg(name, options.join(", "));
        }
    }
    advice.removeDuplicates();
    return advice;
}

QStringList adviceOnBatch(const Standing &standing, const SearchOptions &options)
{
    if (hasError(standing, {Code::BatchFixed}))
        return {Tr::tr("“opmend edit --batch N” rewrites the constants that hold the batch size.")};
    const auto inputs = requiredInputs(standing.model());
    const auto hasSeveralSamples = [&](const Declaration &input) {
        const auto &shape = standing.diagnosis.analysis->fact(input.value).type.shape;
        return shape && shape->size() > 1 && shape->front().number() > 1;
    };
    if (inputs.empty() || !hasSeveralSamples(inputs[0])
        || !wouldHelp(setBatch(standing.model(), 1), standing, options))
        return {};
    return {
        Tr::tr("The target refuses less of a single sample: run “opmend edit --batch 1” first.")};
}

QStringList adviceOnApproximating(const Standing &standing, SearchOptions options)
{
    if (std::exchange(options.allowsApproximations, true))
        return {};
    Standing start = standing;
    start.edit = Edit::none(standing.model());
    const Standing further = withOffersTaken(std::move(start), options);
    if (further.edit.exactness == Exactness::Exact
        || further.objections.refusals() >= standing.objections.refusals())
        return {};
    QStringList titles;
    for (const auto &[kind, times] : further.edit.counts) {
        // A pass may count its changes under titles of their own, without its ID.
        if (const Rewrite *rewrite = findRewrite(kind.id);
            !rewrite || rewrite->exactness() != Exactness::Exact)
            titles += "“" + kind.title.text() + "”";
    }
    if (further.objections.refusals().isEmpty())
        return {Tr::tr("--approximate mends the rest, with %1.").arg(titles.join(", "))};
    return {Tr::tr("--approximate mends more, with %1.").arg(titles.join(", "))};
}

QStringList adviceOnObstacles(const Standing &standing, const SearchOptions &options)
{
    constexpr size_t mostReasons = 4;
    Findings refusals = standing.diagnosis.findings;
    std::erase_if(refusals, [&](const Finding &each) {
        return !isRefusal(each) || options.leavesAlone(standing.model(), each);
    });
    const std::vector<FindingGroup> groups = groupByReason(standing.model(), refusals);
    QStringList advice;
    for (const FindingGroup &group : groups | std::views::take(mostReasons))
        advice += obstaclesTo(standing, group);
    return advice;
}

QStringList adviceOnCutting(const Diagnosis &diagnosis)
{
    const Result<size_t> count = countPartsForTarget(diagnosis);
    if (!count)
        return {};
    if (*count == 2) {
        const Result<Parts> parts = splitForTarget(diagnosis);
        if (!parts)
            return {};
        if (parts->front().runs == Part::Runs::OnDevice)
            return {Tr::tr("The rest belongs on the host. End the device part at %1; “opmend split "
                           "--target” writes both parts.")
                        .arg(parts->front().endNodes().join(", "))};
    }
    return {Tr::tr("“opmend split --target” moves the refused nodes to the host, in %1 parts "
                   "altogether.")
                .arg(*count)};
}

} // namespace

QString adviceOnDynamicInputs(const Model &model)
{
    return Tr::tr("The target needs sizes for the dynamic dimensions: %1").arg(sizeOptions(model));
}

QStringList adviceOn(const Standing &standing, const SearchOptions &options)
{
    if (standing.objections.refusals().isEmpty() || options.cancellation.isRequested())
        return {};
    const QStringList causes =
        adviceOnSwitches(standing.diagnosis) + adviceOnSizes(standing, options);
    QStringList advice = adviceOnApproximating(standing, options) + causes;
    // Most other errors follow from sizes and switches that are not fixed.
    if (!causes.isEmpty())
        return advice;
    advice += adviceOnBatch(standing, options) + adviceOnObstacles(standing, options);
    if (hasError(standing, {Code::ModelTooLarge}))
        advice += Tr::tr("Split the model into parts under 2 GB: opmend split --max-size 2GB");
    if (standing.mayBeCut())
        advice += adviceOnCutting(standing.diagnosis);
    advice.removeDuplicates();
    return advice;
}

} // namespace opmend
