// Gives a toolchain the small models of every operator.
#pragma once

#include "core/asking/inquiry/control.h"

namespace opmend {

/// The answers go into the inquiry's lessons. If it ends early, they hold whole operators only.
void surveyToolchain(Inquiry &inquiry, const Control &control);

/// Tries the small model that is nearest to each form that has failed, and then the operator's
/// plainest. That tells a refused size from a refused form, and that from a refused operator.
void tryContrasts(Inquiry &inquiry, const Control &control);

} // namespace opmend
