// Trivial models, which tell a broken installation from a refusal, and what a toolchain asks of
// every model.
#pragma once

#include "inquiry.h"

namespace opmend {

struct Control
{
    int64_t opset = 0;
    int64_t irVersion = 0;
    bool hasConvolution = true;
    bool isDynamic = false;

    static Control inVersionsOf(const Model &model);
    Inquiry::Query query() const;
};

/// One that the toolchain accepts, trying `first` first. Fails if it takes none, and gives nothing
/// if it does not answer in time.
Result<std::optional<Control>> findControl(Inquiry &inquiry, const Control &first);

/// What stands for the answer on a model, if no control was answered.
Answer unansweredControl();
bool blamesInstallation(const LogReading &log);

/// Each asks only if it is not known yet, about a control that differs in just that.
bool takesOpset(Inquiry &inquiry, Control accepted, int64_t opset);
bool takesIrVersion(Inquiry &inquiry, Control accepted, int64_t version);
bool takesDynamicInputs(Inquiry &inquiry, Control accepted);

/// From now on, a small model that takes far longer than the control counts as hanging.
void limitPatience(Inquiry &inquiry, const Control &accepted, double leastSeconds);

/// By halving, the accepted version that is nearest to a refused one.
int64_t nearestAccepted(int64_t accepted, int64_t refused,
                        const std::function<bool(int64_t)> &takes);

} // namespace opmend
