// The before-and-after picture: one 16:9 slide.
#pragma once

#include "comparison.h"
#include "core/runtime/verify/verification.h"

namespace opmend {

/// As SVG, PNG or PDF. It lays out both graphs whole, so call it off the UI thread.
Result<> exportSlide(const Comparison &comparison, const QString &title,
                     const Verification &verification, const QString &path,
                     const Cancellation &cancellation = {});

} // namespace opmend
