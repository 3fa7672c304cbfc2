#include "answerstore.h"

#include "core/io/elements.h"
#include "core/runtime/process/runnablemodel.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace opmend {
namespace {

constexpr int journalFormat = 1;

QJsonObject journalEntry(const QByteArray &key, const Answer &answer)
{
    QJsonObject entry{{"format", journalFormat},
                      {"key", QString::fromLatin1(key)},
                      {"status", int(answer.status)},
                      {"ending", int(answer.ending.kind)},
                      {"code", answer.ending.status},
                      {"log", QString::fromLatin1(qCompress(answer.log).toBase64())},
                      {"complaint", answer.complaint},
                      {"compared", answer.hasComparedValues},
                      {"wrong", display(answer.wrongOutput)},
                      {"seconds", answer.seconds}};
    if (answer.onHost) {
        QJsonObject table;
        for (const auto &[name, isOnHost] : *answer.onHost)
            table[display(name)] = isOnHost;
        entry["on_host"] = table;
    }
    return entry;
}

Answer answerIn(const QJsonObject &entry)
{
    Answer answer{.status = Answer::Status(
                      std::clamp(entry["status"].toInt(), 0, int(Answer::Status::TimedOut))),
                  .ending = {Ending::Kind(entry["ending"].toInt()), entry["code"].toInt()},
                  .log = qUncompress(QByteArray::fromBase64(entry["log"].toString().toLatin1())),
                  .complaint = entry["complaint"].toString(),
                  .hasComparedValues = entry["compared"].toBool(),
                  .wrongOutput = entry["wrong"].toString().toStdString(),
                  .seconds = entry["seconds"].toDouble()};
    if (entry.contains("on_host")) {
        const QJsonObject table = entry["on_host"].toObject();
        answer.onHost.emplace();
        for (auto row = table.begin(); row != table.end(); ++row)
            (*answer.onHost)[row.key().toStdString()] = row->toBool();
    }
    return answer;
}

} // namespace

QByteArray AnswerStore::keyOf(const Model &model, const Tensors &inputs)
{
    const Result<std::string> encoded = encodeForRuntime(model);
    if (!encoded)
        return {};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(*encoded);
    for (const auto &[name, tensor] : inputs) {
        hash.addData(tensor->type().text());
        hash.addData(readElements(*tensor).value_or(Elements()).bytes);
    }
    return hash.result().toHex();
}

int AnswerStore::keepIn(const QString &path)
{
    QDir().mkpath(QFileInfo(path).path());
    m_journal.setFileName(path);
    if (!m_journal.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return 0;
    const size_t before = m_answers.size();
    // A line that a kill has cut short is no JSON.
    for (const QByteArray &line : m_journal.readAll().split('\n')) {
        if (const QJsonObject entry = QJsonDocument::fromJson(line).object();
            entry["format"].toInt() == journalFormat)
            m_answers.try_emplace(entry["key"].toString().toLatin1(), answerIn(entry));
    }
    return int(m_answers.size() - before);
}

const Answer *AnswerStore::find(const QByteArray &key) const
{
    const auto found = m_answers.find(key);
    return found == m_answers.end() ? nullptr : &found->second;
}

void AnswerStore::add(const QByteArray &key, const Answer &answer)
{
    if (key.isEmpty())
        return;
    m_answers[key] = answer;
    if (!m_journal.isOpen())
        return;
    m_unwritten += '\n' + QJsonDocument(journalEntry(key, answer)).toJson(QJsonDocument::Compact);
    if (answer.isAccepted())
        m_journal.write(std::exchange(m_unwritten, {}));
}

} // namespace opmend
