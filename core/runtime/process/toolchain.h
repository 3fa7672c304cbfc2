// Runs the user's real toolchain on a model.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/result.h"
#include "core/model/model.h"

#include <QStringList>

#include <functional>

namespace opmend {

/// A program of the user's that judges a model. No file that can be shared ever supplies one.
struct Toolchain
{
    /// The program and its arguments, in which "{}" stands for the model. No shell reads them.
    QStringList command;
    int secondsAllowed = 600;

    struct Outcome
    {
        enum class End { Exited, Crashed, TimedOut };

        End end = End::Exited;
        int status = 0;
        QByteArray output; ///< Both streams. Of very much, the start and the end.

        bool hasFailed() const { return end != End::Exited || status != 0; }
        QString text() const;
    };

    /// Saves the model in a scratch folder and runs the command on it. Blocks.
    Result<Outcome> run(const Model &model, const Cancellation &cancellation = {},
                        const std::function<void(const QByteArray &)> &onOutput = {}) const;
};

} // namespace opmend
