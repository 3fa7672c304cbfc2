// Everything that takes a model from Opmend to a vendor's toolchain.
#pragma once

#include "shapeprofile.h"

#include "core/commands/proposal.h"
#include "core/runtime/verify/verification.h"
#include "core/samples/imagespec.h"
#include "core/samples/inputchoice.h"

namespace opmend {

struct HandoverRequest
{
    Criteria criteria;    ///< With a target.
    Commands preparation; ///< Such as sizes. They come first.
    InputChoice samples;
    QString chip; ///< In place of the profile's.
    SizeRanges ranges;
    bool isFromShell = false; ///< A refusal then names the options that would help.
};

/// An input of the device part.
struct DeviceInput
{
    /// The device computes (pixel − mean) / deviation.
    struct Picture
    {
        ImageSpec::Channels channels = ImageSpec::Channels::Rgb;
        std::vector<double> means;
        std::vector<double> deviations;
    };

    std::string name;
    ValueType type;
    bool isChannelsLast = false;
    std::optional<Picture> picture; ///< Otherwise it is fed what the model takes.
};

struct TextFile
{
    QString name;
    QString text;
};

struct Handover
{
    static constexpr auto deviceFile = "model.onnx";
    static constexpr auto hostFile = "host.onnx";
    static constexpr auto feederFile = "host_before.onnx";

    ProfilePtr target;
    QString chip;
    std::optional<Model> feeder; ///< What the host computes before the device.
    Part device;
    std::optional<Model> host; ///< And after it.
    std::vector<DeviceInput> inputs;
    ShapeProfile shapes;
    QString callersImage; ///< The settings for pictures, if the caller must apply them somewhere.
    ImageSpec::Fit fit = ImageSpec::Fit::Stretch;
    bool hasFixedCache = false;

    InputOptions samples;       ///< Of the original's inputs.
    size_t calibrationSize = 0; ///< How many of those become calibration data.

    std::vector<TextFile> texts;
    QStringList notes;
    std::vector<Proposal> proposals; ///< The edits and the cut that lead here.
    DiagnosisPtr remaining;          ///< Of the device part.
};

bool needsFixedSizes(const Diagnosis &diagnosis);
/// Cuts a detector's decoding off, mends the rest for the target, and words the files.
Result<Handover> planHandover(const Model &model, const HandoverRequest &request,
                              const Cancellation &cancellation = {});
/// On the first of its own samples, whatever `options` has.
Verification verifyHandover(const Handover &handover, const VerificationOptions &options);

} // namespace opmend
