// Lets a rule build a Loop.
#pragma once

#include "builder.h"

namespace opmend {

/// Builds one turn from its number and the carried values. Returns whether to go on, and then the
/// carried values, which must keep their types and shapes.
using LoopTurn = std::function<Values(ValueId turn, const Values &carried)>;

/// The carried values after at most `limit` turns; none is made unless `starts` is true.
Values buildLoop(Builder &b, ValueId limit, ValueId starts, const Values &initial,
                 const LoopTurn &buildTurn);

} // namespace opmend
