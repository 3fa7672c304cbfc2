// Says why no rewrite has mended a finding.
#pragma once

#include "search.h"

namespace opmend {

/// A sentence or two for findings with one reason; none if no rewrite is meant for them.
QStringList obstaclesTo(const Standing &standing, const FindingGroup &group);

} // namespace opmend
