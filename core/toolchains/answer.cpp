#include "answer.h"

#include "core/targets/logs/logtext.h"

#include <QRegularExpression>
#include <QSet>

namespace opmend {
namespace {

QSet<QString> wordsIn(const QString &text)
{
    static const QRegularExpression word(R"(\p{L}+)");
    QSet<QString> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(generalised(text)))
        words += match.captured();
    return words;
}

/// A name can be a word of the complaint by chance, so only whole ones are taken out.
QSet<QString> wordsBesideNames(const QString &complaint, const Model &model)
{
    static const QRegularExpression token(R"([\w/.:]*\w)");
    QSet<QString> names;
    for (const NodeId id : model.allNodes())
        names += display(model.node(id).name);
    for (const ValueId id : model.allValues())
        names += display(model.value(id).name);
    QStringList rest;
    for (const QRegularExpressionMatch &match : token.globalMatch(complaint)) {
        if (!names.contains(match.captured()) && !match.captured().contains('/'))
            rest += match.captured();
    }
    return wordsIn(rest.join(' '));
}

} // namespace

int Answer::hostNodeCount() const
{
    return onHost ? int(std::ranges::count_if(*onHost, [](const auto &row) { return row.second; }))
                  : 0;
}

QString Answer::statusId() const
{
    constexpr std::array ids{"accepted", "wrong-result", "refused", "timeout"};
    return ids.at(size_t(status));
}

QString Answer::title() const
{
    if (isAccepted() && hostNodeCount() > 0)
        return Tr::tr("Accepted, with %n node(s) on the host", nullptr, hostNodeCount());
    const std::array titles{Tr::tr("Accepted"), Tr::tr("Wrong results"), Tr::tr("Refused"),
                            Tr::tr("Out of time")};
    return titles.at(size_t(status));
}

QString Answer::text() const
{
    if (isAccepted() && complaint.isEmpty())
        return title() + ". "
               + (hasComparedValues ? Tr::tr("Its results agree with ONNX Runtime's.")
                                    : Tr::tr("No values were compared."));
    const bool endingTells = ending.kind != Ending::Kind::Exited || complaint.isEmpty();
    return (title() + ". " + (endingTells ? ending.text() + ' ' : QString()) + complaint).trimmed();
}

std::pair<QString, QString> tellingLines(const QByteArray &log, const Ending &ending)
{
    static const QRegularExpression complaint(
        R"(error|fail|assert|fatal|abort|exception|unsupport|not supported|invalid|\[E\])",
        QRegularExpression::CaseInsensitiveOption);
    const LogText text(log);
    const bool hasTraceback = log.contains("Traceback (most recent");
    QString first;
    QString last;
    for (int number = 1; number <= text.lineCount(); ++number) {
        const QString whole = text.line(number);
        const QString line = whole.trimmed();
        // A traceback quotes the program's own lines, indented.
        const bool isQuoted = whole.startsWith("  ") && hasTraceback;
        first = first.isEmpty() && line.contains(complaint) && !isQuoted ? line : first;
        last = line.isEmpty() || ending.kind != Ending::Kind::Exited ? last : line;
    }
    return {first, last};
}

QString generalised(QString message)
{
    static const QRegularExpression varying(
        R"(\S*/run-\w{6}\S*|0x[0-9a-fA-F]+|-?\d+(?:[.,]\s?-?\d+)*)");
    return message.replace(varying, "#");
}

bool failsAlike(const Answer &ofPiece, const Answer &ofWhole, const Model &whole)
{
    if (ofPiece.isAccepted() || ofPiece.status != ofWhole.status)
        return false;
    if (ofPiece.status != Answer::Status::Refused)
        return true;
    // Damaged memory shows by one signal here and another there.
    if (ofPiece.ending.kind == Ending::Kind::Crashed
        || ofWhole.ending.kind == Ending::Kind::Crashed)
        return ofPiece.ending.kind == ofWhole.ending.kind;
    const QSet<QString> some = wordsBesideNames(ofPiece.complaint, whole);
    const QSet<QString> all = wordsBesideNames(ofWhole.complaint, whole);
    return all.contains(some) || some.contains(all);
}

} // namespace opmend
