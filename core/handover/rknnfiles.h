// The script and calibration data of Rockchip's RKNN toolkit.
#pragma once

#include "vendorformat.h"

namespace opmend {

VendorFormat rknnFormat();

} // namespace opmend
