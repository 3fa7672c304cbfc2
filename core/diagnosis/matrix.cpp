#include "matrix.h"

#include "core/targets/assessment.h"

namespace opmend {

Verdict TargetScore::verdict() const
{
    if (errors > 0)
        return Verdict::Unsupported;
    if (unconfirmed > 0)
        return Verdict::Unknown;
    return fallbacks > 0 ? Verdict::Fallback : Verdict::Supported;
}

TargetScore scoreOf(const Diagnosis &diagnosis)
{
    const auto fallbacks = diagnosis.nodeCounts.find(Verdict::Fallback);
    return {diagnosis.criteria.target, diagnosis.errorCount(), diagnosis.unconfirmedCount(),
            fallbacks == diagnosis.nodeCounts.end() ? 0 : fallbacks->second,
            devicePartitions(diagnosis.model, diagnosis.verdicts)};
}

std::vector<TargetScore> targetMatrix(const Diagnosis &diagnosis, const Catalog &catalog,
                                      const Cancellation &cancellation)
{
    std::vector<TargetScore> scores;
    for (const ProfilePtr &target : catalog.all()) {
        if (!cancellation.isRequested())
            scores.push_back(scoreOf(diagnose(diagnosis.model, {target}, diagnosis.analysis)));
    }
    return scores;
}

} // namespace opmend
