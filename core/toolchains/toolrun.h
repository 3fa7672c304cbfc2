// One run of a toolchain on one model.
#pragma once

#include "answer.h"
#include "core/base/cancellation.h"
#include "core/runtime/process/tensors.h"
#include "toolchain.h"

#include <QElapsedTimer>

namespace opmend {

/// Destroying it ends the run and removes its files.
class ToolRun
{
public:
    explicit ToolRun(const Toolchain &toolchain);
    ~ToolRun();
    Q_DISABLE_COPY_MOVE(ToolRun)

    /// A Python package needs its running `driver`, and only it reads the inputs.
    Result<> start(const Model &model, const Tensors &inputs, Scratch *driver,
                   const Cancellation &cancellation);
    double seconds() const { return double(m_clock.elapsed()) / 1000; }
    /// Nothing while it runs.
    std::optional<Ending> ending();
    /// What has been printed since the last call.
    QByteArray newOutput();

    /// Its values are not checked yet.
    Answer answer(const Ending &ending) const;
    /// By the names of the outputs.
    Tensors values() const;

private:
    QString path(const QString &name) const { return m_folder + '/' + name; }
    Result<> startProgram();
    Result<> startJob(const Model &model, const Tensors &inputs);
    void readProgramLog(Answer &answer) const;
    void readDriverAnswer(Answer &answer) const;

    const Toolchain &m_toolchain;
    Scratch *m_driver = nullptr;
    std::optional<Scratch> m_scratch;
    std::optional<QTemporaryDir> m_job;
    QString m_folder;
    std::vector<std::string> m_outputs;
    QElapsedTimer m_clock;
    qint64 m_bytesShown = 0;
};

} // namespace opmend
