#include "control.h"

#include "core/ops/textsyntax.h"

namespace opmend {
namespace {

bool takesControl(Inquiry &inquiry, const Control &control, std::optional<bool> known,
                  const std::function<void(bool)> &remember)
{
    if (known)
        return *known;
    const Inquiry::Query query = control.query();
    const bool isAccepted = inquiry.ask(query.specimen, query.title).isAccepted();
    if (!inquiry.isOver())
        remember(isAccepted);
    return isAccepted;
}

std::optional<bool> knownOf(const std::map<int64_t, bool> &versions, int64_t version)
{
    return versions.contains(version) ? std::optional(versions.at(version)) : std::nullopt;
}

Error brokenInstallation(const Toolchain &toolchain, const Answer &answer)
{
    return {Tr::tr("%1 fails on trivial control models, so its installation or the command is at "
                   "fault, and not your model: %2")
                .arg(toolchain.title(),
                     answer.complaint.isEmpty() ? answer.ending.text() : answer.complaint)};
}

} // namespace

Control Control::inVersionsOf(const Model &model)
{
    // Before IR 4, weights had to be inputs.
    return {std::max<int64_t>(model.standardOpset(model.mainGraph()), 1),
            std::max<int64_t>(model.header().irVersion, 4)};
}

Inquiry::Query Control::query() const
{
    // Some toolchains refuse a model that leaves their device nothing to do.
    const QString body =
        hasConvolution ? "<float[2,3,1,1] w = {0.5, -0.25, 1, 0.75, 0.5, -1}, float[2] b = {1, 2}>"
                         "{ [conv] c = Conv <kernel_shape = [1, 1]> (x, w, b) [relu] y = Relu(c) }"
                       : "{ [relu] y = Relu(x) }";
    const QString text = QString(R"(<ir_version: %1, opset_import: ["" : %2]>
                                    control (float[%3,3,8,8] x) => (float[%3,%4,8,8] y) %5)")
                             .arg(QString::number(irVersion), QString::number(opset),
                                  isDynamic ? "batch" : "1", hasConvolution ? "2" : "3", body);
    Specimen specimen(parseModelText(text.toStdString()).value(), nullptr);
    specimen.setInputs(madeUpInputs(specimen));
    return {
        specimen,
        isDynamic
            ? Tr::tr("A control model with a dynamic batch")
            : Tr::tr("A control model of opset %1 and IR version %2").arg(opset).arg(irVersion)};
}

bool blamesInstallation(const LogReading &log)
{
    return std::ranges::count(log.findings, FindingCode(Code::InstallationBroken), &Finding::code)
           > 0;
}

Answer unansweredControl()
{
    Answer answer = Answer::none();
    answer.complaint =
        Tr::tr("That was on a trivial control model, so your model has not been judged.");
    return answer;
}

Result<std::optional<Control>> findControl(Inquiry &inquiry, const Control &first)
{
    Examiner &examiner = inquiry.examiner();
    const std::vector<Control> controls{
        first, {11, 6}, {first.opset, first.irVersion, false}, {11, 6, false}, {17, 8}};
    std::optional<Answer> refusal;
    for (const bool isInOurFolder : {false, true}) {
        // A command may need files that it does not name.
        if (isInOurFolder && (examiner.toolchain().adapter || !examiner.toolchain().site.isPath()))
            break;
        examiner.setRunsInOurFolder(isInOurFolder);
        for (const Control &control : controls) {
            const Inquiry::Query query = control.query();
            const Answer answer = inquiry.ask(query.specimen, query.title);
            if (examiner.problem())
                return failure(*examiner.problem());
            if (answer.isAccepted()) {
                examiner.setControl({query.specimen.model(), query.specimen.inputs(), query.title});
                return control;
            }
            if (answer.status == Answer::Status::TimedOut)
                return std::nullopt;
            refusal = control.opset == 11 || !refusal ? answer : refusal;
            if (blamesInstallation(*inquiry.readingOf(query.specimen, answer)))
                break;
        }
    }
    return failure(brokenInstallation(examiner.toolchain(), *refusal));
}

bool takesOpset(Inquiry &inquiry, Control accepted, int64_t opset)
{
    std::map<int64_t, bool> &known = inquiry.lessons().opsets;
    accepted.opset = opset;
    return takesControl(inquiry, accepted, knownOf(known, opset),
                        [&](bool takes) { known[opset] = takes; });
}

bool takesIrVersion(Inquiry &inquiry, Control accepted, int64_t version)
{
    std::map<int64_t, bool> &known = inquiry.lessons().irVersions;
    accepted.irVersion = version;
    return takesControl(inquiry, accepted, knownOf(known, version),
                        [&](bool takes) { known[version] = takes; });
}

bool takesDynamicInputs(Inquiry &inquiry, Control accepted)
{
    std::optional<bool> &known = inquiry.lessons().takesDynamicInputs;
    accepted.isDynamic = true;
    return takesControl(inquiry, accepted, known, [&](bool takes) { known = takes; });
}

void limitPatience(Inquiry &inquiry, const Control &accepted, double leastSeconds)
{
    constexpr double factor = 10;
    const Inquiry::Query query = accepted.query();
    inquiry.examiner().setPatience(
        std::max(leastSeconds, factor * inquiry.ask(query.specimen, query.title).seconds));
}

int64_t nearestAccepted(int64_t accepted, int64_t refused,
                        const std::function<bool(int64_t)> &takes)
{
    while (std::abs(refused - accepted) > 1) {
        const int64_t middle = (accepted + refused) / 2;
        (takes(middle) ? accepted : refused) = middle;
    }
    return accepted;
}

} // namespace opmend
