// The causes that lie elsewhere than their findings, each found by trying its cure on a snapshot.
#pragma once

#include "cause.h"

namespace opmend {

/// Each looks only among the `open` findings.
std::optional<Cause> sizesAsCause(const Diagnosis &diagnosis, const FindingList &open,
                                  const Cancellation &cancellation);
std::optional<Cause> switchAsCause(const Diagnosis &diagnosis, const FindingList &open,
                                   const Cancellation &cancellation);
std::optional<Cause> constantsAsCause(const Diagnosis &diagnosis, const FindingList &open,
                                      const Cancellation &cancellation);
std::optional<Cause> tailAsCause(const Diagnosis &diagnosis, const FindingList &open,
                                 const Cancellation &cancellation);

} // namespace opmend
