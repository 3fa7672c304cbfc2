// Finds profiles by their ID or path.
#pragma once

#include "profile.h"

#include <mutex>

namespace opmend {

/// The built-in profiles and the user's. Each is parsed when first asked for. Thread-safe.
class Catalog
{
public:
    static QString defaultUserFolder();
    explicit Catalog(const QString &userFolder = defaultUserFolder());

    /// By ID, or by the path of a file.
    Result<ProfilePtr> find(const QString &target) const;
    /// Sorted by ID, without those that have mistakes.
    std::vector<ProfilePtr> all(bool withAbstract = false) const;
    /// The mistakes in the user's files.
    QStringList problems() const;
    /// Those of all profiles that can be used.
    QStringList warnings() const;

private:
    struct Entry
    {
        QString id;
        QString file;
        QString text;
        std::optional<Result<ProfilePtr>> profile;
    };

    void addFolder(const QString &folder);
    Result<ProfilePtr> byId(const QString &id, const Entry *overriding = nullptr) const;
    Result<ProfilePtr> parsed(Entry &entry) const;

    mutable std::recursive_mutex m_mutex;
    mutable std::vector<Entry> m_entries; ///< Later ones override earlier ones.
    QStringList m_unreadable;
};

} // namespace opmend
