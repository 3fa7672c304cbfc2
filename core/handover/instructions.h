// The note that goes with a hand-over.
#pragma once

#include "vendorformat.h"

namespace opmend {

/// Markdown, in English like the scripts. Names from the model stand only in blocks of code.
QString instructionsFor(const Handover &handover, const VendorTexts &vendor);

} // namespace opmend
