// Copies one model's main graph into another's.
#pragma once

#include "core/model/transaction.h"

#include <map>

namespace opmend {

/// `values` says what stands for some of the source's values, and gets all the others. A name that
/// is taken gets a number. Inputs and outputs are left for the caller to declare.
void copyMainGraph(Transaction &edit, const Model &source, std::map<ValueId, ValueId> &values);

} // namespace opmend
