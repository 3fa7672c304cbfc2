#include "tensorrtfiles.h"

#include "core/base/quoting.h"
#include "core/base/refusal.h"

namespace opmend {

namespace {

QString shapeOptions(const ShapeProfile &profile)
{
    const std::array options{"--minShapes=", "--optShapes=", "--maxShapes="};
    QString text;
    for (size_t corner = 0; corner < options.size() && !profile.empty(); ++corner) {
        QStringList entries;
        for (const auto &[bytes, shapes] : profile) {
            const QString name = display(bytes);
            if (name.contains(',') || name.contains('\'') || name.contains(QChar(0)))
                refuse(Tr::tr("The toolchain cannot be told the name “%1”. Rename that input.")
                           .arg(name));
            const Shape shape(shapes[corner].begin(), shapes[corner].end());
            entries += (name.contains(':') ? '\'' + name + '\'' : name) + ':'
                       + display(shapeText(shape, "x"));
        }
        text += " \\\n    " + shellWord(options[corner] + entries.join(','));
    }
    return text;
}

VendorTexts engineTexts(const Handover &handover, const QString &program)
{
    return {
        .files = {{"convert.sh", shellScriptHead() + program
                                     + " --onnx=model.onnx --saveEngine=model.engine"
                                     + shapeOptions(handover.shapes) + " \"$@\"\n"}},
        .howToRun = QString("With `%1` in PATH:\n\n    sh convert.sh\n\n"
                            "That should write `model.engine`, and further options are passed on. "
                            "The command follows NVIDIA's documentation, and is untried: Opmend's "
                            "makers could not run the program. The engine computes in the model's "
                            "own types; `opmend edit --float16` gives a model in float16.")
                        .arg(program),
        .onTheDevice = handover.shapes.empty()
                           ? ""
                           : "The engine takes only shapes from `--minShapes` to `--maxShapes` in "
                             "`convert.sh`. Those that `--range` did not give are guesses."};
}

} // namespace

VendorFormat trtexecFormat()
{
    return {.texts = [](const Handover &handover) { return engineTexts(handover, "trtexec"); },
            .takesShapeProfile = true};
}

VendorFormat tensorRtRtxFormat()
{
    return {.texts = [](const Handover &handover) { return engineTexts(handover, "tensorrt_rtx"); },
            .takesShapeProfile = true};
}

} // namespace opmend
