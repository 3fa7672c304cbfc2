// Reads what a toolchain demands from the words in which it refuses a model.
#pragma once

#include <QStringList>

namespace opmend {

/// The limit that a text sets on `quantity`, "opset" or "ir", as a condition; empty without one.
QString statedVersionLimit(const QString &text, const QString &quantity);
/// The same for the ranks of a node's tensors.
QString statedRankLimit(const QString &text);
/// The same for an element type that it refuses by name.
QString statedTypeLimit(const QString &text);
/// The standard operators that a refusal lists, whether or not a model has them.
QStringList listedOperators(const QString &text);
/// Whether a text says in so many words that an attribute is not there.
bool callsMissing(const QString &text, const QString &attribute);

} // namespace opmend
