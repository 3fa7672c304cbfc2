#include "rootcauses.h"

#include "core/analysis/branchinputs.h"
#include "core/analysis/declaredshapes.h"
#include "core/analysis/decoder.h"
#include "core/commands/pipeline.h"
#include "core/model/queries.h"
#include "core/partition/devicecut.h"
#include "core/rewrite/offers.h"
#include "core/rewrite/registry.h"
#include "core/rewrite/rules/simplify/constantfolding.h"

namespace opmend {
namespace {

bool isError(const Finding *finding)
{
    return finding->severity() == Severity::Error;
}

bool isAboutSizes(const Finding *finding)
{
    return finding->code == Code::DynamicShape;
}

/// A model after a cure, which tells the findings that it has made go away.
class Snapshot
{
public:
    static std::optional<Snapshot> after(const Commands &commands, const Diagnosis &before,
                                         const Cancellation &cancellation)
    {
        const Criteria criteria{before.criteria.target, before.criteria.withoutMeasurement().log};
        const Result<Proposal> cured = perform(before.model, commands, criteria, cancellation);
        if (!cured || cancellation.isRequested())
            return std::nullopt;
        const auto invalidCount = [](const Diagnosis &each) {
            return std::ranges::count(each.findings, Verdict::Invalid, &Finding::verdict);
        };
        const Diagnosis now = diagnose(cured->result(), criteria);
        return invalidCount(now) > invalidCount(before) ? std::nullopt
                                                        : std::optional(Snapshot(now));
    }

    bool lacks(const Finding &finding) const
    {
        const auto worst = m_worst.find(placeOf(finding));
        return worst == m_worst.end() || worst->second < finding.verdict
               || (isAboutSizes(&finding) && !m_dynamic.contains(placeOf(finding)));
    }

    /// Whether what a finding needs as a constant can be folded now, and could not before.
    bool makesFoldable(const Finding &finding, const Diagnosis &before) const
    {
        if (!finding.node)
            return false;
        const ValueId needed = finding.code == Code::InputNotConstant
                                   ? finding.value
                                   : before.model.node(finding.node).output(0);
        return before.analysis->constness(needed) == Constness::DynamicDims
               && m_analysis->constness(needed) <= Constness::StaticShape;
    }

private:
    explicit Snapshot(const Diagnosis &diagnosis)
        : m_analysis(diagnosis.analysis)
    {
        for (const Finding &finding : diagnosis.findings) {
            m_worst[placeOf(finding)] = std::max(m_worst[placeOf(finding)], finding.verdict);
            if (isAboutSizes(&finding))
                m_dynamic.insert(placeOf(finding));
        }
    }

