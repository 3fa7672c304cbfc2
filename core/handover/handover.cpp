#include "handover.h"

#include "deviceinputs.h"
#include "instructions.h"
#include "vendorformat.h"

#include "core/adapting/reference.h"
#include "core/analysis/declaredshapes.h"
#include "core/base/refusal.h"
#include "core/commands/pipeline.h"
#include "core/model/queries.h"
#include "core/partition/devicecut.h"
#include "core/rewrite/offers.h"
#include "core/rewrite/rules/legalize/hostlookups.h"
#include "core/transforms/advice.h"

#include <algorithm>

namespace opmend {

namespace {

/// A device that needs fixed sizes mostly takes one sample. Other sizes only the user knows.
Proposal prepared(const Model &model, const HandoverRequest &request, const Criteria &criteria)
{
    Proposal total = orRefuse(perform(model, request.preparation, criteria));
    if (vendorFormat(criteria.target->handoverFormat).writeCalibration) {
        const Edit floats =
            withFloatsForBytes(total.result(), orRefuse(ImageSpec::parse(request.samples.image)));
        if (!floats.isEmpty())
            total.append({floats, {floats}});
    }
    const Model given = total.result();
    if (!needsFixedSizes(diagnose(given, criteria)))
        return total;
    Commands pins;
    for (const std::string &name : dynamicDimensions(given)) {
        if (isLeadingDimension(given, name)) {
            pins.push_back({"dim", display(name) + "=1"});
            total.edit.notes += Tr::tr("“%1” is fixed at 1.").arg(display(name));
        }
    }
    total.append(orRefuse(perform(given, pins)));
    if (!dynamicAxes(total.result()).empty()) {
        const Advice advice = adviceOnDynamicInputs(total.result());
        refuse(request.isFromShell ? advice.forShell : advice.text);
    }
    for (const Declaration &input : requiredInputs(total.result())) {
        if (!input.type.shape)
            refuse(
                Tr::tr("“%1” needs a shape.").arg(display(total.result().value(input.value).name)));
    }
    return total;
}

/// Nothing unless the device gets exactly one part.
std::optional<Parts> partsAlong(const Diagnosis &diagnosis, const Result<Partition> &partition)
{
    if (!partition
        || std::ranges::count(partition->parts, Part::Runs::OnDevice, &Partition::Share::runs) != 1)
        return std::nullopt;
    return orRefuse(cutAlong(diagnosis, *partition));
}

/// What the later parts read that neither is an input of `whole` nor comes from the device.
std::optional<Model> feederOf(const Handover &handover, const Model &whole)
{
    std::vector<Declaration> read = requiredInputs(handover.device.model);
    if (handover.host)
        std::ranges::copy(requiredInputs(*handover.host), std::back_inserter(read));
    const Model &device = handover.device.model;
    Values computed;
    for (const Declaration &input : read) {
        const ValueId id = input.value;
        if (whole.contains(id) && whole.value(id).producer && std::ranges::count(computed, id) == 0
            && !(device.contains(id) && device.value(id).producer))
            computed.push_back(id);
    }
    return computed.empty() ? std::nullopt : std::optional(cutDownTo(whole, computed));
}

void cutAndMend(Handover &handover, const Model &model, const Criteria &criteria,
                const Cancellation &cancellation)
{
    const auto take = [&](const Model &whole, const Parts &parts) {
        handover.device = *std::ranges::find(parts, Part::Runs::OnDevice, &Part::runs);
        if (parts.back().runs == Part::Runs::OnHost)
            handover.host = parts.back().model;
        handover.notes += parts.front().reason;
        handover.proposals.push_back({.edit = Edit::none(whole), .parts = parts});
    };
    // The host takes the decoding as it is, whatever opset the device needs.
    const Diagnosis diagnosis = diagnose(model, criteria);
    const std::optional<Parts> atHead = partsAlong(diagnosis, partitionAtHead(diagnosis));
    handover.device = {model, Part::Runs::OnDevice};
    if (atHead)
        take(model, *atHead);

    Criteria forFix = criteria;
    forFix.wantsAdvice = false;
    const Proposal fix = orRefuse(perform(handover.device.model, {{"fix"}}, forFix, cancellation));
    handover.device.model = fix.result();
    handover.notes += fix.edit.notes;
    if (!fix.edit.isEmpty() || !atHead)
        handover.proposals.push_back(fix);
    if (!atHead && criteria.target->hasHost) {
        const Diagnosis mended = diagnose(fix.result(), criteria);
        if (const std::optional<Parts> parts = partsAlong(mended, partitionForTarget(mended)))
            take(fix.result(), *parts);
    }
    handover.feeder = feederOf(handover, withLookupsInside(fix.edit));
}

void chooseCalibration(Handover &handover, const Model &model, const VendorFormat &format)
{
    if (!format.writeCalibration)
        return;
    if (handover.samples.tensors.empty()) {
        handover.notes += Tr::tr("There is no calibration data, since no test inputs were given. "
                                 "INT8 needs a folder of some 100 typical samples.");
        return;
    }
    for (const Declaration &input : requiredInputs(model)) {
        if (const std::string &name = model.value(input.value).name;
            !handover.samples.tensors.contains(name))
            refuse(Tr::tr("Calibration needs samples of every input, and “%1” has none.")
                       .arg(display(name)));
    }
    constexpr size_t fewSamples = 20;
    handover.calibrationSize = handover.samples.sampleCount();
    if (handover.calibrationSize < fewSamples)
        handover.notes += Tr::tr("Calibration has only %n sample(s). Vendors advise some 100.",
                                 nullptr, int(handover.calibrationSize));
}

/// Of the original's inputs, the host takes all as they were, and the device those that are no
/// pictures.
void noteCallersImage(Handover &handover, const Model &model, const ImageSpec &spec)
{
    const auto isOriginal = [&](const Declaration &input) {
        return model.contains(input.value) && model.value(input.value).isInput;
    };
    const bool isBuiltIn = std::ranges::any_of(
        handover.inputs, [](const DeviceInput &each) { return each.picture.has_value(); });
    if (!spec.normalises()
        || (isBuiltIn
            && !(handover.host && std::ranges::any_of(requiredInputs(*handover.host), isOriginal))))
        return;
    handover.callersImage = spec.text();
    handover.notes +=
        isBuiltIn ? Tr::tr("The host's part reads the picture too, and needs it normalised.")
                  : Tr::tr("The normalisation is not built in, so the caller must apply it.");
}

Handover planned(const Model &model, const HandoverRequest &request,
                 const Cancellation &cancellation)
{
    const Criteria criteria{request.criteria.target, request.criteria.withoutMeasurement().log};
    if (!criteria.target)
        refuse(Tr::tr("Choose the target to hand the model over to."));
    const VendorFormat &format = vendorFormat(criteria.target->handoverFormat);
    Handover handover{criteria.target,
                      request.chip.isEmpty() ? criteria.target->chip : request.chip};
    if (!handover.chip.contains(QRegularExpression(R"(\A(\w[\w-]*)?\z)")))
        refuse(Tr::tr("“%1” is not the name of a chip.").arg(handover.chip));
    if (handover.chip != criteria.target->chip)
        handover.notes +=
            Tr::tr(
                "The verdicts are those for %1. Whether the toolchain knows “%2” is not checked.")
                .arg(criteria.target->name, handover.chip);
    const Proposal pinned = prepared(model, request, criteria);
    handover.notes += pinned.edit.notes;
    if (!pinned.edit.isEmpty())
        handover.proposals.push_back(pinned);
    const ChosenInputs chosen = orRefuse(readInputs(request.samples, {pinned.result()}));
    handover.samples = chosen.options;
    handover.notes += chosen.notes;

    cutAndMend(handover, pinned.result(), criteria, cancellation);
    if (cancellation.isRequested())
        refuse(Error::cancelled());
    const ImageSpec spec = orRefuse(ImageSpec::parse(request.samples.image));
    handover.inputs = deviceInputsOf(handover, request.samples, format);
    noteCallersImage(handover, pinned.result(), spec);
    handover.fit = spec.fit;
    handover.hasFixedCache =
        std::ranges::count(request.preparation, "static-cache", &Command::name) > 0;
    chooseCalibration(handover, pinned.result(), format);
    if (format.takesShapeProfile)
        handover.shapes =
            shapeProfileOf(handover.device.model, request.ranges, handover.samples, handover.notes);
    else if (!request.ranges.empty())
        refuse(Tr::tr("%1 takes no range of sizes.").arg(criteria.target->name));

    const VendorTexts vendor = format.texts(handover);
    handover.texts = vendor.files;
    handover.texts.insert(handover.texts.begin(), {"README.md", instructionsFor(handover, vendor)});
    handover.notes.removeAll(QString());
    Diagnosis remaining =
        diagnose(handover.device.model, {criteria.target, nullptr, vendor.config});
    offerFixes(remaining);
    handover.remaining = std::make_shared<const Diagnosis>(std::move(remaining));
    return handover;
}

} // namespace

bool needsFixedSizes(const Diagnosis &diagnosis)
{
    const ProfilePtr &target = diagnosis.criteria.target;
    return (target && vendorFormat(target->handoverFormat).needsFixedSizes)
           || std::ranges::any_of(diagnosis.findings, [](const Finding &each) {
                  return each.code == Code::DynamicShape && !each.node
                         && each.severity() == Severity::Error;
              });
}

Result<Handover> planHandover(const Model &model, const HandoverRequest &request,
                              const Cancellation &cancellation)
{
    return unlessRefused([&] { return planned(model, request, cancellation); });
}

Verification verifyHandover(const Handover &handover, const VerificationOptions &options)
{
    // Calibration takes many more samples than a proof needs.
    constexpr qsizetype mostSamples = 8;
    VerificationOptions own = options;
    own.inputs = handover.samples;
    own.inputs.samples.names = own.inputs.samples.names.mid(0, mostSamples);
    std::optional<Verification> total;
    for (const Proposal &proposal : handover.proposals) {
        Verification next = verifyProposal(proposal, own);
        if (next.status == Verification::Status::Passed && handover.proposals.size() > 1)
            next.reason = (!proposal.parts.empty() ? Tr::tr("for the cut, %1")
                           : total                 ? Tr::tr("for the device part, %1")
                                                   : Tr::tr("for the edits, %1"))
                              .arg(next.reason);
        total = total ? bothOf(*total, next) : next;
    }
    return *total;
}

} // namespace opmend
