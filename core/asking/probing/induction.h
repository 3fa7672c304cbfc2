// Finds the traits by which the failing forms of an operator differ from those that work.
#pragma once

#include "core/asking/inquiry/lessons.h"

namespace opmend {

struct InducedRule
{
    std::vector<Trait> traits; ///< A form with all of them fails.
    Treatment treatment = Treatment::Refused;
    /// A form that works has them too, so the cause lies in something else.
    bool isContradicted = false;
    QString measuredRange; ///< Of a size: what holds for all that work. The limit lies beyond it.

    bool covers(const Form &form) const;
};

/// Every failing form is covered by one.
std::vector<InducedRule> induceRules(const std::vector<const MeasuredForm *> &failing,
                                     const std::vector<const Form *> &working);

} // namespace opmend
