// How a call says that it has failed, and why.
#pragma once

#include "text.h"

#include <tl/expected.hpp>

namespace opmend {

/// Code decides by `kind` and `subject`. The message is translated and holds names from the model,
/// so it is only ever shown.
struct Error
{
    enum class Kind {
        Refused, ///< The input or the request is at fault.
        Cancelled,
        OutOfMemory,
        RuntimeLimit, ///< ONNX Runtime lacks a kernel or a version, which is no fault of the model.
        Bug,          ///< Opmend is at fault.
    };

    QString message;
    Kind kind = Kind::Refused;
    QString subject; ///< The name of the tensor or node that it is about, where one is known.

    static Error cancelled();
    /// For the exception that is being handled.
    static Error fromException();

    /// The same error in other words.
    Error reworded(const QString &text) const { return {text, kind, subject}; }

    bool operator==(const Error &) const = default;
};

template<typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(const Error &error)
{
    return tl::unexpected(error);
}

inline tl::unexpected<Error> failure(const QString &message)
{
    return failure(Error{message});
}

} // namespace opmend
