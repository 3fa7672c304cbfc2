// Finds the inputs that are switches: setting them leaves an If with one branch.
#pragma once

#include "analysis.h"

namespace opmend {

struct BranchInput
{
    ValueId input;
    /// Those that it is compared with, or both truth values, as `--set-input` reads them.
    QStringList values;
};

/// The main inputs, each one integer or bool, that decide an If's condition together. Empty if
/// the values of any other input have a say. Shapes may have one.
std::vector<BranchInput> inputsThatPickBranches(const Model &model, const Analysis &analysis,
                                                NodeId ifNode);

} // namespace opmend
