// What the lines of any log are: failures, chatter, parts of a traceback, continuations.
#pragma once

#include "core/targets/profile/profile.h"
#include "logtext.h"

namespace opmend {

class LogProse
{
public:
    enum class Tone {
        Neutral,
        Harmless,
        Complaint, ///< A failure, unless the log goes on to a success.
        Failure
    };

    LogProse(const LogText &log, const LogWording &wording);

    Tone tone(int number) const;
    /// It only says that something failed, and not what.
    bool isWrapper(int number) const;
    /// A line of a program, as a traceback shows it.
    bool isSourceCode(int number) const;
    /// Whether a text says that something is missing.
    bool speaksOfAbsence(const QString &text) const;
    const LogHint *hintIn(const QString &text) const;

    /// Without its time, its level and the frame around it.
    QString words(int number) const;
    /// The words of the lines that carry on what a line began.
    QStringList continuation(int number) const;
    /// The lines around one that may describe its subject, the nearest first.
    std::vector<int> neighbours(int number) const;
    /// The function in which the exception on a line was raised; empty without a traceback.
    QString raisingFunction(int number) const;

private:
    bool carriesOn(int number) const;

    const LogText &m_log;
    const LogWording &m_wording;
};

} // namespace opmend
