#include "core/base/platform.h"
#include "core/model/elementtype.h"
#include "core/runtime/process/protocol.h"

#include <QFile>
#include <QtEndian>

#include <onnxruntime_cxx_api.h>

#include <cerrno>
#include <cstdlib>

using namespace opmend;

namespace {

Ort::Value toValue(protocol::Tensor &tensor)
{
    const std::vector<int64_t> dims(tensor.dims.begin(), tensor.dims.end());
    Ort::Value value =
        Ort::Value::CreateTensor(Ort::AllocatorWithDefaultOptions(), dims.data(), dims.size(),
                                 ONNXTensorElementDataType(tensor.element));
    for (qsizetype i = 0; i < tensor.strings.size(); ++i)
        value.FillStringTensorElement(tensor.strings[i].constData(), i);
    if (!tensor.bytes.isEmpty())
        std::ranges::copy(tensor.bytes, static_cast<char *>(value.GetTensorMutableRawData()));
    return value;
}

void collect(const QByteArray &name, const Ort::Value &value, QList<protocol::Tensor> &tensors)
{
    if (!value || !value.HasValue())
        return;
    if (!value.IsTensor()) {
        for (size_t i = 0; i < value.GetCount(); ++i) {
            collect(name + '[' + QByteArray::number(qulonglong(i)) + ']',
                    value.GetValue(int(i), Ort::AllocatorWithDefaultOptions()), tensors);
        }
        return;
    }
    const auto info = value.GetTensorTypeAndShapeInfo();
    const std::vector<int64_t> dims = info.GetShape();
    protocol::Tensor tensor{name, info.GetElementType(), {dims.begin(), dims.end()}};
    const size_t count = info.GetElementCount();
    if (ElementType(tensor.element) == ElementType::String) {
        for (size_t i = 0; i < count; ++i)
            tensor.strings += QByteArray::fromStdString(value.GetStringTensorElement(i));
    }
    tensor.bytes = QByteArray(static_cast<const char *>(value.GetTensorRawData()),
                              qsizetype(count * elementBits(ElementType(tensor.element)) + 7) / 8);
    tensors += tensor;
}

QList<protocol::Tensor> run(Ort::Session &session, QList<protocol::Tensor> feeds)
{
    std::vector<const char *> inputNames;
    std::vector<Ort::Value> inputs;
    for (protocol::Tensor &feed : feeds) {
        inputNames.push_back(feed.name.constData());
        inputs.push_back(toValue(feed));
    }
    const std::vector<std::string> names = session.GetOutputNames();
    std::vector<const char *> outputNames(names.size());
    std::ranges::transform(names, outputNames.begin(), &std::string::c_str);
    const auto outputs = session.Run({}, inputNames.data(), inputs.data(), inputs.size(),
                                     outputNames.data(), names.size());
    QList<protocol::Tensor> tensors;
    for (size_t i = 0; i < names.size(); ++i)
        collect(outputNames[i], outputs[i], tensors);
    return tensors;
}

/// Empty once the parent has closed the pipe.
QByteArray nextMessage()
{
    qint64 size = 0;
    if (std::fread(&size, sizeof size, 1, stdin) != 1)
        return {};
    QByteArray message(qFromBigEndian(size), Qt::Uninitialized);
    return std::fread(message.data(), message.size(), 1, stdin) == 1 ? message : QByteArray();
}

Ort::SessionOptions exactOptions(const QByteArray &profile)
{
    Ort::SessionOptions options;
    if (!profile.isEmpty())
        options.EnableProfiling(profile.constData());
    // Optimisations can hide a wrong rewrite, or fault a right one.
    options.SetGraphOptimizationLevel(ORT_DISABLE_ALL);
    options.AddConfigEntry("session.model_external_initializers_file_folder_path", "/");
    options.AddConfigEntry("session.disable_prepacking", "1");
    options.AddConfigEntry("session.intra_op.allow_spinning", "0");
    options.DisableMemPattern();
    return options;
}

Error::Kind kindOf(const std::exception &error)
{
    // ONNX Runtime has no status for it: its arena turns a failed allocation into a plain failure.
    if (errno == ENOMEM || dynamic_cast<const std::bad_alloc *>(&error))
        return Error::Kind::OutOfMemory;
    const auto *status = dynamic_cast<const Ort::Exception *>(&error);
    return status && status->GetOrtErrorCode() == ORT_NOT_IMPLEMENTED ? Error::Kind::RuntimeLimit
                                                                      : Error::Kind::Refused;
}

} // namespace

int main()
{
    QFile output;
    if (!output.open(opmend::platform::becomeWorker(), QIODevice::WriteOnly))
        return 2;
    const Ort::Env environment(ORT_LOGGING_LEVEL_FATAL);
    Ort::Session session(nullptr);
    QByteArray profile;

    for (QByteArray message = nextMessage(); !message.isEmpty(); message = nextMessage()) {
        QDataStream in(message);
        protocol::Run answer;
        try {
            errno = 0;
            if (session) {
                in >> answer.tensors;
                const QList<protocol::Tensor> feeds = std::exchange(answer.tensors, {});
                answer.tensors = run(session, feeds);
                // The first run pages the weights in, so it is a second one that is timed.
                if (!std::exchange(profile, {}).isEmpty()) {
                    run(session, feeds);
                    session.EndProfilingAllocated(Ort::AllocatorWithDefaultOptions());
                }
            } else {
                QByteArray model;
                in >> model >> profile;
                session = Ort::Session(environment, model.constData(), model.size(),
                                       exactOptions(profile));
            }
        } catch (const std::exception &error) {
            answer.hasFailed = true;
            answer.errorKind = kindOf(error);
            answer.error = error.what();
        }
        output.write(
            protocol::framed(answer.hasFailed, answer.error, answer.errorKind, answer.tensors));
        output.flush();
    }
    // Freeing a large session takes time that nobody needs to wait for.
    std::_Exit(0);
}
