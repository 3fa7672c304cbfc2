// Checks a config of Horizon's toolchains.
#pragma once

#include "core/model/finding.h"
#include "core/model/model.h"

namespace opmend {

/// Holds a Horizon config against a model. The config's `march` picks
/// the dialect, `hb_mapper` or `hb_compile`; `fallbackDialect` serves where it names none.
Findings checkHorizonConfig(const QString &text, const Model &model,
                            const QString &fallbackDialect);

} // namespace opmend
