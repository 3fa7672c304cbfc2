#include "examples.h"

#include "core/analysis/inference/fact.h"
#include "core/base/textfile.h"
#include "core/io/elements.h"
#include "core/io/files/save.h"
#include "core/model/transaction.h"
#include "core/ops/textsyntax.h"

#include <QDir>
#include <QStandardPaths>

#include <random>

namespace opmend {
namespace {

QString exampleFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
           + "/opmend/examples/";
}

/// The text lists weights as inputs after the first, which keeps it short and readable.
Model withRandomWeights(const Model &model)
{
    Transaction edit(model);
    std::mt19937 random(model.allNodes().size());
    std::uniform_real_distribution<double> weight(-0.4, 0.5);
    for (const Declaration &input : std::span(model.graph(model.mainGraph()).inputs).subspan(1)) {
        std::vector<double> values(*elementCount(*input.type.shape).number());
        std::ranges::generate(values, [&] { return weight(random); });
        edit.removeInput(input.value);
        edit.setInitializer(
            input.value, numericTensor(input.type.element, numbersOf(*input.type.shape), values));
    }
    return std::move(edit).commit({}).after;
}

} // namespace

std::vector<Example> allExamples()
{
    return {
        {"encoder", "hailo8", Tr::tr("A transformer block for Hailo-8"),
         Tr::tr("LayerNormalization in an opset that does not have it. Decompose it.")},
        {"classifier", "horizon-x5", Tr::tr("A mobile classifier for Horizon RDK X5"),
         Tr::tr("A newer opset and a fixed batch. Try Fix for Target.")},
        {"shapes", "glow", Tr::tr("Shape arithmetic for Glow"),
         Tr::tr("“Could not find constant.” See why, then simplify.")},
    };
}

Result<Model> buildExample(const QString &id)
{
    return readTextFile(":/examples/" + id + ".onnxtxt")
        .and_then([](const QByteArray &text) { return parseModelText(text.toStdString()); })
        .map(withRandomWeights);
}

Result<QString> writeExample(const QString &id)
{
    QString path = exampleFolder() + id + ".onnx";
    QDir().mkpath(exampleFolder());
    return buildExample(id)
        .and_then([&](const Model &model) { return saveModel(model, path); })
        .map([&](const QStringList &) { return path; });
}

bool isExamplePath(const QString &path)
{
    return path.startsWith(exampleFolder());
}

} // namespace opmend
