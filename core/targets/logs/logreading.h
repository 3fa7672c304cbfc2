// Turns a toolchain's log into findings on the model.
#pragma once

#include "core/targets/profile/catalog.h"
#include "logtext.h"

namespace opmend {

struct LogReading
{
    Model model;          ///< As it was when the log was read.
    ProfilePtr toolchain; ///< Null if none was recognised.
    QString stage;        ///< That of the first error; empty if unknown.
    Findings findings;    ///< By line. A Supported one only tells where a node was placed.

    QString excerpt; ///< The lines around the findings, which read the same as the whole.

    /// "Glow failed at the import stage."
    QString summary() const;
    /// Without those that edits since then have overtaken.
    Findings findingsFor(const Model &edited) const;
};

/// `preferred` settles which version of a toolchain wrote the log.
LogReading readLog(const LogText &log, const Model &model, const Analysis &analysis,
                   const Catalog &catalog, const ProfilePtr &preferred);

} // namespace opmend
