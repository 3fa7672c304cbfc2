#include "advice.h"

#include "batch.h"
#include "core/analysis/branchinputs.h"
#include "core/analysis/decoder.h"
#include "core/base/quoting.h"
#include "core/model/queries.h"
#include "core/partition/devicecut.h"
#include "core/rewrite/registry.h"
#include "dimensions.h"
#include "obstacles.h"

#include <ranges>
#include <utility>

namespace opmend {
namespace {

using Advices = std::vector<Advice>;

void operator+=(Advices &all, const Advices &more)
{
    all.insert(all.end(), more.begin(), more.end());
}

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

Advice adviceOnCache(const QString &options)
{
    const QString text =
        Tr::tr("This is a decoder whose cache grows with each token, and the target "
               "needs fixed sizes. Give the cache a fixed number of slots.");
    return {
        text,
        text + ' '
            + Tr::tr("This makes the step for one token, and more tokens make one for a prompt: %1")
                  .arg(options),
        Command{"static-cache"}};
}

Advices adviceOnSizes(const Standing &standing, const SearchOptions &options)
{
    const QString sizes = sizeOptions(standing.model(), *standing.diagnosis.analysis);
    if (sizes.isEmpty())
        return {};
    const bool refusesInput =
        std::ranges::any_of(standing.diagnosis.findings, [](const Finding &each) {
            return isRefusal(each) && each.code == Code::DynamicShape && !each.node;
        });
    if (refusesInput)
        return {adviceOnDynamicInputs(standing.model())};
    if (findDecoder(standing.model(), *standing.diagnosis.analysis))
        return {adviceOnCache(sizes)};
    if (wouldHelp(withSomeSizes(standing.model()), standing, options))
        return {
            {Tr::tr("More can be mended with sizes for the dynamic dimensions."),
             Tr::tr("More can be mended with sizes for the dynamic dimensions: %1").arg(sizes)}};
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

Advices adviceOnSwitches(const Diagnosis &diagnosis)
{
    Advices advice;
    for (const NodeId id : refusedBranchings(diagnosis)) {
        for (const BranchInput &each :
             inputsThatPickBranches(diagnosis.model, *diagnosis.analysis, id)) {
            const QString name = display(diagnosis.model.value(each.input).name);
            QStringList options;
            for (const QString &value : each.values.isEmpty() ? QStringList("VALUE") : each.values)
                options += QString("--set-input %1=%2").arg(name, value);
            advice.push_back(
                {Tr::tr("“%1” picks a branch. With a value for it, only that branch stays.")
                     .arg(name),
                 Tr::tr("“%1” picks a branch. With a value for it, only that branch stays: %2")
                     .arg(name, options.join(", ")),
                 Command{"set-input", name + '=' + each.values.value(0)}});
        }
    }
    return advice;
}

Advices adviceOnBatch(const Standing &standing, const SearchOptions &options)
{
    if (hasError(standing, {Code::BatchFixed}))
        return {{Tr::tr("Setting the batch rewrites the constants that hold its size."),
                 Tr::tr("“opmend edit --batch N” rewrites the constants that hold the batch size."),
                 Command{"batch"}}};
    const auto inputs = requiredInputs(standing.model());
    const auto hasSeveralSamples = [&](const Declaration &input) {
        const auto &shape = standing.diagnosis.analysis->fact(input.value).type.shape;
        return shape && shape->size() > 1 && shape->front().number() > 1;
    };
    if (inputs.empty() || !hasSeveralSamples(inputs[0])
        || !wouldHelp(setBatch(standing.model(), 1), standing, options))
        return {};
    return {
        {Tr::tr("With a batch of 1, the target refuses less."),
         Tr::tr("The target refuses less of a single sample: run “opmend edit --batch 1” first."),
         Command{"batch", "1"}}};
}

Advices adviceOnApproximating(const Standing &standing, SearchOptions options)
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
        if (const Rewrite *rewrite = findRewrite(kind.id);
            rewrite && rewrite->exactness() != Exactness::Exact)
            titles += kind.title.text();
    }
    return {adviceOnApproximations(titles, further.objections.refusals().isEmpty())};
}

Advices adviceOnObstacles(const Standing &standing, const SearchOptions &options)
{
    constexpr size_t mostReasons = 4;
    Findings refusals = standing.diagnosis.findings;
    std::erase_if(refusals, [&](const Finding &each) {
        return !isRefusal(each) || options.leavesAlone(standing.model(), each);
    });
    const std::vector<FindingGroup> groups = groupByReason(standing.model(), refusals);
    Advices advice;
    for (const FindingGroup &group : groups | std::views::take(mostReasons)) {
        for (const QString &obstacle : obstaclesTo(standing, group))
            advice.push_back({obstacle, obstacle});
    }
    return advice;
}

Advices adviceOnCutting(const Diagnosis &diagnosis)
{
    const Result<size_t> count = countPartsForTarget(diagnosis);
    if (!count)
        return {};
    if (*count == 2) {
        const Result<Parts> parts = splitForTarget(diagnosis);
        if (!parts)
            return {};
        const QString ends = parts->front().endNodes().join(", ");
        if (parts->front().runs == Part::Runs::OnDevice)
            return {
                {Tr::tr("The rest belongs on the host."),
                 Tr::tr("The rest belongs on the host. End the device part at %1; “opmend split "
                        "--target” writes both parts.")
                     .arg(ends),
                 Command{"split"}}};
    }
    return {{Tr::tr("The refused nodes can move to the host, in %1 parts altogether.").arg(*count),
             Tr::tr("“opmend split --target” moves the refused nodes to the host, in %1 parts "
                    "altogether.")
                 .arg(*count),
             Command{"split"}}};
}

} // namespace