    std::shared_ptr<const Analysis> m_analysis;
    std::map<Place, Verdict> m_worst;
    std::set<Place> m_dynamic;
};

std::optional<Snapshot> withFixedSizes(const Diagnosis &diagnosis, const Cancellation &cancellation)
{
    // A multiple of the usual strides, a decoder's single step, and an image classifier's size.
    for (const int size : {64, 1, 224}) {
        Commands pins;
        for (const std::string &name : dynamicDimensions(diagnosis.model)) {
            const bool isBatch = isLeadingDimension(diagnosis.model, name);
            pins.push_back({"dim", display(name) + '=' + QString::number(isBatch ? 1 : size)});
        }
        if (auto snapshot = Snapshot::after(pins, diagnosis, cancellation))
            return snapshot;
    }
    return std::nullopt;
}

} // namespace

std::optional<Cause> sizesAsCause(const Diagnosis &diagnosis, const FindingList &open,
                                  const Cancellation &cancellation)
{
    // A run or a toolchain has spoken of this very model, and says nothing of a snapshot.
    FindingList suspects = open;
    std::erase_if(suspects, [&](const Finding *each) {
        return !each->isPredicted()
               && !(each->source == Finding::Source::Log && isAboutSizes(each));
    });
    const auto matters = [](const Finding *each) { return isError(each) || isAboutSizes(each); };
    if (std::ranges::none_of(suspects, matters) || dynamicDimensions(diagnosis.model).empty())
        return std::nullopt;
    const std::optional<Snapshot> pinned = withFixedSizes(diagnosis, cancellation);
    std::erase_if(suspects, [&](const Finding *each) {
        return pinned ? !pinned->lacks(*each) && !pinned->makesFoldable(*each, diagnosis)
                      : !isAboutSizes(each) || each->node;
    });
    if (std::ranges::none_of(suspects, matters))
        return std::nullopt;

    Cause cause{
        .kind = Cause::Kind::Sizes,
        .title = Tr::tr("Sizes are not fixed"),
        .text = findDecoder(diagnosis.model, *diagnosis.analysis)
                    ? Tr::tr("The cache grows with each token, and the target needs fixed sizes.")
                    : Tr::tr("The target needs the inputs' sizes."),
        .place = {{}, dynamicAxes(diagnosis.model).front().input}};
    for (const Finding *finding : suspects) {
        const bool isOwn = finding->isMeasured() || (isAboutSizes(finding) && !finding->node);
        (isOwn ? cause.findings : cause.consequences).push_back(finding);
    }
    if (!cause.findings.empty() && cause.findings.front()->isMeasured()) {
        cause.text = sentenceOn(*cause.findings.front());
        if (const Place place = placeOf(*cause.findings.front()))
            cause.place = place;
    }
    return cause;
}

std::optional<Cause> switchAsCause(const Diagnosis &diagnosis, const FindingList &open,
                                   const Cancellation &cancellation)
{
    const Model &model = diagnosis.model;
    for (const Finding *refusal : open) {
        if (!isError(refusal) || !refusal->node || !model.node(refusal->node).is("If"))
            continue;
        const auto inputs = inputsThatPickBranches(model, *diagnosis.analysis, refusal->node);
        if (inputs.size() != 1 || inputs[0].values.isEmpty())
            continue;
        const QString name = display(model.value(inputs[0].input).name);
        Cause cause{.kind = Cause::Kind::Switch,
                    .title = Tr::tr("“%1” picks a branch").arg(name),
                    .text = Tr::tr("With a value for this input, only one branch stays."),
                    .findings = {refusal},
                    .place = {refusal->node}};
        for (const QString &value : inputs[0].values)
            cause.cures.push_back(
                {Tr::tr("Set to %1").arg(value),
                 {{"set-input", name + '=' + value}, {"rewrite", "inline-branch"}}});
        const auto chosen = Snapshot::after(cause.cures[0].commands, diagnosis, cancellation);
        if (!chosen || !chosen->lacks(*refusal))
            return std::nullopt;
        // The nodes of the branch that stays are new in the snapshot, and take their faults along.
        const Result<Proposal> fixed = perform(model, {cause.cures[0].commands.front()});
        const std::set<GraphId> untaken =
            fixed ? inferFacts(fixed->result()).untakenBranches : std::set<GraphId>();
        std::ranges::copy_if(open, std::back_inserter(cause.consequences),
                             [&](const Finding *each) {
                                 return each->isPredicted() && each->node
                                        && std::ranges::any_of(untaken, [&](GraphId branch) {
                                               return model.contains(branch)
                                                      && enclosingNode(model, each->node, branch);
                                           });
                             });
        return cause;
    }
    return std::nullopt;
}

std::optional<Cause> constantsAsCause(const Diagnosis &diagnosis, const FindingList &open,
                                      const Cancellation &cancellation)
{
    const Rewrite &folding = *findRewrite(constantFolding().id);
    FindingList foldable = open;
    std::erase_if(foldable, [&](const Finding *each) {
        return !isError(each) || !each->isPredicted() || !each->fixes.contains(folding.id());
    });
    if (foldable.size() < 2)
        return std::nullopt;
    const Command fold{"rewrite", folding.id(),
                       nodesOffering(foldable, folding).value_or(std::vector<NodeId>())};
    const Criteria criteria{diagnosis.criteria.target};
    const Result<Proposal> folded = perform(diagnosis.model, {fold}, criteria, cancellation);
    if (!folded)
        return std::nullopt;
    const Diagnosis after = diagnose(folded->result(), criteria);
    const auto remains = [&](const Finding *each) {
        return !each->node
               || (after.model.contains(each->node)
                   && after.verdicts.at(each->node) >= each->verdict);
    };
    std::erase_if(foldable, remains);
    if (foldable.size() < 2)
        return std::nullopt;

    Cause cause{.kind = Cause::Kind::Constants,
                .title = Tr::tr("Constants are not folded"),
                .text = Tr::tr("The target does not work out what follows from constants and "
                               "fixed sizes alone."),
                .findings = foldable,
                .cures = {{folding.title().text(), {fold}}},
                .place = {foldable.front()->node}};
    const std::set<const Finding *> own(foldable.begin(), foldable.end());
    std::ranges::copy_if(open, std::back_inserter(cause.consequences), [&](const Finding *each) {
        return each->isPredicted() && !own.contains(each) && !remains(each);
    });
    return cause;
}

std::optional<Cause> tailAsCause(const Diagnosis &diagnosis, const FindingList &open,
                                 const Cancellation &)
{
    Cause cause{.kind = Cause::Kind::Tail, .title = Tr::tr("Post-processing belongs on the host")};
    std::ranges::copy_if(open, std::back_inserter(cause.findings),
                         [](const Finding *each) { return each->code == Code::PostProcessing; });
    if (cause.findings.empty())
        return std::nullopt;
    cause.text = cause.findings.front()->message;
    if (countPartsForTarget(diagnosis))
        cause.cures = {{Tr::tr("Split…"), {Command{"split"}}}};
    const std::set<ValueId> onHost = tailForHost(diagnosis);
    FindingList logged;
    for (const Finding *each : open) {
        if (each->code == Code::PostProcessing || !each->node
            || !onHost.contains(diagnosis.model.node(each->node).output(0)))
            continue;
        if (each->source == Finding::Source::Log && each->verdict == Verdict::Unsupported)
            logged.push_back(each);
        else if (each->isPredicted() && !isError(each))
            cause.consequences.push_back(each);
    }
    cause.findings.insert(cause.findings.begin(), logged.begin(), logged.end());
    cause.place = placeOf(*cause.findings.front());
    return cause;
}

} // namespace opmend
