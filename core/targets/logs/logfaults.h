// Works out from what a log says of a fault where it is, what kind it is, and what is behind it.
#pragma once

#include "loggedfault.h"
#include "logincidents.h"

namespace opmend {

/// In the order of the log. What only repeats a failure that another incident explains is left out.
std::vector<LoggedFault> faultsOf(const std::vector<LogIncident> &incidents,
                                  const AnalysedModel &subject, const LogProse &prose,
                                  const LogPlaces &places, const Profile *judge);

} // namespace opmend
