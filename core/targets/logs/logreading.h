// Turns a toolchain's log into findings on the model.
#pragma once

#include "core/targets/profile/catalog.h"
#include "loggedfault.h"
#include "logtext.h"

namespace opmend {

struct LogReading
{
    Model model;          ///< As it was when the log was read.
    ProfilePtr toolchain; ///< The nearest profile; null if none was recognised.
    QString stage;        ///< That of the first error; empty if unknown.
    Findings findings;    ///< By line. A Supported one only tells where a node was placed.

    QString excerpt; ///< The lines around the findings, which read the same as the whole.

    /// What the log shows that the toolchain demands of the opset and the like.
    std::vector<TargetRule> modelRules;
    QString name;     ///< Of the toolchain, no more precise than the log is; empty if unknown.
    QString release;  ///< Empty unless the log shows it.
    ProfilePtr judge; ///< The profile whose objections were taken as likely causes.
    bool judgesOtherRelease = false;
    ProfilePtr otherTarget; ///< The target, if the log is from another toolchain.
    std::vector<LoggedFault> faults;
    std::shared_ptr<const Analysis> analysis;
    QStringList
        missingEnds; ///< Of the end nodes that it suggests last, those that the model lacks.

    bool showsFailure() const;
    /// "Glow failed while importing the model."
    QString summary() const;
    /// Those that stand in an edited model, on the nodes that have taken the others' places.
    Findings findingsFor(const Model &edited, const Analysis &itsAnalysis) const;
};

/// `preferred` settles which version of a toolchain wrote the log, where the log does not.
LogReading readLog(const LogText &log, const Model &model, const Analysis &analysis,
                   const Catalog &catalog, const ProfilePtr &preferred);

} // namespace opmend
