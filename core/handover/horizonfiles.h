// The config and calibration data of Horizon's hb_mapper and hb_compile.
#pragma once

#include "vendorformat.h"

namespace opmend {

VendorFormat horizonMapperFormat();
VendorFormat horizonCompilerFormat();

} // namespace opmend
