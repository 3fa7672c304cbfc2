// The figures that compare a model before and after its edits.
#pragma once

#include "matrix.h"

namespace opmend {

/// One line of a before-and-after table.
struct Figure
{
    QString key; ///< For JSON; an operator's is its name.
    QString title;
    int64_t before = 0;
    int64_t after = 0;
    bool isOperator = false;

    QString text(int64_t value) const;
};

/// Totals, verdicts, and then each operator whose count differs, the largest change first.
std::vector<Figure> compareFigures(const Diagnosis &before, const Diagnosis &after);

} // namespace opmend
