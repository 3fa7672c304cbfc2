// Keeps the fields of a file that we do not model.
#pragma once

#include <cstdint>
#include <string>

namespace opmend {

/// What a file said of one message beyond the fields that we model, kept so that saving loses
/// nothing. Only `io` looks inside.
struct Remainder
{
    std::string fields;   ///< In protobuf's wire format.
    uint32_t present = 0; ///< A bit for each modelled field that was written, if only as 0 or "".
};

struct KeyValue
{
    std::string key;
    std::string value;
    Remainder remainder;
};

} // namespace opmend
