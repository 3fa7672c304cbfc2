// Further forms of LSTM, GRU and RNN that keep the operator.
#pragma once

#include "core/rewrite/engine/rule.h"

namespace opmend {

Rules recurrentFormRules();

} // namespace opmend
