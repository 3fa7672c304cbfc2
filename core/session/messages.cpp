#include "messages.h"

#include "core/runtime/verify/verification.h"

namespace opmend {

Tone toneOf(const Verification &verification)
{
    constexpr std::array tones{Tone::Success, Tone::Warning, Tone::Failure};
    return tones[size_t(verification.status)];
}

void Messages::warn(const Error &error)
{
    post(error.kind == Error::Kind::Bug ? Tone::Failure : Tone::Warning, error.message);
}

void Messages::reportWriting(const QString &path, const Result<> &written)
{
    if (written)
        post(Tone::Plain, tr("Wrote %1.").arg(path));
    else
        fail(written.error());
}

void Messages::reportProof(const QString &label, const Verification &verification,
                           const QStringList &notes)
{
    post(toneOf(verification),
         (QStringList{label + ". " + verification.text()} + notes).join('\n'));
}

} // namespace opmend
