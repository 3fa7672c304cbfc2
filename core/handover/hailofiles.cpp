#include "hailofiles.h"

#include "deviceinputs.h"

#include "core/analysis/names.h"
#include "core/base/quoting.h"
#include "core/base/refusal.h"
#include "core/io/elements.h"
#include "core/io/files/npy.h"

#include <algorithm>

namespace opmend {

namespace {

/// A set is one array, which the compiler holds in memory.
size_t hailoSetSize(const Handover &handover)
{
    constexpr size_t mostSamples = 1024;
    return std::min(handover.calibrationSize, mostSamples);
}

QString hailoSetFile(const Handover &handover, size_t input)
{
    return handover.inputs.size() == 1 ? "calibration.npy"
                                       : QString("calibration_%1.npy").arg(input + 1);
}

/// The model ends there anyway, so the option is left out where a name would not do as a word.
QString endNodeOption(const Part &device)
{
    const NameIndex index(device.model);
    QString option = " \\\n    --end-node-names";
    for (const QString &name : device.endNodes()) {
        if (name.startsWith('-') || name.contains(QChar(0)) || index.nodes(name).size() != 1)
            return {};
        option += " \\\n        " + shellWord(name);
    }
    return option;
}

QString hailoModelScript(const Handover &handover)
{
    QString script;
    for (size_t i = 0; i < handover.inputs.size(); ++i) {
        if (const auto &picture = handover.inputs[i].picture)
            script += QString("normalization%1 = normalization(%2, %3%4)\n")
                          .arg(QString::number(i + 1), floatList(picture->means),
                               floatList(picture->deviations),
                               handover.inputs.size() > 1 ? QString(", input_layer%1").arg(i + 1)
                                                          : QString());
    }
    const size_t size = handover.calibrationSize > 0 ? hailoSetSize(handover) : 64;
    return script
           + QString("model_optimization_config(calibration, batch_size=%1, calibset_size=%2)\n")
                 .arg(std::min<size_t>(size, 8))
                 .arg(size);
}

QString hailoCommands(const Handover &handover)
{
    const QString chip = "--hw-arch " + shellWord(handover.chip);
    QString script = shellScriptHead()
                     + "# Untried: written from Hailo's public examples, without its compiler.\n"
                     + "hailo parser onnx model.onnx " + chip
                     + " --net-name model --har-path model.har" + endNodeOption(handover.device)
                     + "\n\n";
    const QString first = hailoSetFile(handover, 0);
    if (handover.calibrationSize == 0)
        script += "if [ ! -f " + first + " ]; then\n    echo \"" + first
                  + " is missing. See README.md.\" >&2\n    exit 1\nfi\n";
    const bool hasSeveral = handover.inputs.size() > 1;
    if (hasSeveral)
        script +=
            QString(
                "python3 -c 'import numpy; numpy.savez(\"calibration.npz\", **{f\"model/"
                "input_layer{i}\": numpy.load(f\"calibration_{i}.npy\") for i in range(1, %1)})'\n")
                .arg(handover.inputs.size() + 1);
    return script + "hailo optimize model.har " + chip + " --calib-set-path "
           + (hasSeveral ? "calibration.npz" : first)
           + " \\\n    --model-script model.alls --output-har-path model_optimized.har\n\n"
           + "hailo compiler model_optimized.har " + chip + " --output-dir .\n";
}

VendorTexts hailoTexts(const Handover &handover)
{
    return {.files = {{"convert.sh", hailoCommands(handover)},
                      {"model.alls", hailoModelScript(handover)}},
            .howToRun =
                "With Hailo's Dataflow Compiler installed:\n\n    sh convert.sh\n\n"
                "That should write `model.hef`. These files are untried: they follow Hailo's "
                "model zoo and public examples, and Opmend's makers could not run the compiler.",
            .onTheDevice =
                "The device takes and gives tensors with the channels last. Ask HailoRT for "
                "float32 outputs, and transpose those of four axes by (0, 3, 1, 2) to get "
                "the shapes above."};
}

/// Hailo lays every tensor out with its axis 1 last.
Numbers withChannelsLast(const DeviceInput &input, const Numbers &numbers)
{
    if (numbers.dims.size() != 4 || input.isChannelsLast)
        return numbers;
    const std::vector<int64_t> &dims = numbers.dims;
    const int64_t area = dims[2] * dims[3];
    Numbers moved{{dims[0], dims[2], dims[3], dims[1]}, numbers.values};
    for (int64_t i = 0; i < std::ssize(numbers.values); ++i)
        moved.values[(i / area / dims[1] * area + i % area) * dims[1] + i / area % dims[1]] =
            numbers.values[i];
    return moved;
}

void writeHailoCalibration(const Handover &handover, const CalibrationReader &read,
                           const QDir &folder)
{
    std::vector<Elements> sets(handover.inputs.size(), {ElementType::Float});
    std::vector<std::vector<int64_t>> shapes(sets.size());
    for (size_t sample = 0; sample < hailoSetSize(handover); ++sample) {
        const std::vector<Numbers> inputs = read(sample);
        for (size_t i = 0; i < sets.size(); ++i) {
            const DeviceInput &input = handover.inputs[i];
            const Numbers numbers = withChannelsLast(input, asFed(input, inputs[i]));
            sets[i].bytes += orRefuse(readElements(*numbers.toTensor(ElementType::Float))).bytes;
            shapes[i] = numbers.dims.empty() ? std::vector<int64_t>{1} : numbers.dims;
            shapes[i][0] *= int64_t(sample + 1);
        }
    }
    for (size_t i = 0; i < sets.size(); ++i)
        orRefuse(saveNpy(std::move(sets[i]).toTensor(shapes[i]),
                         folder.filePath(hailoSetFile(handover, i))));
}

} // namespace

VendorFormat hailoFormat()
{
    return {.texts = hailoTexts,
            .writeCalibration = writeHailoCalibration,
            .needsFixedSizes = true,
            .normalisesChannelsLast = true};
}

} // namespace opmend
