#include "advice.h"

#include "core/analysis/declaredshapes.h"
#include "core/partition/parts.h"

#include <utility>

namespace opmend {
namespace {

QStringList adviceOnSizes(const Model &model)
{
    QStringList options;
    for (const std::string &name : dynamicDimensions(model))
        options += "--dim " + display(name) + "=N";
    if (options.isEmpty())
        return {};
    return {Tr::tr("The target needs sizes for the dynamic dimensions: %1").arg(options.join(' '))};
}

QStringList adviceOnCutting(const Diagnosis &diagnosis)
{
    const Result<size_t> count = countPartsForTarget(diagnosis);
    if (!count)
        return {};
    if (*count == 2) {
        const Result<Parts> parts = splitForTarget(diagnosis);
        if (!parts)
            return {};
        if (parts->front().runs == Part::Runs::OnDevice)
            return {Tr::tr("The rest belongs on the host. End the device part at %1; “opmend split "
                           "--target” writes both parts.")
                        .arg(parts->front().endNodes().join(", "))};
    }
    return {Tr::tr("“opmend split --target” moves the refused nodes to the host, in %1 parts "
                   "altogether.")
                .arg(*count)};
}

} // namespace

QStringList adviceOn(const Diagnosis &diagnosis, const Obstacles &obstacles)
{
    QStringList advice;
    bool refusesNodes = false;
    bool hasNamedSizes = false;
    for (const Finding &finding : diagnosis.findings) {
        if (finding.severity() != Severity::Error)
            continue;
        refusesNodes = refusesNodes || (finding.node && finding.verdict == Verdict::Unsupported);
        if (const auto obstacle = obstacles.find(finding.reason()); obstacle != obstacles.end())
            advice += obstacle->second;
        if (finding.code == Code::DynamicShape && !std::exchange(hasNamedSizes, true))
            advice += adviceOnSizes(diagnosis.model);
        if (finding.code == Code::ModelTooLarge)
            advice += Tr::tr("Split the model into parts under 2 GB: opmend split --max-size 2GB");
    }
    if (refusesNodes)
        advice += adviceOnCutting(diagnosis);
    advice.removeDuplicates();
    return advice;
}

} // namespace opmend
