#include "selfchecks.h"

namespace opmend {

bool hasSelfChecks()
{
    static const bool isOn = qEnvironmentVariableIntValue("OPMEND_SELF_CHECKS") == 1;
    return isOn;
}

void reportBug(const QString &description)
{
    if (hasSelfChecks())
        qFatal("%s", qPrintable(description));
    qWarning("opmend: %s", qPrintable(description));
}

} // namespace opmend
