// Usage: opmend-runtime LIBRARY. Answers requests with that ONNX Runtime until its input ends.
#include "core/base/platform/platform.h"
#include "sessions.h"
#include "supervision.h"
#include "values.h"
#include "workbench.h"

#include <QDir>
#include <QFile>
#include <QLibrary>

#include <cerrno>
#include <cstdlib>

using namespace opmend;

namespace {

/// Gives the library's version. Throws if it is no ONNX Runtime that will do.
std::string loadLibrary(const QString &path)
{
    // PyPI's build reports usage to its makers unless this is set before it starts.
    qputenv("ORT_DISABLE_TELEMETRY", "1");
    QLibrary library(path);
    const auto apiBase =
        reinterpret_cast<decltype(&OrtGetApiBase)>(library.resolve("OrtGetApiBase"));
    if (!apiBase)
        throw std::runtime_error(library.isLoaded() ? "It has no OrtGetApiBase."
                                                    : library.errorString().toStdString());
    // Nothing that came later is called here.
    constexpr uint32_t oldestApi = 17;
    const OrtApi *api = apiBase()->GetApi(oldestApi);
    if (!api)
        throw std::runtime_error("It is older than 1.17.");
    Ort::InitApi(api);
    return apiBase()->GetVersionString();
}

Ort::SessionOptions optionsOf(const protocol::Request &request)
{
    Ort::SessionOptions options = worker::exactOptions(request.prepacks);
    if (!request.profile.empty())
        options.EnableProfiling(request.profile.c_str());
    if (request.usesOneThread)
        options.SetIntraOpNumThreads(1);
    return options;
}

class Server
{
public:
    explicit Server(const QString &library)
    {
        try {
            m_version = loadLibrary(library);
            m_environment.emplace(ORT_LOGGING_LEVEL_FATAL).DisableTelemetryEvents();
            m_workbench.emplace(*m_environment);
        } catch (const std::exception &error) {
            m_problem = error.what();
        }
    }

    protocol::Answer answer(const protocol::Request &request)
    {
        if (!m_environment)
            return {true, Error::Kind::RuntimeLimit, m_problem};
        try {
            errno = 0;
            if (request.kind == protocol::Request::Kind::Run)
                return {.version = m_version, .outputs = runAndTime(request.inputs)};
            if (request.kind == protocol::Request::Kind::Programs) {
                m_workbench->add(request.pieces);
                return {.version = m_version, .yields = m_workbench->run(request.programs)};
            }
            if (request.kind == protocol::Request::Kind::Load) {
                m_isTiming = !request.profile.empty();
                m_session.emplace(*m_environment, request.model.data(), request.model.size(),
                                  optionsOf(request));
                m_outputNames = m_session->GetOutputNames();
            }
            return {.version = m_version};
        } catch (const std::exception &error) {
            return {true, worker::kindOf(error), error.what(), m_version};
        }
    }

private:
    std::vector<protocol::Tensor> runAndTime(const std::vector<protocol::Tensor> &feeds)
    {
        if (!m_session)
            throw std::logic_error("No model is loaded.");
        std::vector<protocol::Tensor> outputs = run(*m_session, feeds);
        // The first run pages the weights in, so it is a second one that is timed.
        if (std::exchange(m_isTiming, false)) {
            run(*m_session, feeds);
            m_session->EndProfilingAllocated(Ort::AllocatorWithDefaultOptions());
        }
        return outputs;
    }

    std::vector<protocol::Tensor> run(Ort::Session &session,
                                      const std::vector<protocol::Tensor> &feeds) const
    {
        std::vector<const char *> inputNames;
        std::vector<Ort::Value> inputs;
        for (const protocol::Tensor &feed : feeds) {
            inputNames.push_back(feed.name.c_str());
            inputs.push_back(worker::toValue(feed));
        }
        std::vector<const char *> outputNames(m_outputNames.size());
        std::ranges::transform(m_outputNames, outputNames.begin(), &std::string::c_str);
        auto outputs = session.Run({}, inputNames.data(), inputs.data(), inputs.size(),
                                   outputNames.data(), outputNames.size());
        std::vector<protocol::Tensor> tensors;
        for (size_t i = 0; i < outputs.size(); ++i)
            worker::collect(m_outputNames[i], outputs[i], tensors);
        return tensors;
    }

    std::string m_version;
    std::string m_problem;
    std::optional<Ort::Env> m_environment;
    std::optional<Ort::Session> m_session;
    std::optional<worker::Workbench> m_workbench;
    std::vector<std::string> m_outputNames;
    bool m_isTiming = false;
};

} // namespace

int main(int argc, char **argv)
{
    if (argc > 4 && argv[1] == std::string_view("--supervise"))
        superviseToolchain(std::span(argv, size_t(argc)).subspan(2));
    QFile output;
    if (argc != 2 || !output.open(platform::becomeWorker(), QIODevice::WriteOnly))
        return 2;
    Server server(QFile::decodeName(argv[1]));
    // Older runtimes look for data from the working folder.
    QDir::setCurrent(QDir::rootPath());

    protocol::Stream in(
        [](char *bytes, size_t size) { return std::fread(bytes, 1, size, stdin) == size; });
    protocol::Stream out([&](char *bytes, size_t size) {
        return output.write(bytes, qint64(size)) == qint64(size);
    });
    for (protocol::Request request; in.transfer(request);) {
        protocol::Answer answer = server.answer(std::exchange(request, {}));
        if (!out.transfer(answer) || !output.flush())
            break;
    }
    // Freeing a large session takes time that nobody needs to wait for.
    std::_Exit(0);
}
