// Puts new outputs in the place of those that they are computed from.
#pragma once

#include "core/rewrite/engine/rewriter.h"

namespace opmend {

struct NewOutput
{
    std::string name;
    ValueId value;
};

/// Refuses a name that is no output.
ValueId outputNamed(const Model &model, const QString &name);
/// A name that an input or another output has gets a number.
void replaceOutputs(Rewriter &rewriter, const Values &sources, const std::vector<NewOutput> &added,
                    bool keepsSources);

} // namespace opmend
