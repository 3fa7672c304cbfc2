#include "induction.h"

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

/// One for each aspect in which it differs. Details follow from the others, so they count only if
/// there is nothing else.
std::vector<Trait> causesOfDifference(const Form &form, const Form &other)
{
    std::vector<Trait> traits = differences(form, other);
    const bool hasOnlyDetails = !traits.empty() && traits.front().level == Trait::Level::Detail;
    std::set<QString> aspects;
    std::erase_if(traits, [&](const Trait &trait) {
        return (trait.level == Trait::Level::Detail && !hasOnlyDetails) || !aspects.insert(trait.aspect).second;
    });
    // Another rank means other attributes, and an input that is fed means an unknown shape.
    const auto has = [&](Code code) { return std::ranges::count(traits, code, &Trait::code) > 0; };
    const bool isByRank = has(Code::RankUnsupported);
    const bool isByFeeding = has(Code::InputNotConstant);
    std::erase_if(traits, [&](const Trait &trait) {
        return (isByRank && trait.level == Trait::Level::Exact && trait.condition.startsWith("same(attr."))
               || (isByFeeding && trait.code == Code::DynamicShape);
    });
    return traits;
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
    for (const Form *other : nearestFirst) {
        if (!rule.covers(*other))
            continue;
        const std::vector<Trait> more = differences(form, *other);
        if (more.empty())
            return {form.traits, failing.treatment, true};
        rule.traits.push_back(more.front());
    }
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
        all.emplace_back(ruleFor(*each, working), &each->form);
    std::ranges::stable_sort(all, {}, [](const auto &each) { return each.first.traits.size(); });
    std::vector<InducedRule> rules;
    for (const auto &each : all) {
        if (std::ranges::none_of(rules, [&](const InducedRule &rule) { return rule.covers(*each.second); }))
            rules.push_back(each.first);
    }
    return rules;
}

} // namespace opmend
