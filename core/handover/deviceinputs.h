// What the device part takes, and how samples become that.
#pragma once

#include "handover.h"
#include "vendorformat.h"

#include "core/adapting/reference.h"

namespace opmend {

/// An input is a picture if its samples are, or if `samples` has settings for pictures.
std::vector<DeviceInput> deviceInputsOf(const Handover &handover, const InputChoice &samples,
                                        const VendorFormat &format);
/// A toolchain that calibrates takes only floats. Changes each uint8 input that is only cast to
/// those.
Edit withFloatsForBytes(const Model &model, const ImageSpec &spec);
/// A picture's levels before normalisation. Any other input's numbers stay as they are.
Numbers asFed(const DeviceInput &input, Numbers numbers);

} // namespace opmend
