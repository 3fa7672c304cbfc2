// Reads a profile from YAML.
#pragma once

#include "profile.h"

#include <functional>

namespace opmend {

using ProfileLookup = std::function<Result<ProfilePtr>(const QString &id)>;

/// A mistake is reported as "file:line: message".
Result<ProfilePtr> readProfile(const QString &text, const QString &file,
                               const ProfileLookup &parent);
/// The `id` that a profile states, even if it has mistakes.
QString statedProfileId(const QString &text);

} // namespace opmend
