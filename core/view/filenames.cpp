#include "filenames.h"

#include <QFileInfo>

namespace opmend {

QStringList distinctFileNames(const QStringList &paths)
{
    QStringList wholes;
    for (const QString &path : paths)
        wholes += path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    QStringList names;
    for (const QString &own : std::as_const(wholes)) {
        const auto isShared = [&](int parts) {
            return std::ranges::any_of(wholes, [&](const QString &other) {
                return other != own && other.section('/', -parts) == own.section('/', -parts);
            });
        };
        int parts = 1;
        while (isShared(parts) && parts <= own.count('/'))
            ++parts;
        // The folders in between are those of the other file too.
        names += parts > 2 ? own.section('/', -parts, -parts) + "/…/" + own.section('/', -1)
                           : own.section('/', -parts);
    }
    return names;
}

} // namespace opmend
