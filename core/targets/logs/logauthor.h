// Which toolchain wrote a log, and in which release.
#pragma once

#include "logscan.h"

namespace opmend {

struct LogAuthor
{
    ProfilePtr profile; ///< The nearest; null if none was recognised.
    QString name;       ///< No more precise than the log is; empty if unknown.
    QString release;    ///< Empty unless the log shows it.
    /// The target or, if that is another toolchain, `profile`: the one that judges the model.
    ProfilePtr judge;
    bool judgesOtherRelease = false;
    std::vector<int> lines; ///< Those that tell all this.
};

/// `preferred` settles what the log leaves open.
LogAuthor authorOf(const LogText &log, const LogScan &scan, const std::vector<ProfilePtr> &profiles,
                   const LogWording &wording, const ProfilePtr &preferred);

/// Whether a log holds one of the signs of a toolchain.
bool showsSignOf(const Profile &profile, const LogScan &scan);

} // namespace opmend
