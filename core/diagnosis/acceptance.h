// Findings that the user knows of and accepts, and the file that lists them.
#pragma once

#include "diagnosis.h"

#include <limits>

namespace opmend {

/// An empty text matches anything.
struct Acceptance
{
    QString code;
    QString target;
    QString node; ///< As everywhere, a name is a node's, or else a tensor's.
    QString tensor;
    QString op;
    size_t most = std::numeric_limits<size_t>::max(); ///< Of more findings, none is accepted.
    QString note;
    int line = 0;

    bool isFor(const ProfilePtr &checked) const
    {
        return target.isEmpty() || (checked && checked->id == target);
    }
};

using Acceptances = std::vector<Acceptance>;

class AcceptanceMatcher
{
public:
    explicit AcceptanceMatcher(const Diagnosis &diagnosis);

    /// Indices of findings, whatever `most` says.
    std::vector<size_t> matches(const Acceptance &acceptance) const;

private:
    std::set<Place> placesNamed(const QString &name) const;

    const Diagnosis &m_diagnosis;
    NameIndex m_names;
};

/// Entries that accept these findings of the diagnosis, and as little else as names allow.
Acceptances acceptancesOf(const Diagnosis &diagnosis, const FindingList &findings);

Result<Acceptances> parseAcceptances(const QString &text);
Result<Acceptances> loadAcceptances(const QString &path);
QByteArray acceptancesYaml(const Acceptances &acceptances);

} // namespace opmend
