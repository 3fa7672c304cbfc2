#include "textfile.h"

#include "filereplacement.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace opmend {
namespace {

std::optional<QStringConverter::Encoding> encodingOf(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    // Without a mark, UTF-16 shows by a zero in every other byte.
    std::array<qsizetype, 2> zeros{};
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 400);
    for (qsizetype i = 0; i < sample; ++i)
        zeros[i % 2] += bytes[i] == 0;
    if (std::abs(zeros[0] - zeros[1]) <= sample / 4)
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

} // namespace

Result<QByteArray> readTextFile(const QString &path, int64_t mostBytes)
{
    if (const Result<> noted = InputGuard::noteReading(path); !noted)
        return failure(noted.error());
    QFile file(path);
    if (!file.exists())
        return failure(Tr::tr("%1 does not exist.").arg(path));
    if (QFileInfo(path).isDir())
        return failure(Tr::tr("%1 is a folder, not a file.").arg(path));
    if (!file.open(QIODevice::ReadOnly))
        return failure(Tr::tr("Cannot open %1: %2.").arg(path, file.errorString()));
    // A pipe has no size, and may have no end.
    QByteArray bytes = file.size() <= mostBytes ? file.read(file.size()) : QByteArray();
    for (qsizetype before = -1;
         bytes.size() > before && std::max(file.size(), bytes.size()) <= mostBytes;) {
        before = bytes.size();
        bytes += file.read(1 << 16);
    }
    if (std::max(file.size(), bytes.size()) > mostBytes)
        return failure(Tr::tr("%1 is larger than %2 MiB, which is Opmend's limit for such a file.")
                           .arg(path)
                           .arg(mostBytes >> 20));
    const auto encoding = encodingOf(bytes);
    return encoding ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
}

Result<> writeFile(const QString &path, const QByteArray &bytes)
{
    FileReplacement file(path);
    return file.open()
        .and_then([&] { return file.write({bytes.constData(), size_t(bytes.size())}); })
        .and_then([&] { return file.commit(); });
}

} // namespace opmend
