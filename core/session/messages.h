// What the parts of a session have to tell the user. The window decides how to show it.
#pragma once

#include "core/base/result.h"

#include <QObject>

namespace opmend {

struct Verification;

enum class Tone { Plain, Success, Warning, Failure };

Tone toneOf(const Verification &verification);

class Messages : public QObject
{
    Q_OBJECT

public:
    void post(Tone tone, const QString &text) { emit posted(tone, text); }
    /// For a request that could not be met, which has cost nothing.
    void warn(const Error &error);
    void fail(const Error &error) { post(Tone::Failure, error.message); }
    /// Of a file that was written beside the model, or was not.
    void reportWriting(const QString &path, const Result<> &written);
    void reportProof(const QString &label, const Verification &verification,
                     const QStringList &notes = {});

signals:
    void posted(opmend::Tone tone, const QString &text);
};

} // namespace opmend
