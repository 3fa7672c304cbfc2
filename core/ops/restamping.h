// States a lower opset and IR version for a model that has no use for the higher ones.
#pragma once

#include "core/model/model.h"

namespace opmend {

/// The same nodes, values and IDs under a standard opset and an IR version that are at most these,
/// so that an older runtime can run the model without a conversion. Nothing if a node or a type
/// would mean something else there, or if the model is newer than Opmend. Attributes that the older
/// operator lacks go if they only spell out a default. Types that cannot be inferred are left for
/// the runtime to check.
std::optional<Model> restamped(const Model &model, int64_t newestOpset, int64_t newestIr);

} // namespace opmend
