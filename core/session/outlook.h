// What an edit that is still being typed would do to the verdicts.
#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/model/command.h"

namespace opmend {

struct Outlook
{
    Verdict verdict = Verdict::Supported;
    QString text;
};

/// Of the node or tensor that is edited or, if that is worse, of what follows it. Fails if the
/// command is refused.
Result<Outlook> outlookOf(const Command &command, const Diagnosis &now, Place place,
                          const Cancellation &cancellation = {});

} // namespace opmend
