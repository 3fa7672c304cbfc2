// Checks of Opmend itself that are too slow, or too harsh, for users.
#pragma once

#include <QString>

namespace opmend {

/// On where the environment has OPMEND_SELF_CHECKS=1, as that of the tests and the corpus run has.
bool hasSelfChecks();
void setSelfChecks(bool isOn);

/// For a bug that Opmend can work around. It warns, or with self-checks on ends the process.
void reportBug(const QString &description);

} // namespace opmend
