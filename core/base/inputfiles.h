// Keeps outputs off the files that the work reads.
#pragma once

#include "result.h"

#include <QStringList>

#include <set>

namespace opmend {

/// What the user edits may be replaced by a new version of itself. `Other` never may.
enum class FileRole { Other, Model, Config, Recipe };

class InputFiles
{
public:
    void add(const QString &path, FileRole role = FileRole::Other);
    void add(const QStringList &paths);

    /// Fails if `path` leads to one of them, by whatever name or link.
    Result<> checkOutput(const QString &path, FileRole role = FileRole::Other) const;

private:
    std::set<std::pair<QString, FileRole>> m_files;
};

/// For a process that runs one command at a time. While it lives, every reader reports to it and
/// every writer asks it, so no command has to remember either. Without one, everything passes.
class InputGuard
{
public:
    /// `output` is what the user has named. A model written there may replace the `edited` one.
    InputGuard(QString output, QString edited);
    ~InputGuard();
    Q_DISABLE_COPY_MOVE(InputGuard)

    /// Fails if this is the output, which ends a command before its long work.
    static Result<> noteReading(const QString &path, FileRole role = FileRole::Other);
    static Result<> checkWriting(const QString &path, FileRole role = FileRole::Other);

private:
    QString m_output;
    QString m_edited;
    InputFiles m_inputs;
};

} // namespace opmend
