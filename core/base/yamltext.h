// YAML as text: parsing what people type, naming the mistakes that cannot be seen, and writing.
#pragma once

#include "yamlnode.h"

namespace opmend {

/// YAML also ends a line with a CR alone, which yaml-cpp does not know.
QString withLineFeeds(QString text);

/// The text's only document. Throws a YamlError.
YAML::Node parseYaml(const QString &text);

/// What keeps the start of a line from being a key: a tab, another kind of space, a full-width
/// colon or a pasted fence. Empty if there is none of these.
QString typingMistakeIn(const QString &line);

/// A key with its text in double quotes, or nothing if the text is empty.
void writeText(YAML::Emitter &out, const char *key, const QString &text);

} // namespace opmend
