// Writes the lessons of an inquiry as an ordinary profile.
#pragma once

#include "core/asking/inquiry/lessons.h"

namespace opmend {

struct ProfileHeading
{
    QString id;
    ProfilePtr parent; ///< May be null.
    QString toolchain;
    QString version;
    bool isSurvey =
        false; ///< Every operator has been tried, and not just the forms of some models.
};

/// It holds no name from a model other than those of operators and attributes, and no command.
QByteArray profileText(const Lessons &lessons, const ProfileHeading &heading);

} // namespace opmend
