// Runs a model in ONNX Runtime, in a child process.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/result.h"
#include "core/model/model.h"

class QProcess;

namespace opmend {

/// By name; all held in memory.
using Tensors = std::map<std::string, TensorPtr>;

/// One model in an ONNX Runtime of its own, whose crash is only a failed call. Blocks.
class Runner
{
public:
    /// Starts the child, which gets ready while the caller prepares the model.
    explicit Runner(Cancellation cancellation = {});
    ~Runner();
    Q_DISABLE_COPY_MOVE(Runner)

    /// `watched` values of the main graph become outputs too. Weights are not copied. With a
    /// `profile`, the first run that succeeds writes its times to a file whose path starts so.
    Result<> load(const Model &model, const std::vector<ValueId> &watched = {},
                  const QString &profile = {});
    Result<Tensors> run(const Tensors &inputs);

    /// Whether ONNX Runtime refuses even a model without nodes that has this IR version and these
    /// opsets. It has no status of its own for that.
    static bool lacksVersionsOf(const Model &model, const Cancellation &cancellation);

private:
    Result<Tensors> exchange(const QByteArray &message);
    Result<> waitFor(qint64 bytes);

    Cancellation m_cancellation;
    std::unique_ptr<QProcess> m_process;
};

} // namespace opmend
