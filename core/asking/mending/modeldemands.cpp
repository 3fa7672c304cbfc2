#include "modeldemands.h"

#include "core/analysis/declaredshapes.h"
#include "core/commands/pipeline.h"

namespace opmend {

std::optional<ModelDemand> unmetDemand(const Patient &patient, const Control &accepted,
                                       Inquiry &inquiry, const LoopOptions &options)
{
    const Model &model = patient.specimen.model();
    const auto converted = [&](const QString &command, int64_t version, const QString &title) {
        if (inquiry.isOver())
            return ModelDemand();
        const QString number = QString::number(version);
        QString problem;
        const std::optional<Patient> next = patient.after(
            perform(model, {{command, number}}, {}, inquiry.examiner().cancellation()), inquiry,
            options, &problem);
        return ModelDemand{next, next ? title.arg(number)
                                      : Tr::tr("The toolchain needs “--%1 %2”, which fails. %3")
                                            .arg(command, number, problem)};
    };
    const auto isOpsetTaken = [&](int64_t opset) { return takesOpset(inquiry, accepted, opset); };
    const auto isIrTaken = [&](int64_t version) {
        return takesIrVersion(inquiry, accepted, version);
    };
    const Control own = Control::inVersionsOf(model);
    if (!isOpsetTaken(own.opset))
        return converted("opset", nearestAccepted(accepted.opset, own.opset, isOpsetTaken),
                         Tr::tr("Convert to opset %1"));
    if (!isIrTaken(own.irVersion))
        return converted("ir", nearestAccepted(accepted.irVersion, own.irVersion, isIrTaken),
                         Tr::tr("Convert to IR version %1"));
    if (!dynamicAxes(model).empty() && !takesDynamicInputs(inquiry, accepted))
        return ModelDemand{.isForSizes = !inquiry.isOver()};
    return std::nullopt;
}

} // namespace opmend
