#include "deviceinputs.h"

#include "core/base/refusal.h"
#include "core/model/queries.h"
#include "core/samples/pictures.h"

#include <QDir>

#include <algorithm>
#include <cmath>

namespace opmend {

namespace {

bool holdsPictures(const QString &path)
{
    return QFileInfo(path).isDir()
               ? std::ranges::any_of(QDir(path).entryList(QDir::Files), isPictureFile)
               : isPictureFile(path);
}

std::optional<DeviceInput::Picture> pictureOf(const ValueType &type, const ImageSpec &spec)
{
    const Result<PictureAxes> axes = unlessRefused([&] { return pictureAxesOf(type, spec); });
    if (!axes || !type.shape || type.shape->size() != 4 || axes->channelCount() == 4
        || !isFloatingPoint(type.element))
        return std::nullopt;
    const int64_t count = axes->channelCount();
    DeviceInput::Picture picture{count == 1 ? ImageSpec::Channels::Gray : spec.channels,
                                 axes->isChannelsLast, perChannel(spec.mean, count, "mean"),
                                 perChannel(spec.deviation, count, "std")};
    const std::vector<double> scales = perChannel(spec.scale, count, "scale");
    for (int64_t c = 0; c < count; ++c) {
        if (scales[c] == 0)
            refuse(Tr::tr("scale cannot be 0."));
        picture.means[c] /= scales[c];
        picture.deviations[c] /= scales[c];
    }
    // Three equal channels are no format of a device.
    return count == 3 && spec.channels == ImageSpec::Channels::Gray ? std::nullopt
                                                                    : std::optional(picture);
}

} // namespace

std::vector<DeviceInput> deviceInputsOf(const Handover &handover, const InputChoice &samples,
                                        const VendorFormat &format)
{
    const Model &model = handover.device.model;
    const ImageSpec spec = orRefuse(ImageSpec::parse(samples.image));
    std::vector<DeviceInput> inputs;
    for (const Declaration &declared : requiredInputs(model)) {
        DeviceInput &input =
            inputs.emplace_back(DeviceInput{model.value(declared.value).name, declared.type});
        const QString path = samples.paths.value(display(input.name));
        const bool isAlone = requiredInputs(model).size() == 1;
        const bool isPicture =
            holdsPictures(path) || (!samples.image.isEmpty() && (isAlone || path.isEmpty()));
        const ImageSpec plain;
        if (isPicture && input.type.element == ElementType::UInt8
            && (spec.scale != plain.scale || spec.mean != plain.mean
                || spec.deviation != plain.deviation))
            refuse(Tr::tr("“%1” takes pixels as they are, so its pictures need no scale, mean or "
                          "deviation.")
                       .arg(display(input.name)));
        if (isPicture && format.writeCalibration && !handover.feeder)
            input.picture = pictureOf(input.type, spec);
        if (input.picture && input.picture->isChannelsLast && !format.normalisesChannelsLast)
            input.picture.reset();
    }
    return inputs;
}

Numbers asFed(const DeviceInput &input, Numbers numbers)
{
    if (!input.picture)
        return numbers;
    const auto &[channels, isChannelsLast, means, deviations] = *input.picture;
    const size_t stride = isChannelsLast ? 1 : numbers.dims[2] * numbers.dims[3];
    for (size_t i = 0; i < numbers.values.size(); ++i) {
        const size_t c = i / stride % means.size();
        const double level = numbers.values[i] * deviations[c] + means[c];
        numbers.values[i] =
            std::abs(level - std::round(level)) < 1e-3 ? std::round(level) + 0.0 : level;
    }
    return numbers;
}

} // namespace opmend
