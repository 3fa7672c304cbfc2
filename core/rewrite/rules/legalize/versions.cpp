#include "versions.h"

#include "core/ops/operators.h"
#include "core/rewrite/opset/modelconversion.h"

namespace opmend {
namespace {

/// Those of the target and those that a log shows.
std::vector<TargetRule> modelRulesOf(const Criteria &criteria, const FindingCode &code)
{
    std::vector<TargetRule> rules =
        criteria.target ? criteria.target->modelRules : std::vector<TargetRule>();
    if (criteria.log)
        rules.insert(rules.end(), criteria.log->modelRules.begin(), criteria.log->modelRules.end());
    std::erase_if(rules, [&](const TargetRule &rule) { return rule.code != code; });
    return rules;
}

/// The values of a header field that the model rules of that code accept, nearest first.
std::vector<int64_t> acceptedValues(const Diagnosis &diagnosis, Code code, int64_t lowest,
                                    int64_t highest, int64_t current,
                                    void (*set)(ModelHeader &, int64_t))
{
    const std::vector<TargetRule> rules = modelRulesOf(diagnosis.criteria, code);
    if (!diagnosis.criteria.target && rules.empty())
        return {};
    std::vector<int64_t> accepted;
    const auto nothingFolded = diagnosis.model.nodeMap(false);
    for (int64_t value = lowest; value <= highest; ++value) {
        Transaction trial(diagnosis.model);
        set(trial.header(), value);
        const Subject subject{trial.model(), *diagnosis.analysis, nothingFolded};
        const auto isBroken = [&](const TargetRule &rule) { return rule.isBrokenBy(subject); };
        if (value != current && std::ranges::none_of(rules, isBroken))
            accepted.push_back(value);
    }
    std::ranges::stable_sort(accepted, {},
                             [&](int64_t value) { return std::abs(value - current); });
    return accepted;
}

Result<Edit> firstThatWorks(const Diagnosis &diagnosis, const std::vector<int64_t> &candidates,
                            Result<Edit> (*convert)(const Model &, int64_t))
{
    std::optional<Result<Edit>> nearest;
    for (const int64_t candidate : candidates) {
        Result<Edit> edit = convert(diagnosis.model, candidate);
        if (edit)
            return edit;
        nearest = nearest.value_or(edit);
    }
    return nearest.value_or(
        failure(Tr::tr("This rewrite needs a target, which says what it accepts.")));
}

Result<Edit> toTargetIrVersion(const Diagnosis &diagnosis, const std::vector<NodeId> &)
{
    const auto set = [](ModelHeader &header, int64_t value) { header.irVersion = value; };
    return firstThatWorks(diagnosis,
                          acceptedValues(diagnosis, Code::IrUnsupported, 3, newestIrVersion(),
                                         diagnosis.model.header().irVersion, set),
                          convertIrVersion);
}

Result<Edit> toNeededOpset(const Diagnosis &diagnosis, const std::vector<NodeId> &)
{
    const Model &model = diagnosis.model;
    int64_t needed = 0;
    for (const Finding &finding : diagnosis.findings) {
        if (finding.code == Code::OperatorNeedsOpset && finding.verdict == Verdict::Invalid
            && finding.node && isStandardDomain(model.node(finding.node).domain))
            needed =
                std::max<int64_t>(needed, operatorInfo(model.node(finding.node).op, "", 1)->since);
    }
    return needed == 0 ? Edit::none(model) : convertOpset(model, needed);
}

Result<Edit> toTargetOpset(const Diagnosis &diagnosis, const std::vector<NodeId> &)
{
    return firstThatWorks(diagnosis, acceptedOpsets(diagnosis), convertOpset);
}

bool breaksModelRule(const Diagnosis &diagnosis, const Finding &finding)
{
    // A log may name the node at which an old opset has failed.
    if (finding.source == Finding::Source::Log)
        return !modelRulesOf({.log = diagnosis.criteria.log}, finding.code).empty()
               || (!finding.node && !modelRulesOf(diagnosis.criteria, finding.code).empty());
    return finding.source == Finding::Source::Target && !finding.node;
}

} // namespace

std::vector<int64_t> acceptedOpsets(const Diagnosis &diagnosis)
{
    const auto set = [](ModelHeader &header, int64_t value) {
        for (OpsetImport &each : header.opsets)
            each.version = isStandardDomain(each.domain) ? value : each.version;
    };
    return acceptedValues(diagnosis, Code::OpsetUnsupported, oldestConvertibleOpset,
                          *newestOpset(""),
                          diagnosis.model.standardOpset(diagnosis.model.mainGraph()), set);
}

Rewrites versionPasses()
{
    return {
        Pass{.id = "raise-opset",
             .title = Phrase::tr("Use the opset that it needs"),
             .run = toNeededOpset,
             .repairs = {Code::OperatorNeedsOpset}},
        Pass{.id = "target-opset",
             .title = Phrase::tr("Convert to the target's opset"),
             .run = toTargetOpset,
             .repairs = {Code::OpsetUnsupported},
             .helps = breaksModelRule},
        Pass{.id = "target-ir",
             .title = Phrase::tr("Convert to the target's IR version"),
             .run = toTargetIrVersion,
             .repairs = {Code::IrUnsupported},
             .helps = breaksModelRule},
        Pass{.id = "inline-functions",
             .title = Phrase::tr("Inline all functions"),
             .run = [](const Diagnosis &diagnosis,
                       const auto &) { return inlineFunctions(diagnosis.model); }},
    };
}

} // namespace opmend
