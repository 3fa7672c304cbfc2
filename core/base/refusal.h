// How deep code gives up with a reason, without passing a Result through every call.
#pragma once

#include "result.h"

namespace opmend {

/// Never leaves the function that has started the work, which turns it into a Result.
struct Refusal
{
    QString reason;
};

[[noreturn]] inline void refuse(const QString &reason)
{
    throw Refusal{reason};
}

template<typename T>
T orRefuse(Result<T> result)
{
    if (!result)
        refuse(result.error());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace opmend
