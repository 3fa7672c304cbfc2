#include "timing.h"

#include "core/base/textfile.h"
#include "core/model/transaction.h"
#include "core/runtime/process/runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace opmend {
namespace {

/// ONNX Runtime tells nodes apart by name only, and writes names into its JSON unescaped.
Model withNumberedNodes(const Model &model)
{
    Transaction edit(model);
    for (const NodeId id : model.allNodes())
        edit.renameNode(id, "node" + std::to_string(id.index));
    return edit.model();
}

Result<IdMap<NodeId, double>> timesIn(const QString &profile, const Model &model)
{
    // An inlined function's nodes have a prefix.
    static const QRegularExpression kernel(R"(node(\d+)(?:_token_\d+)?_kernel_time$)");
    QJsonParseError error;
    const QJsonArray events = QJsonDocument::fromJson(profile.toUtf8(), &error).array();
    if (error.error != QJsonParseError::NoError)
        return failure(Tr::tr("ONNX Runtime's record of the times cannot be read: %1.")
                           .arg(error.errorString()));
    auto times = model.nodeMap(0.0);
    bool isSecondRun = false;
    for (const QJsonValue event : events) {
        const QString name = event["name"].toString();
        isSecondRun = isSecondRun || name == "model_run";
        const QRegularExpressionMatch match = kernel.match(name);
        if (const NodeId id{match.captured(1).toUInt()};
            isSecondRun && match.hasMatch() && model.contains(id))
            times[id] += event["dur"].toDouble();
    }
    return times;
}

} // namespace

Result<IdMap<NodeId, double>> timeNodes(const Model &model, const Tensors &inputs,
                                        const Cancellation &cancellation)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return failure(scratch.errorString());
    const QDir folder(scratch.path());
    Runner runner(cancellation);
    return runner.load(withNumberedNodes(model), folder.filePath("times"))
        .and_then([&] { return runner.run(inputs); })
        .and_then([&](const Tensors &) {
            return readTextFile(folder.filePath(folder.entryList(QDir::Files).value(0)),
                                limits::logBytes);
        })
        .and_then([&](const QString &profile) { return timesIn(profile, model); });
}

} // namespace opmend
