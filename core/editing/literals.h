// Reads and writes types, tensors and attributes as the user types them.
#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

namespace opmend {

/// "float32[batch,3]", "int64[]" for a scalar, or "float16" where the rank is open.
Result<ValueType> parseType(const QString &text);

/// "2", "[1, -1]" or "[[1.5], [inf]]", optionally after a type as in "int32 [0]". Without one it is
/// of `element` or, if that is undefined, float32 or int64 by its looks.
Result<TensorPtr> parseTensor(const QString &text, ElementType element = ElementType::Undefined);

/// An undefined `type` is told from the text.
Result<Attribute> parseAttribute(const QString &name, const QString &text, AttributeType type);
/// What `parseAttribute` reads, or a word in brackets for what has no text.
QString attributeLiteral(const Attribute &attribute);
/// What `parseTensor` reads, for a short stored constant; else nothing.
QString constantLiteral(const Model &model, ValueId id);

} // namespace opmend
