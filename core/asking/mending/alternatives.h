// The equivalent forms of a failing piece, in the order in which they are worth a run.
#pragma once

#include "locator.h"
#include "remedy.h"

namespace opmend {

struct Alternative
{
    enum class Promise {
        HasWorked, ///< On another node of this operator.
        Likely,
        Possible,
        Remote, ///< The failing node stays as it is, or callers would have to adapt.
    };

    Remedy remedy;
    Specimen specimen;
    Exactness exactness = Exactness::Exact;
    Promise promise = Promise::Likely;
    bool keepsOperator = false; ///< The culprit's.
};

/// What has mended the faults so far, and what nothing has.
struct Experience
{
    std::vector<Remedy> remedies;
    std::set<QString> hopelessKinds;
};

/// With the approximate ones. Forms that hold a kind that is known to fail are mended beforehand,
/// or left out.
std::vector<Alternative> alternativesFor(Inquiry &inquiry, const Fault &fault,
                                         const Experience &experience);

} // namespace opmend
