// What a toolchain asks of every model: its opset, its IR version and fixed sizes.
#pragma once

#include "core/asking/inquiry/control.h"
#include "patient.h"

namespace opmend {

/// One that a model does not meet.
struct ModelDemand
{
    std::optional<Patient> met; ///< After the conversion, if there is one.
    QString text;               ///< The conversion's title, or why it has failed.
    bool isForSizes = false;
};

/// Such a fault would fail every piece alike, so controls are asked.
std::optional<ModelDemand> unmetDemand(const Patient &patient, const Control &accepted,
                                       Inquiry &inquiry, const LoopOptions &options);

} // namespace opmend