QString sizeOptions(const Model &model, const Analysis &analysis)
{
    const std::optional<Decoder> decoder = findDecoder(model, analysis);
    QStringList options = decoder ? QStringList("--static-cache SLOTS") : QStringList();
    for (const std::string &name :
         decoder ? dimensionsBesideCache(model, *decoder) : dynamicDimensions(model))
        options += "--dim " + shellWord(display(name) + (decoder ? "=1" : "=SIZE"));
    return options.join(' ');
}

Advice adviceOnDynamicInputs(const Model &model)
{
    const Analysis analysis = inferFacts(model);
    const QString options = sizeOptions(model, analysis);
    if (findDecoder(model, analysis))
        return adviceOnCache(options);
    return {Tr::tr("The target needs sizes for the dynamic dimensions."),
            Tr::tr("The target needs sizes for the dynamic dimensions: %1").arg(options)};
}

Advice adviceOnApproximations(const QStringList &titles, bool mendsAll)
{
    const QString list = "“" + titles.join("”, “") + "”";
    if (mendsAll)
        return {Tr::tr("Allowing approximations mends the rest, with %1.").arg(list),
                Tr::tr("--approximate mends the rest, with %1.").arg(list)};
    return {Tr::tr("Allowing approximations mends more, with %1.").arg(list),
            Tr::tr("--approximate mends more, with %1.").arg(list)};
}

std::vector<Advice> adviceOn(const Standing &standing, const SearchOptions &options)
{
    if (options.cancellation.isRequested())
        return {};
    if (standing.objections.refusals().isEmpty()) {
        // A target that leaves all that is dynamic to its host refuses nothing.
        const Diagnosis &diagnosis = standing.diagnosis;
        const bool needsCache =
            std::ranges::count(diagnosis.findings, FindingCode(Code::DynamicShape), &Finding::code)
                > 0
            && findDecoder(diagnosis.model, *diagnosis.analysis);
        return needsCache ? Advices{adviceOnDynamicInputs(diagnosis.model)} : Advices();
    }
    Advices causes = adviceOnSwitches(standing.diagnosis);
    causes += adviceOnSizes(standing, options);
    Advices advice = adviceOnApproximating(standing, options);
    advice += causes;
    // Most other errors follow from sizes and switches that are not fixed.
    if (!causes.empty())
        return advice;
    advice += adviceOnBatch(standing, options);
    advice += adviceOnObstacles(standing, options);
    if (hasError(standing, {Code::ModelTooLarge}))
        advice.push_back(
            {Tr::tr("The model can be split into parts under 2 GB."),
             Tr::tr("Split the model into parts under 2 GB: opmend split --max-size 2GB"),
             Command{.name = "split", .options = {{"max-size", "2GB"}}}});
    if (standing.mayBeCut())
        advice += adviceOnCutting(standing.diagnosis);
    return advice;
}

} // namespace opmend
