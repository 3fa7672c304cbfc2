#include "catalog.h"

#include "core/base/textfile.h"
#include "profilereader.h"

#include <QDir>
#include <QStandardPaths>

#include <ranges>

namespace opmend {

QString Catalog::defaultUserFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
           + "/opmend/targets";
}

Catalog::Catalog(const QString &userFolder)
{
    addFolder(":/targets");
    addFolder(":/targets/measured");
    if (!userFolder.isEmpty())
        addFolder(userFolder);
}

void Catalog::addFolder(const QString &folder)
{
    for (const QFileInfo &file :
         QDir(folder).entryInfoList({"*.yaml", "*.yml"}, QDir::Files, QDir::Name)) {
        if (const Result<QByteArray> text = readTextFile(file.filePath()))
            m_entries.push_back({statedProfileId(*text), file.filePath(), *text});
        else
            m_unreadable += text.error().message;
    }
}

Result<ProfilePtr> Catalog::find(const QString &target) const
{
    const std::scoped_lock lock(m_mutex);
    const bool isId = std::ranges::count(m_entries, target, &Entry::id) > 0;
    if (!isId
        && (target.contains('/') || target.endsWith(".yaml") || target.endsWith(".yml")
            || QFileInfo(target).isFile())) {
        return readTextFile(target).and_then([&](const QByteArray &text) {
            return readProfile(text, target, [this](const QString &id) { return byId(id); });
        });
    }
    auto profile = byId(target);
    if (profile && (*profile)->isAbstract)
        return failure(Tr::tr("“%1” is a base for other profiles, not a target.").arg(target));
    return profile;
}

std::vector<ProfilePtr> Catalog::all(bool withAbstract) const
{
    const std::scoped_lock lock(m_mutex);
    std::map<QString, ProfilePtr> newest;
    for (Entry &entry : m_entries)
        newest[entry.id] = parsed(entry).value_or(nullptr);
    std::vector<ProfilePtr> profiles;
    for (const auto &[id, profile] : newest) {
        if (profile && (withAbstract || !profile->isAbstract))
            profiles.push_back(profile);
    }
    return profiles;
}

QStringList Catalog::problems() const
{
    const std::scoped_lock lock(m_mutex);
    QStringList messages = m_unreadable;
    for (Entry &entry : m_entries) {
        if (const Result<ProfilePtr> profile = parsed(entry); !profile)
            messages += profile.error().message;
    }
    return messages;
}

QStringList Catalog::warnings() const
{
    QStringList messages;
    for (const ProfilePtr &profile : all(true))
        messages += profile->warnings;
    messages.removeDuplicates();
    return messages;
}

Result<ProfilePtr> Catalog::byId(const QString &id, const Entry *overriding) const
{
    QStringList known;
    for (Entry &entry : std::views::reverse(m_entries)) {
        if (entry.id == id && !id.isEmpty() && (!overriding || &entry < overriding))
            return parsed(entry);
        if (!entry.id.isEmpty() && !entry.text.contains("\nabstract: true"))
            known += entry.id;
    }
    known.sort();
    known.removeDuplicates();
    return failure(Tr::tr("There is no target “%1”. Known targets: %2.").arg(id, known.join(", ")));
}

Result<ProfilePtr> Catalog::parsed(Entry &entry) const
{
    if (!entry.profile) {
        entry.profile = failure(Tr::tr("The profile “%1” inherits from itself.").arg(entry.id));
        entry.profile = readProfile(entry.text, entry.file, [&](const QString &id) {
            return byId(id, id == entry.id ? &entry : nullptr);
        });
    }
    return *entry.profile;
}

} // namespace opmend
