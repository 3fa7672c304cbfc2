// What asks the user's real toolchain: checking, mending and probing.
#pragma once

#include "core/asking/mending/fixloop.h"
#include "core/asking/probing/probe.h"
#include "core/session/session.h"

namespace opmend {

class Workspace;

class ToolchainController : public QObject
{
    Q_OBJECT

public:
    explicit ToolchainController(Workspace *workspace);

    void ask();
    void fix();
    void probe();
    bool isAsking() const { return m_isAsking; }

    bool hasLessons() const { return m_learned.has_value(); }
    void saveProfile();
    bool hasFailingModel() const { return m_smallestFailing.has_value(); }
    void saveFailingModel();

private:
    /// `work` gets an inquiry of the target's toolchain, on another thread. Failures are reported.
    template<typename Outcome>
    void
    inquire(const QString &activity, const std::function<Result<Outcome>(Inquiry &)> &work,
            const std::function<void(const Outcome &, const QString &toolchain, int runs)> &done);
    RunObserver observer() const;
    void showHearing(const Hearing &hearing, const QString &toolchain, int runs);
    QString chooseProfilePath();

    Workspace *m_workspace;
    Session *m_session;
    bool m_isAsking = false;
    std::optional<Learned> m_learned;
    std::optional<Model> m_smallestFailing;
};

} // namespace opmend
