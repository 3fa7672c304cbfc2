// Scores a model against every target.
#pragma once

#include "diagnosis.h"

namespace opmend {

/// How one target takes a model. Errors include those against ONNX itself.
struct TargetScore
{
    ProfilePtr target;
    int errors = 0;
    int unconfirmed = 0;
    int fallbacks = 0;
    int partitions = 0;

    Verdict verdict() const;
};

TargetScore scoreOf(const Diagnosis &diagnosis);
std::vector<TargetScore> targetMatrix(const Diagnosis &diagnosis, const Catalog &catalog,
                                      const Cancellation &cancellation = {});

} // namespace opmend
