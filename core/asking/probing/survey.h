// Gives a toolchain the small models of every operator.
#pragma once

#include "core/asking/inquiry/control.h"

namespace opmend {

/// The answers go into the inquiry's lessons. If it ends early, they hold whole operators only.
void surveyToolchain(Inquiry &inquiry, const Control &control);

/// Tries the plainest form of each operator that has only failed so far, which tells a refused form
/// from a refused operator.
void tryPlainForms(Inquiry &inquiry, const Control &control);

} // namespace opmend
