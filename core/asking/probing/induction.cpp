#include "induction.h"

#include "core/match/operands.h"

namespace opmend {
namespace {

/// Those that `other` lacks, the broad ones first.
std::vector<Trait> differences(const Form &form, const Form &other)
{
    std::vector<Trait> traits = form.traits;
    std::erase_if(traits, [&](const Trait &trait) { return other.has(trait); });
    std::ranges::stable_sort(traits, {}, &Trait::level);
    return traits;
}

/// Whether one difference comes with another, and so adds nothing to it.
bool followsFrom(const Trait &trait, const Trait &cause)
{
    if (trait.aspect == cause.aspect)
        return false;
    if (cause.aspect == "opset" || trait.aspect == "opset")
        return cause.aspect == "opset";
    if (cause.condition.startsWith("present(in"))
        return trait.condition.contains('(' + cause.aspect + ')');
    if (cause.aspect == "type")
        return trait.aspect.startsWith("source of") || trait.aspect.startsWith("sign of");
    if (cause.aspect == "rank")
        return trait.condition.startsWith("same(attr.");
    return cause.code == Code::InputNotConstant && trait.code == Code::DynamicShape;
}

/// One for each aspect in which it differs. Details follow from the others, so they count only if
/// there is nothing else.
std::vector<Trait> causesOfDifference(const Form &form, const Form &other)
{
    std::vector<Trait> traits = differences(form, other);
    const bool hasOnlyDetails = !traits.empty() && traits.front().level == Trait::Level::Detail;
    const std::vector<Trait> all = traits;
    std::set<QString> aspects;
    std::erase_if(traits, [&](const Trait &trait) {
        const auto isItsCause = [&](const Trait &cause) { return followsFrom(trait, cause); };
        return (trait.level == Trait::Level::Detail && !hasOnlyDetails)
               || std::ranges::any_of(all, isItsCause) || !aspects.insert(trait.aspect).second;
    });
    return traits;
}

/// For a form that is larger than all that work, some of which are of its kind: by the input that
/// outgrows them most.
std::optional<InducedRule> sizeRuleFor(const MeasuredForm &failing,
                                       const std::vector<const Form *> &working)
{
    const Form &form = failing.form;
    if (std::ranges::count(working, form.kind, &Form::kind) == 0)
        return std::nullopt;
    std::optional<InducedRule> rule;
    constexpr int64_t leastLimit = 16;
    double largestRatio = 1;
    for (size_t i = 0; i < form.longestAxes.size(); ++i) {
        int64_t taken = 1;
        for (const Form *other : working)
            taken = std::max(taken, i < other->longestAxes.size() ? other->longestAxes[i] : 0);
        if (const double ratio = double(form.longestAxes[i]) / double(taken);
            ratio > largestRatio && form.longestAxes[i] >= leastLimit) {
            const QString reading = QString("max(shape(in%1))").arg(i);
            largestRatio = ratio;
            rule = {{{reading + " >= " + QString::number(form.longestAxes[i]), "shape",
                      Code::SizeUnsupported}},
                    failing.treatment};
            rule->measuredRange = reading + " <= " + QString::number(taken);
        }
    }
    return rule;
}

InducedRule ruleFor(const MeasuredForm &failing, const std::vector<const Form *> &working)
{
    const Form &form = failing.form;
    InducedRule rule{.treatment = failing.treatment};
    if (working.empty()) {
        std::ranges::copy_if(form.traits, std::back_inserter(rule.traits),
                             [](const Trait &each) { return each.level != Trait::Level::Detail; });
        return rule;
    }
    std::vector<const Form *> nearestFirst = working;
    std::ranges::stable_sort(nearestFirst, {}, [&](const Form *other) {
        const std::vector<Trait> traits = differences(form, *other);
        const auto details = std::ranges::count(traits, Trait::Level::Detail, &Trait::level);
        return std::pair(std::ssize(traits) - details, details);
    });
    rule.traits = causesOfDifference(form, *nearestFirst.front());
    // Only a stored constant was tried, and one that is computed often takes another way.
    for (Trait &trait : rule.traits) {
        if (const Trait stored{"stored(" + trait.aspect + ')'};
            trait.condition.startsWith("computable(") && form.has(stored))
            trait.condition = stored.condition;
    }
    for (const Form *other : nearestFirst) {
        if (!rule.covers(*other))
            continue;
        const std::vector<Trait> more = differences(form, *other);
        if (more.empty())
            return {form.traits, failing.treatment, true};
        rule.traits.push_back(more.front());
    }
    // What is an input in one opset is an attribute in another, so its absence holds for just one.
    const auto isAboutPresence = [](const Trait &each) {
        return each.condition.contains("present(");
    };
    const auto version = std::ranges::find(form.traits, "opset", &Trait::aspect);
    if (std::ranges::any_of(rule.traits, isAboutPresence) && version != form.traits.end()
        && std::ranges::count(movedOperands(), form.op, &MovedOperand::op) > 0
        && std::ranges::count(rule.traits, "opset", &Trait::aspect) == 0)
        rule.traits.push_back(*version);
    return rule;
}

} // namespace

bool InducedRule::covers(const Form &form) const
{
    return std::ranges::all_of(traits, [&](const Trait &trait) { return form.has(trait); });
}

std::vector<InducedRule> induceRules(const std::vector<const MeasuredForm *> &failing,
                                     const std::vector<const Form *> &working)
{
    std::vector<std::pair<InducedRule, const Form *>> all;
    all.reserve(failing.size());
    for (const MeasuredForm *each : failing)
        all.emplace_back(sizeRuleFor(*each, working).value_or(ruleFor(*each, working)),
                         &each->form);
    std::ranges::stable_sort(all, {}, [](const auto &each) { return each.first.traits.size(); });
    std::vector<InducedRule> rules;
    for (const auto &each : all) {
        if (std::ranges::none_of(
                rules, [&](const InducedRule &rule) { return rule.covers(*each.second); }))
            rules.push_back(each.first);
    }
    return rules;
}

} // namespace opmend
