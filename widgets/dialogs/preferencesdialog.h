// The dialog for the language, the colours and the commands of real toolchains.
#pragma once

#include "core/targets/profile/profile.h"

class QWidget;

namespace opmend {

/// Edits and saves the preferences, with the command of `current` showing first.
void editPreferences(QWidget *parent, const std::vector<ProfilePtr> &targets,
                     const ProfilePtr &current);

} // namespace opmend
