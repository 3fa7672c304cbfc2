// A private folder for a toolchain to work in, and a process that works in it.
#pragma once

#include "site.h"

#include <QProcess>
#include <QTemporaryDir>

namespace opmend {

struct Ending
{
    enum class Kind { Exited, Crashed, TimedOut };

    Kind kind = Kind::Exited;
    int status = 0; ///< Or the signal.

    bool isSuccess() const { return kind == Kind::Exited && status == 0; }
    QString text() const;
};

/// Destroying it, or the death of Opmend, kills all that was started and removes the folder. It
/// holds `log.txt`, and `work/` for the process to run in.
class Scratch
{
public:
    explicit Scratch(Site site);
    ~Scratch();
    Q_DISABLE_COPY_MOVE(Scratch)

    Result<> check() const;
    QString path(const QString &name = {}) const;
    /// As a process behind the site's prefix calls it.
    QString pathInside(const QString &name) const { return m_site.pathInside(path(name)); }

    /// Behind the site's prefix. Both streams go to the log.
    Result<> start(const QStringList &command, bool runsInOurFolder = false);
    /// Nothing while it runs.
    std::optional<Ending> ending();

private:
    Site m_site;
    QTemporaryDir m_folder;
    QProcess m_process;
};

/// Of very much, the start and the end.
QByteArray readRunLog(const QString &path);

} // namespace opmend
