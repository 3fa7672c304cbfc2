// Reads the name of a dimension as the formula that an exporter meant by it.
#pragma once

#include "core/model/dim.h"

namespace opmend {

/// Of "past + 1", "(h//2)", "floor(h/2 - 1/2)" or "Max(1, 2*w)", in Python's and SymPy's notation.
/// Unknown for a plain name, and for what is no formula. A quotient that is left over rounds down.
Dim formulaOf(const std::string &name);

} // namespace opmend
