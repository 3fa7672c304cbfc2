// What an edit has to tidy up before it is committed.
#pragma once

#include "rewriter.h"

namespace opmend {

/// Removes the functions and imports that edits since `before` have left unused.
void dropAbandoned(Rewriter &rewriter, const Model &before);

/// Finishes an edit of the inputs' shapes or types: refreshes the rest, and fails if a node no
/// longer fits.
Result<Edit> commitShapes(Rewriter &&rewriter, const Model &before, const QString &label,
                          bool keepsClaims);

} // namespace opmend
