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
                                 perChannel(spec.mean, count, "mean"),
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
        const Result<PictureAxes> axes =
            unlessRefused([&] { return pictureAxesOf(input.type, spec); });
        input.isChannelsLast =
            axes && axes->isChannelsLast && input.type.shape.value_or(Shape()).size() == 4;
        if (isPicture && format.writeCalibration && !handover.feeder
            && (!input.isChannelsLast || format.normalisesChannelsLast))
            input.picture = pictureOf(input.type, spec);
    }
    return inputs;
}

Edit withFloatsForBytes(const Model &model, const ImageSpec &spec)
{
    Transaction edit(model);
    bool hasChanged = false;
    for (const Declaration &input : requiredInputs(model)) {
        const Value &value = model.value(input.value);
        const auto widens = [&](const Use &use) {
            const Node &node = model.node(use.node);
            return node.is("Cast") && isFloatingPoint(ElementType(node.integer("to", 0)));
        };
        if (input.type.element != ElementType::UInt8 || !value.outputOf.empty()
            || !std::ranges::all_of(value.uses, widens))
            continue;
        if (spec.normalises())
            refuse(Tr::tr("“%1” takes pixels as they are, so its pictures need no scale, mean or "
                          "deviation.")
                       .arg(display(value.name)));
        edit.retype(model.mainGraph(), [&](ValueId id, ValueType &type) {
            type.element = id == input.value ? ElementType::Float : type.element;
        });
        hasChanged = true;
    }
    if (!hasChanged)
        return Edit::none(model);
    Edit result =
        Edit::single(std::move(edit).commit({}), Phrase::tr("Take floats in place of bytes"));
    result.notes += Tr::tr("The uint8 input is float32 from 0 to 255 in the device part, since the "
                           "toolchain quantizes it itself.");
    return result;
}

Numbers asFed(const DeviceInput &input, Numbers numbers)
{
    if (!input.picture)
        return numbers;
    const auto &[channels, means, deviations] = *input.picture;
    const size_t stride = input.isChannelsLast ? 1 : numbers.dims[2] * numbers.dims[3];
    for (size_t i = 0; i < numbers.values.size(); ++i) {
        const size_t c = i / stride % means.size();
        const double level = numbers.values[i] * deviations[c] + means[c];
        if (level < -8 || level > 264)
            refuse(Tr::tr("With these settings for pictures, a sample of “%1” stands for a pixel "
                          "of %2. An array must hold what the model takes, after normalisation.")
                       .arg(display(input.name), QString::number(level)));
        numbers.values[i] =
            std::abs(level - std::round(level)) < 1e-3 ? std::round(level) + 0.0 : level;
    }
    return numbers;
}

} // namespace opmend
