// Gives a decoder's cache a fixed number of slots.
#pragma once

#include "core/model/edit.h"

namespace opmend {

Result<int64_t> parseSlotCount(const QString &text);
/// Filled slots come first. The mask's ones count them and the new tokens, which go into the next
/// free slots. The batch and the number of new tokens stay as they are.
Result<Edit> withStaticCache(const Model &model, int64_t slotCount,
                             const Cancellation &cancellation = {});

} // namespace opmend
