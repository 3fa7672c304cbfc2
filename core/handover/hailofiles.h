// The commands, model script and calibration set of Hailo's Dataflow Compiler.
#pragma once

#include "vendorformat.h"

namespace opmend {

VendorFormat hailoFormat();

} // namespace opmend
