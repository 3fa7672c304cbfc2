#include "supervision.h"

#include "core/base/platform/platform.h"

#include <QDir>
#include <QFile>
#include <QProcess>

namespace opmend {

void superviseToolchain(std::span<char *> words)
{
    const size_t count = std::min<size_t>(QByteArray(words[1]).toUInt(), words.size() - 3);
    QStringList sweep;
    for (const char *word : words.subspan(2, count))
        sweep += QFile::decodeName(word);
    platform::supervise(words.subspan(2 + count).data(), [&] {
        if (!sweep.isEmpty()) {
            constexpr int mostMilliseconds = 3000;
            QProcess process;
            process.start(sweep.first(), sweep.mid(1));
            process.waitForFinished(mostMilliseconds);
        }
        if (const QString folder = QFile::decodeName(words[0]); QDir::isAbsolutePath(folder))
            QDir(folder).removeRecursively();
    });
}

} // namespace opmend
