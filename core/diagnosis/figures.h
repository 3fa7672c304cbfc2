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
    /// Before and after; large numbers are rounded, but no further than they can be told apart.
    std::array<QString, 2> shortTexts() const;
};

/// An input or output whose type differs, or that only one side has.
struct PortChange
{
    QString name;
    std::array<QString, 2> types; ///< Empty where it is missing.
};

/// The inputs first.
std::vector<PortChange> comparePorts(const Model &before, const Model &after);

/// Totals, verdicts, and then each operator whose count differs, the largest change first.
std::vector<Figure> compareFigures(const Diagnosis &before, const Diagnosis &after);

} // namespace opmend
