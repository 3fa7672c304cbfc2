#include "selfchecks.h"

#include <atomic>
#include <mutex>
#include <set>

namespace opmend {
namespace {

std::atomic_bool selfChecks = qEnvironmentVariableIntValue("OPMEND_SELF_CHECKS") == 1;

} // namespace

bool hasSelfChecks()
{
    return selfChecks;
}

void setSelfChecks(bool isOn)
{
    selfChecks = isOn;
}

void reportBug(const QString &description)
{
    if (hasSelfChecks())
        qFatal("%s", qPrintable(description));
    static std::mutex mutex;
    static std::set<QString> reported;
    const std::scoped_lock lock(mutex);
    if (reported.insert(description).second)
        qWarning("opmend: %s", qPrintable(description));
}

} // namespace opmend
