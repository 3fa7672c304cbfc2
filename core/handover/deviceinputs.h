// What the device part takes, and how samples become that.
#pragma once

#include "handover.h"
#include "vendorformat.h"

#include "core/adapting/reference.h"

namespace opmend {

/// An input is a picture if its samples are, or if `samples` has settings for pictures.
std::vector<DeviceInput> deviceInputsOf(const Handover &handover, const InputChoice &samples,
                                        const VendorFormat &format);
/// A picture's levels before normalisation. Any other input's numbers stay as they are.
Numbers asFed(const DeviceInput &input, Numbers numbers);

} // namespace opmend
