// Finds what a misspelt word was meant to be.
#pragma once

#include <QStringList>

namespace opmend {

/// The one that the fewest edits of single letters make of `word`, whatever its case.
QString nearestWord(const QString &word, const QStringList &known);

} // namespace opmend
