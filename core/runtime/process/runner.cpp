#include "runner.h"

#include "core/analysis/metrics/statistics.h"
#include "core/io/elements.h"
#include "core/model/transaction.h"
#include "core/ops/operators.h"
#include "core/ops/restamping.h"
#include "runnablemodel.h"

#include <QFile>

namespace opmend {
namespace {

/// ONNX Runtime has no call that tells its limits, and no status for them. A model without nodes
/// can be refused for nothing else.
bool takesVersions(Worker &worker, int64_t irVersion, const Opsets &opsets)
{
    Transaction probe;
    probe.header().irVersion = irVersion;
    probe.header().opsets = opsets;
    const GraphId graph = probe.header().mainGraph = probe.addGraph({.name = "versions"});
    const Declaration passed{probe.addValue(graph, "x"), ValueType::tensor(ElementType::Float)};
    probe.addInput(graph, passed);
    probe.addOutput(graph, passed);
    protocol::Request request{protocol::Request::Kind::Load,
                              encodeForRuntime(probe.model()).value_or("")};
    worker.send(request);
    return worker.receive().has_value();
}

/// Prepacking copies the weights. Only MatMulNBits is so much slower without it that this pays.
bool needsPrepacking(const Model &model)
{
    constexpr int64_t mostBytes = 1 << 30;
    return std::ranges::any_of(model.allNodes(),
                               [&](NodeId id) { return model.node(id).op == "MatMulNBits"; })
           && statisticsOf(model).weightBytes <= mostBytes;
}

/// Each thread of DynamicQuantizeLSTM finds a scale of its own for its share of the batch.
bool dependsOnThreads(const Model &model)
{
    return std::ranges::any_of(
        model.allNodes(), [&](NodeId id) { return model.node(id).op == "DynamicQuantizeLSTM"; });
}

TensorPtr tensorFrom(protocol::Tensor sent)
{
    if (sent.element != ElementType::String)
        return std::make_shared<Tensor>(
            Tensor{{}, sent.element, std::move(sent.dims), InlineData{std::move(sent.bytes)}});
    QByteArrayList strings;
    for (const std::string &text : sent.strings)
        strings += QByteArray::fromStdString(text);
    return stringTensor(sent.dims, strings);
}

} // namespace

Runner::Runner(Cancellation cancellation)
    : m_cancellation(std::move(cancellation))
    , m_worker(std::make_unique<Worker>(m_cancellation))
{}

Result<> Runner::load(const Model &model, const QString &profile)
{
    startLoading(model, profile);
    return finishLoading();
}

void Runner::startLoading(const Model &model, const QString &profile)
{
    m_profile = profile;
    sendModel(model);
}

Result<> Runner::finishLoading()
{
    const bool wasSent = !m_unsent;
    const Result<protocol::Answer> answer = receive();
    if (answer)
        return {};
    const ModelHeader &header = m_model.header();
    const bool mayBeTooNew = wasSent && !m_worker->hasEnded() && !version().isEmpty()
                             && header.irVersion > 0 && !header.opsets.empty();
    if (mayBeTooNew && !takesVersions(*m_worker, header.irVersion, header.opsets))
        return loadAtOlderVersions(answer.error());
    return failure(answer.error());
}

Result<> Runner::loadAtOlderVersions(const Error &refusal)
{
    constexpr int64_t safeVersion = 7;
    int64_t irVersion = newestIrVersion();
    while (irVersion > safeVersion && !takesVersions(*m_worker, irVersion, {{"", safeVersion}}))
        --irVersion;
    int64_t opset = newestOpset("").value_or(safeVersion);
    while (opset > safeVersion && !takesVersions(*m_worker, irVersion, {{"", opset}}))
        --opset;
    const std::optional<Model> older = restamped(m_model, opset, irVersion);
    if (!older || !takesVersions(*m_worker, older->header().irVersion, older->header().opsets))
        return failure(Error{refusal.message, Error::Kind::RuntimeLimit});
    sendModel(*older);
    return receive().map([](const protocol::Answer &) {});
}

void Runner::sendModel(const Model &model)
{
    m_model = model;
    if (m_worker->hasEnded())
        m_worker = std::make_unique<Worker>(m_cancellation);
    Result<std::string> encoded = encodeForRuntime(model);
    if (!encoded) {
        m_unsent = encoded.error();
        return;
    }
    protocol::Request request{protocol::Request::Kind::Load, std::move(*encoded),
                              QFile::encodeName(m_profile).toStdString()};
    request.prepacks = needsPrepacking(model);
    request.usesOneThread = dependsOnThreads(model);
    m_worker->send(request);
}

Result<Tensors> Runner::run(const Tensors &inputs, QDeadlineTimer deadline)
{
    startRun(inputs);
    return finishRun(deadline);
}

void Runner::startRun(const Tensors &inputs)
{
    if (m_worker->hasEnded()) {
        if (const Result<> loaded = load(Model(m_model), m_profile); !loaded) {
            m_unsent = loaded.error();
            return;
        }
    }
    protocol::Request request{protocol::Request::Kind::Run};
    for (const auto &[name, tensor] : inputs) {
        Result<Elements> elements = readElements(*tensor);
        if (!elements) {
            m_unsent = elements.error();
            return;
        }
        request.inputs.push_back({name, tensor->element, tensor->dims, std::move(elements->bytes),
                                  std::move(elements->strings)});
    }
    m_worker->send(request);
}

Result<Tensors> Runner::finishRun(QDeadlineTimer deadline)
{
    Result<protocol::Answer> answer = receive(deadline);
    if (!answer)
        return failure(answer.error());
    Tensors tensors;
    const std::string *clash = nullptr;
    for (protocol::Tensor &each : answer->outputs) {
        const auto [entry, isNew] = tensors.try_emplace(each.name);
        const TensorPtr former = std::exchange(entry->second, tensorFrom(std::move(each)));
        // An output may be listed twice; an element of a sequence may not hide another output.
        if (!isNew && !holdSameElements(*former, *entry->second))
            clash = &entry->first;
    }
    if (clash)
        return failure(Error{Tr::tr("Two outputs go by the name “%1”.").arg(display(*clash)),
                             Error::Kind::RuntimeLimit});
    return tensors;
}

void Runner::dropRun()
{
    // Waiting a little is cheaper than loading the model again.
    constexpr std::chrono::seconds grace(3);
    std::ignore = receive(QDeadlineTimer(grace));
}

Result<protocol::Answer> Runner::receive(QDeadlineTimer deadline)
{
    if (const std::optional<Error> unsent = std::exchange(m_unsent, std::nullopt))
        return failure(*unsent);
    return m_worker->receive(deadline);
}

Result<QString> runtimeVersion()
{
    Worker worker({});
    protocol::Request request;
    worker.send(request);
    return worker.receive().map([&](const protocol::Answer &) { return worker.version(); });
}

} // namespace opmend
