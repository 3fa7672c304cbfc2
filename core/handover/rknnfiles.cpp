#include "rknnfiles.h"

#include "deviceinputs.h"

#include "core/base/quoting.h"
#include "core/base/refusal.h"
#include "core/base/textfile.h"

#include <algorithm>

namespace opmend {

namespace {

constexpr auto rknnScript = R"(#!/usr/bin/env python3
"""Builds model.rknn from model.onnx."""

import os

from rknn.api import RKNN


def build():
    os.chdir(os.path.dirname(os.path.abspath(__file__)))
    rknn = RKNN()
    rknn.config(
        target_platform=%1,
%2    )
    if rknn.load_onnx(model="model.onnx") != 0:
        raise SystemExit("The toolkit could not load model.onnx.")
    if rknn.build(%3) != 0:
        raise SystemExit("The toolkit could not build the model.")
    return rknn


if __name__ == "__main__":
    if build().export_rknn("model.rknn") != 0:
        raise SystemExit("The toolkit could not write model.rknn.")
)";

/// Once one input is normalised, each needs a number for every entry of its axis 1.
QString rknnNormalisation(const std::vector<DeviceInput> &inputs)
{
    if (std::ranges::none_of(inputs,
                             [](const DeviceInput &each) { return each.picture.has_value(); }))
        return {};
    QStringList means;
    QStringList deviations;
    for (const DeviceInput &input : inputs) {
        const Shape &shape = *input.type.shape;
        const QString times = QString(" * %1").arg(shape.size() > 1 ? *shape[1].number() : 1);
        means += input.picture ? floatList(input.picture->means) : floatList({0}) + times;
        deviations += input.picture ? floatList(input.picture->deviations) : floatList({1}) + times;
    }
    return QString("        mean_values=[%1],\n        std_values=[%2],\n")
        .arg(means.join(", "), deviations.join(", "));
}

VendorTexts rknnTexts(const Handover &handover)
{
    const bool quantizes = handover.calibrationSize > 0;
    const QString script =
        QString(rknnScript)
            .arg(stringLiteral(handover.chip), rknnNormalisation(handover.inputs),
                 quantizes ? R"(do_quantization=True, dataset="dataset.txt")"
                           : "do_quantization=False");
    return {.files = {{"convert.py", script}},
            .howToRun = QString("With rknn-toolkit2 installed:\n\n    python3 convert.py\n\n"
                                "That writes `model.rknn` in %1 for the %2.")
                            .arg(quantizes ? "INT8" : "float16", handover.chip),
            .onTheDevice =
                "Give `inference` the inputs in the shapes above, with `data_format=[\"nchw\"]` "
                "for each whatever its layout. The outputs come in the order and shapes above."};
}

void writeRknnCalibration(const Handover &handover, const CalibrationReader &read,
                          const QDir &folder)
{
    QString list;
    for (size_t sample = 0; sample < handover.calibrationSize; ++sample) {
        const std::vector<Numbers> inputs = read(sample);
        QStringList names;
        for (size_t i = 0; i < inputs.size(); ++i) {
            names += calibrationFile(i, sample, "npy");
            saveSample(asFed(handover.inputs[i], inputs[i]), handover.inputs[i].type.element,
                       folder, names.last());
        }
        list += names.join(' ') + '\n';
    }
    orRefuse(writeFile(folder.filePath("dataset.txt"), list.toUtf8()));
}

} // namespace

VendorFormat rknnFormat()
{
    return {.texts = rknnTexts, .writeCalibration = writeRknnCalibration, .needsFixedSizes = true};
}

} // namespace opmend
