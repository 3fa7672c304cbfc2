#include "vendorformat.h"

#include "hailofiles.h"
#include "horizonfiles.h"
#include "rknnfiles.h"
#include "tensorrtfiles.h"

#include "core/base/refusal.h"
#include "core/base/textfile.h"
#include "core/io/elements.h"
#include "core/io/files/npy.h"

namespace opmend {

namespace {

VendorTexts noVendorTexts(const Handover &)
{
    return {.howToRun = "Give `model.onnx` to the toolchain as it is."};
}

VendorTexts qnnTexts(const Handover &)
{
    return {.howToRun = "Open `model.onnx` in ONNX Runtime with the QNN execution provider and its "
                        "HTP back end, which compiles it on loading."};
}

/// Without an exponent, which YAML 1.1 would read as text.
QString plainDecimal(double number)
{
    static const QRegularExpression idleZeros(R"(\.?0*$)");
    const double rounded = QString::number(number, 'g', 7).toDouble();
    return QString::number(rounded, 'f', 12).remove(idleZeros);
}

} // namespace

const VendorFormat &vendorFormat(const QString &id)
{
    static const std::map<QString, VendorFormat> formats{
        {"", {noVendorTexts}},
        {"hailo", hailoFormat()},
        {"hb_compile", horizonCompilerFormat()},
        {"hb_mapper", horizonMapperFormat()},
        {"qnn", {.texts = qnnTexts, .needsFixedSizes = true}},
        {"rknn", rknnFormat()},
        {"tensorrt_rtx", tensorRtRtxFormat()},
        {"trtexec", trtexecFormat()}};
    return formats.at(id);
}

QString calibrationFolder(size_t input)
{
    return QString("calibration/input_%1").arg(input);
}

QString calibrationFile(size_t input, size_t sample, const QString &suffix)
{
    return calibrationFolder(input) + QString("/%1.").arg(sample, 4, 10, QChar('0')) + suffix;
}

void saveSample(const Numbers &numbers, ElementType element, const QDir &folder,
                const QString &name)
{
    const QString path = folder.filePath(name);
    if (!QDir().mkpath(QFileInfo(path).path()))
        refuse(Tr::tr("The folder %1 cannot be created.").arg(QFileInfo(path).path()));
    const TensorPtr tensor = numbers.toTensor(element);
    orRefuse(name.endsWith(".npy") ? saveNpy(tensor, path)
                                   : writeFile(path, QByteArray::fromStdString(
                                                         orRefuse(readElements(*tensor)).bytes)));
}

QString numberList(const std::vector<double> &numbers)
{
    QStringList texts;
    for (const double number : numbers)
        texts += plainDecimal(number);
    return texts.join(' ');
}

QString floatList(const std::vector<double> &numbers)
{
    QStringList texts;
    for (const double number : numbers) {
        const QString text = plainDecimal(number);
        texts += text.contains('.') ? text : text + ".0";
    }
    return '[' + texts.join(", ") + ']';
}

QString shellScriptHead()
{
    return "#!/bin/sh\nset -eu\ncd \"$(dirname \"$0\")\"\n\n";
}

} // namespace opmend
