// Decodes and encodes the types of values.
#pragma once

#include "core/io/wire/wirewriter.h"
#include "core/model/valuetype.h"

namespace opmend {

/// A negative `dim_value` stays as it is; a `dim_param` becomes one symbol.
ValueType decodeType(wire::Reader message);
void expectRank(size_t rank);
wire::Rope encodeType(const ValueType &type);

} // namespace opmend
