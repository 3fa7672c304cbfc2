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
    QString form;                                     ///< As `fingerprintOf` gives it.
    size_t most = std::numeric_limits<size_t>::max(); ///< Of more findings, none is accepted.
    QString note;
    int line = 0;

    bool operator==(const Acceptance &) const = default;
    bool isFromFile() const { return line > 0; }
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

/// A real run ends at its first error, so accepting that one would vouch for all that lies behind.
bool isRefusalOfARun(const Finding &finding);

/// Entries that accept these findings of the diagnosis and no others: the `former` ones that still
/// serve, with their notes, and then new ones.
Acceptances acceptancesOf(const Diagnosis &diagnosis, const FindingList &findings,
                          const Acceptances &former = {});

Result<Acceptances> parseAcceptances(const QString &text);
Result<Acceptances> loadAcceptances(const QString &path);
QByteArray acceptancesYaml(const Acceptances &acceptances);

} // namespace opmend
