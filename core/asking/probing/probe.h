// Measures a toolchain, and makes a profile of what it has shown.
#pragma once

#include "core/asking/inquiry/inquiry.h"
#include "profilewriter.h"

namespace opmend {

struct ProbeResult
{
    QByteArray profile;
    bool isComplete = false;
    int resumedAnswers = 0;
    int takenForms = 0;
    int failedForms = 0;

    QString text(int runs) const;
};

/// Fails unless a profile for the inquiry's target can inherit from it.
Result<> checkInheritable(const ProfilePtr &target, const Catalog &catalog);

/// Every operator or, with models, only their forms. The profile is meant for `path`, which gives
/// it its ID; until it is complete, the answers are kept for the next probe to that path. If the
/// inquiry ends early, the profile has what is known by then.
Result<ProbeResult> probeToolchain(Inquiry &inquiry, const std::vector<Model> &models,
                                   const QString &path);

/// After a fix of this model, a few more questions that make its lessons hold for other models.
void completeLessons(Inquiry &inquiry, const Model &model);

struct Learned
{
    Lessons lessons;
    ProfileHeading heading;

    static Learned from(const Inquiry &inquiry);
    /// The path gives it its ID.
    QByteArray profileFor(const QString &path) const;
};

} // namespace opmend
