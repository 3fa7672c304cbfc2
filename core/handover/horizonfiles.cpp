#include "horizonfiles.h"

#include "deviceinputs.h"

#include "core/base/quoting.h"
#include "core/base/refusal.h"

#include <algorithm>

namespace opmend {

namespace {

/// The entries of `input_parameters` for one input.
struct HorizonInput
{
    QString name;
    QString trained = "featuremap";
    QString runtime = "featuremap";
    QString trainedLayout = "NCHW";
    QString runtimeLayout = "NCHW";
    QString norm = "no_preprocess";
    QString mean = "None";
    QString scale = "None";
    QString folder;
    QString sampleType = "float32";
};

HorizonInput horizonInput(const DeviceInput &input, size_t index)
{
    HorizonInput entry{.name = display(input.name), .folder = "./" + calibrationFolder(index)};
    if (!input.picture)
        return entry;
    const auto &[channels, means, deviations] = *input.picture;
    const bool isChannelsLast = input.isChannelsLast;
    const Shape &shape = *input.type.shape;
    const bool isEven =
        *shape[2].number() % 2 == 0 && *shape[isChannelsLast ? 1 : 3].number() % 2 == 0;
    entry.trained = ImageSpec::channelWords()[int(channels)];
    entry.runtime = isEven && means.size() == 3 ? "nv12" : entry.trained;
    entry.trainedLayout = isChannelsLast ? "NHWC" : "NCHW";
    entry.runtimeLayout = "NHWC";
    std::vector<double> scales = deviations;
    for (double &each : scales)
        each = 1 / each;
    entry.norm = "data_mean_and_scale";
    entry.mean = numberList(means);
    entry.scale = numberList(scales);
    return entry;
}

QString horizonConfig(const Handover &handover, const std::vector<HorizonInput> &inputs,
                      bool isMapper)
{
    const auto line = [&](const char *key, QString HorizonInput::*field) {
        QStringList items;
        for (const HorizonInput &input : inputs)
            items += input.*field;
        return items.count("None") == items.size() && field != &HorizonInput::name
                   ? QString()
                   : QString("  %1: %2\n").arg(key, stringLiteral(items.join(';')));
    };
    // The list of names loses quotes and outer spaces, but one input needs no name. A semicolon
    // breaks the toolchain even then.
    const auto unfit = std::ranges::find_if(inputs, [](const HorizonInput &input) {
        return input.name.contains(QRegularExpression(R"([;"']|\A\s|\s\z)"));
    });
    if (unfit != inputs.end() && (inputs.size() > 1 || unfit->name.contains(';')))
        refuse(Tr::tr("The toolchain cannot be told the name “%1”. Rename that input.")
                   .arg(unfit->name));

    const bool isAllNv12 =
        std::ranges::count(inputs, "nv12", &HorizonInput::runtime) == std::ssize(inputs);
    QString text = "model_parameters:\n  onnx_model: \"./model.onnx\"\n  march: "
                   + stringLiteral(handover.chip)
                   + "\n  working_dir: \"./output\"\n  output_model_file_prefix: \"model\"\n"
                   + "input_parameters:\n";
    if (unfit == inputs.end())
        text += line("input_name", &HorizonInput::name);
    text += line("input_type_train", &HorizonInput::trained)
            + line("input_layout_train", &HorizonInput::trainedLayout)
            + line("input_type_rt", &HorizonInput::runtime);
    if (isMapper)
        text += (isAllNv12 ? QString() : line("input_layout_rt", &HorizonInput::runtimeLayout))
                + line("norm_type", &HorizonInput::norm);
    text += line("mean_value", &HorizonInput::mean) + line("scale_value", &HorizonInput::scale)
            + "calibration_parameters:\n" + line("cal_data_dir", &HorizonInput::folder);
    if (isMapper)
        text +=
            line("cal_data_type", &HorizonInput::sampleType) + "  calibration_type: \"default\"\n";
    return text + "compiler_parameters:\n  compile_mode: \"latency\"\n  optimize_level: \"O2\"\n";
}

template<bool isMapper>
VendorTexts horizonTexts(const Handover &handover)
{
    std::vector<HorizonInput> inputs;
    inputs.reserve(handover.inputs.size());
    for (const DeviceInput &input : handover.inputs)
        inputs.push_back(horizonInput(input, inputs.size()));
    const QString config = horizonConfig(handover, inputs, isMapper);
    QString pictures;
    for (const HorizonInput &input : inputs) {
        if (input.runtime == "nv12")
            pictures =
                "Pictures go in as NV12, as a camera gives them; `input_type_rt` changes that.";
        else if (input.runtime != "featuremap" && pictures.isEmpty())
            pictures =
                "Pictures go in as bytes with the channels last (NHWC), whatever the shape above.";
    }
    return {.files = {{"config.yaml", config}},
            .howToRun =
                isMapper
                    ? "In this folder, with Horizon's toolchain:\n\n"
                      "    hb_mapper makertbin --config config.yaml --model-type onnx\n\n"
                      "That writes `output/model.bin`. `optimize_level: \"O3\"` takes longer, and "
                      "may give a faster model."
                    : "In this folder, with Horizon's toolchain:\n\n"
                      "    hb_compile --config config.yaml\n\n"
                      "That should write `output/model.hbm`. The config follows the vendor's "
                      "public examples, and is untried: Opmend's makers could not run hb_compile.",
            .onTheDevice = pictures,
            .config = config};
}

/// hb_mapper reads raw pixels, and hb_compile arrays that are normalised already.
template<bool isMapper>
void writeHorizonCalibration(const Handover &handover, const CalibrationReader &read,
                             const QDir &folder)
{
    for (size_t sample = 0; sample < handover.calibrationSize; ++sample) {
        const std::vector<Numbers> inputs = read(sample);
        for (size_t i = 0; i < inputs.size(); ++i)
            saveSample(isMapper ? asFed(handover.inputs[i], inputs[i]) : inputs[i],
                       ElementType::Float, folder,
                       calibrationFile(i, sample, isMapper ? "bin" : "npy"));
    }
}

} // namespace

VendorFormat horizonMapperFormat()
{
    return {.texts = horizonTexts<true>,
            .writeCalibration = writeHorizonCalibration<true>,
            .needsFixedSizes = true,
            .normalisesChannelsLast = true};
}

VendorFormat horizonCompilerFormat()
{
    return {.texts = horizonTexts<false>,
            .writeCalibration = writeHorizonCalibration<false>,
            .needsFixedSizes = true,
            .normalisesChannelsLast = true};
}

} // namespace opmend
