#include "runner.h"

#include "core/base/platform.h"
#include "core/io/codec/encode.h"
#include "core/io/elements.h"
#include "core/io/openfile.h"
#include "core/model/transaction.h"
#include "protocol.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

namespace opmend {
namespace {

/// Points a large tensor at its place on disk; ONNX Runtime needs small ones inline.
TensorPtr forRuntime(const TensorPtr &tensor)
{
    const auto *embedded = std::get_if<EmbeddedData>(&tensor->data);
    if (!embedded && (!tensor->external() || !tensor->external()->range.file))
        return tensor;
    const FileRange &range = embedded ? embedded->range : tensor->external()->range;
    const QString path = QFileInfo(range.file->path()).canonicalFilePath();
    auto mapped = std::make_shared<Tensor>(*tensor);
    constexpr uint64_t smallestOnDisk = 16384;
    if (range.length < smallestOnDisk || !range.file->isAt(path) || !range.file->read(0, 0)) {
        mapped->data = EmbeddedData{range};
    } else {
        mapped->data = ExternalData{{{"location", path.mid(1).toStdString()},
                                     {"offset", std::to_string(range.offset)},
                                     {"length", std::to_string(range.length)}}};
    }
    return mapped;
}

Model withOutputs(const Model &model, const std::vector<ValueId> &watched)
{
    Transaction edit(model);
    for (const ValueId id : watched) {
        if (std::ranges::count(edit.model().value(id).outputOf, model.mainGraph()) == 0)
            edit.addOutput(model.mainGraph(), {id});
    }
    return edit.model();
}

/// Without the places in ONNX Runtime's own sources.
QString tidied(QString message)
{
    static const QRegularExpression origin(
        R"(\S*/\S+\.(cc|h|cpp):\d+ (.*?\)( const)?( \[with .*?\])? (?=\S))?)");
    return message.remove(origin).simplified();
}

} // namespace

Runner::Runner(Cancellation cancellation)
    : m_cancellation(std::move(cancellation))
    , m_process(std::make_unique<QProcess>())
{
    m_process->setStandardErrorFile(QProcess::nullDevice());
    m_process->start(QCoreApplication::applicationDirPath() + "/opmend-runtime", {});
}

Runner::~Runner()
{
    m_process->kill();
    m_process->waitForFinished();
}

Result<> Runner::load(const Model &model, const std::vector<ValueId> &watched,
                      const QString &profile)
{
    const wire::Rope encoded = encodeModel(withOutputs(model, watched), forRuntime);
    if (encoded.size() > INT32_MAX)
        return failure(
            Error{Tr::tr("More than 2 GiB of the model are held in memory. Save it first."),
                  Error::Kind::RuntimeLimit});
    return encoded.joined()
        .and_then([&](const std::string &bytes) {
            return exchange(
                protocol::framed(QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())),
                                 QFile::encodeName(profile)));
        })
        .map([](const Tensors &) {});
}

Result<Tensors> Runner::run(const Tensors &inputs)
{
    QList<protocol::Tensor> feeds;
    for (const auto &[name, tensor] : inputs) {
        const Result<Elements> elements = readElements(*tensor);
        if (!elements)
            return failure(elements.error());
        feeds += {QByteArray::fromStdString(name),
                  qint32(tensor->element),
                  {tensor->dims.begin(), tensor->dims.end()},
                  QByteArray::fromStdString(elements->bytes)};
        for (const std::string &text : elements->strings)
            feeds.last().strings += QByteArray::fromStdString(text);
    }
    return exchange(protocol::framed(feeds));
}

Result<Tensors> Runner::exchange(const QByteArray &message)
{
    if (m_process->waitForStarted())
        m_process->write(message);
    QDataStream in(m_process.get());
    qint64 size = 0;
    const Result<> arrived = waitFor(sizeof size).and_then([&] {
        in >> size;
        return waitFor(size);
    });
    if (!arrived)
        return failure(arrived.error());
    protocol::Run answer;
    in >> answer.hasFailed >> answer.error >> answer.errorKind >> answer.tensors;
    if (answer.hasFailed)
        return failure(Error{tidied(answer.error), answer.errorKind});

    Tensors tensors;
    for (protocol::Tensor &each : answer.tensors) {
        const std::vector<int64_t> dims(each.dims.begin(), each.dims.end());
        tensors[each.name.toStdString()] =
            ElementType(each.element) == ElementType::String
                ? stringTensor(dims, each.strings)
                : std::make_shared<Tensor>(
                      Tensor{{},
                             ElementType(each.element),
                             dims,
                             InlineData{std::exchange(each.bytes, {}).toStdString()}});
    }
    return tensors;
}

Result<> Runner::waitFor(qint64 bytes)
{
    while (m_process->bytesAvailable() < bytes) {
        if (m_cancellation.isRequested())
            return failure(Error::cancelled());
        if (m_process->error() == QProcess::FailedToStart)
            return failure(Tr::tr("%1 cannot be started.").arg(m_process->program()));
        if (m_process->state() == QProcess::NotRunning
            && platform::isKillSignal(m_process->exitCode()))
            return failure(Error{Tr::tr("ONNX Runtime was killed, most likely for lack of memory."),
                                 Error::Kind::OutOfMemory});
        if (m_process->state() == QProcess::NotRunning)
            return failure(Tr::tr("ONNX Runtime crashed (status %1).").arg(m_process->exitCode()));
        m_process->waitForReadyRead(50);
    }
    return {};
}

bool Runner::lacksVersionsOf(const Model &model, const Cancellation &cancellation)
{
    Transaction probe;
    probe.header().irVersion = model.header().irVersion;
    probe.header().opsets = model.header().opsets;
    const GraphId graph = probe.header().mainGraph = probe.addGraph({.name = "versions"});
    const Declaration passed{probe.addValue(graph, "x"), ValueType::tensor(ElementType::Float)};
    probe.addInput(graph, passed);
    probe.addOutput(graph, passed);
    const bool statesVersions = model.header().irVersion > 0 && !model.header().opsets.empty();
    return statesVersions && !Runner(cancellation).load(probe.model());
}

} // namespace opmend
