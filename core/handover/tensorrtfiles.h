// The command that builds an engine with TensorRT or with TensorRT for RTX.
#pragma once

#include "vendorformat.h"

namespace opmend {

VendorFormat trtexecFormat();
VendorFormat tensorRtRtxFormat();

} // namespace opmend
