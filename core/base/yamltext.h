// Parses YAML as people type it, and names the mistakes that cannot be seen.
#pragma once

#include "yamlnode.h"

namespace opmend {

/// The text's only document. Throws a YamlError.
YAML::Node parseYaml(const QString &text);

/// What keeps the start of a line from being a key: a tab, another kind of space, or a full-width
/// colon. Empty if there is none of these.
QString typingMistakeIn(const QString &line);

} // namespace opmend
