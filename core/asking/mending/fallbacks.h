// Moves nodes of an accepted model from the host to the device.
#pragma once

#include "patient.h"
#include "remedysearch.h"

namespace opmend {

/// Keeps only what the toolchain accepts too, and has fewer nodes on the host for.
Patient withFewerFallbacks(Patient patient, Inquiry &inquiry, RemedySearch &search,
                           const LoopOptions &options);

} // namespace opmend
