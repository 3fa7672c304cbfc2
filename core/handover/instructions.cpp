#include "instructions.h"

#include "core/base/quoting.h"
#include "core/model/queries.h"

#include <algorithm>

namespace opmend {

namespace {

QString tensorLines(const Model &model, const char *word, const std::vector<Declaration> &side)
{
    constexpr size_t mostLines = 16;
    QString lines;
    for (const Declaration &each : std::span(side).first(std::min(side.size(), mostLines))) {
        // A dimension has a name from the model, too.
        const QString type = stringLiteral(display(each.type.text()));
        lines += QString("    %1 %2 %3\n")
                     .arg(word, stringLiteral(display(model.value(each.value).name)),
                          type.sliced(1).chopped(1));
    }
    return side.size() > mostLines
               ? lines + QString("    and %1 more\n").arg(side.size() - mostLines)
               : lines;
}

QString interfaceOf(const Model &model)
{
    return "\n\n" + tensorLines(model, "takes", requiredInputs(model))
           + tensorLines(model, "gives", model.graph(model.mainGraph()).outputs) + '\n';
}

QString calibrationText(const Handover &handover)
{
    if (!vendorFormat(handover.target->handoverFormat).writeCalibration)
        return {};
    if (handover.calibrationSize == 0)
        return "There is no calibration data, which INT8 needs. Run `opmend handover` again with "
               "`--input NAME=FOLDER`, for a folder of some 100 typical samples.\n\n";
    return QString("The calibration data was made from %1 of your samples.\n\n")
        .arg(handover.calibrationSize);
}

QString resizingText(ImageSpec::Fit fit)
{
    if (fit == ImageSpec::Fit::Letterbox)
        return QString("Letterbox each: keep its proportions, and centre it on grey of level %1.")
            .arg(ImageSpec::letterboxGrey);
    if (fit == ImageSpec::Fit::Crop)
        return "Crop the middle of each to the input's proportions, and scale that.";
    return "Stretch each to the input's size.";
}

QString normalisationText(const Handover &handover)
{
    const auto isPicture = [](const DeviceInput &input) { return input.picture.has_value(); };
    const auto picture = std::ranges::find_if(handover.inputs, isPicture);
    if (picture == handover.inputs.end())
        return {};
    return QString("The built model normalises pictures itself. %1 Feed levels from 0 to 255. The "
                   "model was trained on %2. ")
        .arg(resizingText(handover.fit),
             ImageSpec::channelWords()[int(picture->picture->channels)].toUpper());
}

} // namespace

QString instructionsFor(const Handover &handover, const VendorTexts &vendor)
{
    QString text = "# From here to the device\n\n## Build\n\n" + vendor.howToRun + "\n\n"
                   + calibrationText(handover) + "## Run\n\n";
    if (handover.feeder)
        text += "`host_before.onnx` runs first, on the host." + interfaceOf(*handover.feeder);
    text += "`model.onnx` is the part for the device." + interfaceOf(handover.device.model);
    if (const QString facts = (normalisationText(handover) + vendor.onTheDevice).trimmed();
        !facts.isEmpty())
        text += facts + "\n\n";
    if (handover.host)
        text +=
            "`host.onnx` runs last, on the host and in floats, with ONNX Runtime for example. Feed "
            "it by name; it gives the original's outputs that the device does not."
            + interfaceOf(*handover.host);
    if (!handover.callersImage.isEmpty())
        text += QString("A picture for %1 must be normalised by you, as (pixel × scale − mean) / "
                        "std with `%2`.\n\n")
                    .arg(normalisationText(handover).isEmpty() ? "the model" : "`host.onnx`",
                         handover.callersImage);
    if (handover.hasFixedCache)
        text += "In the cache, filled slots come first. The mask has a one for each of them and "
                "for each new token. "
                "The new tokens go into the next free slots; feed each present back as its past.\n";
    return text.trimmed() + '\n';
}

} // namespace opmend
