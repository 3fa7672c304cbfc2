#include "toolrun.h"

#include "core/base/textfile.h"
#include "core/io/files/npy.h"
#include "core/io/files/save.h"
#include "core/model/queries.h"
#include "core/targets/logs/logtext.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace opmend {
namespace {

constexpr auto modelFile = "work/model.onnx";

QJsonObject jsonIn(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object()
                                          : QJsonObject();
}

/// For a command that was written with our working folder in mind. A bare word that happens to name
/// a folder may well be a subcommand.
QString withFullPath(const QString &word, bool isProgram)
{
    const qsizetype start = word.startsWith('-') ? word.indexOf('=') + 1 : 0;
    const QString name = word.mid(start);
    const QFileInfo file(name);
    const bool isPath = name.contains('/') ? file.exists() : file.isFile() && !isProgram;
    return isPath ? word.left(start) + file.absoluteFilePath() : word;
}

} // namespace

ToolRun::ToolRun(const Toolchain &toolchain)
    : m_toolchain(toolchain)
{}

ToolRun::~ToolRun()
{
    // The driver ends a job without this file.
    if (!m_job)
        return;
    QFile::remove(path("job.json"));
    // It may write until then. What is left goes with the driver's folder, and needs no warning.
    m_job->setAutoRemove(false);
    if (m_job->isValid())
        QDir(m_job->path()).removeRecursively();
}

Result<> ToolRun::start(const Model &model, const Tensors &inputs, Scratch *driver,
                        const Cancellation &cancellation)
{
    m_driver = driver;
    if (driver) {
        if (!m_job.emplace(driver->path("XXXXXX")).isValid())
            return failure(m_job->errorString());
        m_folder = m_job->path();
        QDir(m_folder).mkdir("work");
    } else {
        if (Result<> usable = m_scratch.emplace(m_toolchain.site).check(); !usable)
            return usable;
        m_folder = m_scratch->path();
    }
    if (const auto saved = saveModel(model, path(modelFile), cancellation); !saved)
        return failure(saved.error());
    m_clock.start();
    return driver ? startJob(model, inputs) : startProgram();
}

Result<> ToolRun::startProgram()
{
    const bool isMoved =
        !m_toolchain.adapter && !m_toolchain.runsInOurFolder && m_toolchain.site.prefix.isEmpty();
    QStringList words;
    for (QString word : m_toolchain.command) {
        if (isMoved)
            word = withFullPath(word, words.isEmpty());
        words += words.isEmpty() ? word : word.replace("{}", m_scratch->pathInside(modelFile));
    }
    return m_scratch->start(words, m_toolchain.runsInOurFolder);
}

Result<> ToolRun::startJob(const Model &model, const Tensors &inputs)
{
    QJsonArray inputNames;
    for (const Declaration &input : requiredInputs(model)) {
        const std::string &name = model.value(input.value).name;
        // With one missing, the toolchain is only asked to load the model.
        if (!inputs.contains(name)
            || !saveNpy(inputs.at(name), path(QString("in%1.npy").arg(inputNames.size())))) {
            inputNames = {};
            break;
        }
        inputNames += display(name);
    }
    QJsonArray outputNames;
    for (const Declaration &output : model.graph(model.mainGraph()).outputs)
        outputNames += display(m_outputs.emplace_back(model.value(output.value).name));
    const QJsonObject job{{"inputs", inputNames}, {"outputs", outputNames}};
    return writeFile(path("job.json"), QJsonDocument(job).toJson());
}

std::optional<Ending> ToolRun::ending()
{
    // A tool that prints without end would fill the disk long before its time is up.
    constexpr qint64 mostLogBytes = qint64(1) << 30;
    if (QFileInfo(path("log.txt")).size() > mostLogBytes)
        return Ending{Ending::Kind::TimedOut};
    if (!m_driver)
        return m_scratch->ending();
    if (const QJsonObject end = jsonIn(path("end.json")); !end.isEmpty())
        return Ending{end["crashed"].toBool() ? Ending::Kind::Crashed : Ending::Kind::Exited,
                      end["status"].toInt()};
    return m_driver->ending();
}

QByteArray ToolRun::newOutput()
{
    constexpr qint64 mostShown = 16 << 20;
    QFile file(path("log.txt"));
    if (!file.open(QIODevice::ReadOnly) || !file.seek(m_bytesShown))
        return {};
    const QByteArray piece = file.read(std::min(file.size(), mostShown) - m_bytesShown);
    m_bytesShown += piece.size();
    return piece;
}

Answer ToolRun::answer(const Ending &ending) const
{
    Answer answer{.status = ending.isSuccess() ? Answer::Status::Accepted : Answer::Status::Refused,
                  .ending = ending,
                  .log = readRunLog(path("log.txt")),
                  .seconds = seconds()};
    if (ending.kind == Ending::Kind::TimedOut) {
        answer.status = Answer::Status::TimedOut;
        return answer;
    }
    if (m_driver)
        readDriverAnswer(answer);
    else if (m_toolchain.adapter)
        readProgramLog(answer);
    if (!answer.isAccepted() && answer.complaint.isEmpty()) {
        const auto [first, last] = tellingLines(answer.log, ending);
        answer.complaint = first.isEmpty() ? last : first;
    }
    constexpr qsizetype mostCharacters = 700;
    answer.complaint = answer.complaint.simplified().left(mostCharacters);
    return answer;
}

void ToolRun::readProgramLog(Answer &answer) const
{
    const ToolAdapter &adapter = *m_toolchain.adapter;
    const QString log = QString::fromUtf8(LogText(answer.log).bytes());
    const auto isUsed = [](const QRegularExpression &each) { return !each.pattern().isEmpty(); };
    if (!log.contains(adapter.success)
        || (isUsed(adapter.failure) && log.contains(adapter.failure)))
        answer.status = Answer::Status::Refused;
    if (!answer.isAccepted() || !isUsed(adapter.placement) || !log.contains(adapter.placement))
        return;
    answer.onHost.emplace();
    for (const QRegularExpressionMatch &row : adapter.placement.globalMatch(log))
        (*answer.onHost)[row.captured("node").toStdString()] = row.hasCaptured("host");
}

void ToolRun::readDriverAnswer(Answer &answer) const
{
    const QJsonObject said = jsonIn(path("answer.json"));
    // Some toolchains end the process themselves, with any status.
    if (said.isEmpty())
        answer.status = Answer::Status::Refused;
    if (!QFileInfo::exists(path("end.json")))
        answer.log += readRunLog(m_driver->path("log.txt"));
    answer.complaint = said["refusal"].toString();
    if (!said["on_host"].isObject())
        return;
    const QJsonObject table = said["on_host"].toObject();
    answer.onHost.emplace();
    for (auto row = table.begin(); row != table.end(); ++row)
        (*answer.onHost)[row.key().toStdString()] = row->toBool();
}

Tensors ToolRun::values() const
{
    Tensors values;
    for (size_t i = 0; i < m_outputs.size(); ++i) {
        if (const Result<TensorPtr> value = loadNpy(path(QString("out%1.npy").arg(i))))
            values[m_outputs[i]] = *value;
    }
    return values;
}

} // namespace opmend
