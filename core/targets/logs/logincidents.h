// Groups what a log says by the fault that it speaks of.
#pragma once

#include "logstatements.h"

namespace opmend {

/// All that a log says of one fault.
struct LogIncident
{
    std::vector<LogStatement> statements;
    std::vector<Place> places;
    NodeId origin; ///< A node before `places` that the reason names.

    /// The statement that says most.
    const LogStatement &lead() const;
    bool hasReason() const;
};

std::vector<LogIncident> incidentsOf(std::vector<LogStatement> statements, const Model &model);

} // namespace opmend
