// Turns the lessons on each operator into what a profile must add to the one that it inherits from.
#pragma once

#include "core/asking/inquiry/lessons.h"

namespace opmend {

struct OperatorFacts
{
    struct Rule
    {
        QString require;
        Verdict verdict = Verdict::Unsupported;
        FindingCode code;

        bool operator==(const Rule &) const = default;
    };

    std::optional<Verdict> verdict;
    FindingCode code; ///< Of the verdict, if it is not the usual one.
    std::vector<Rule> rules;
    std::set<std::pair<QString, FindingCode>> exemptions;
    bool isNonstandard = false;

    bool operator==(const OperatorFacts &) const = default;
};

/// Without the operators of which there is nothing new to say. The parent may be null.
std::map<std::string, OperatorFacts> operatorFactsFrom(const Lessons &lessons,
                                                       const Profile *parent);

} // namespace opmend
