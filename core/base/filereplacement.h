// The one way that a file is written: as a draft, which then takes its place in one step.
#pragma once

#include "inputfiles.h"
#include "platform/platform.h"

namespace opmend {

/// Until `commit`, what is at the path stays as it is. A link is replaced and its target left
/// alone. The new file gets the permissions of the old one, and is never more open than that.
class FileReplacement
{
public:
    explicit FileReplacement(const QString &path, FileRole role = FileRole::Other);
    ~FileReplacement();
    Q_DISABLE_COPY_MOVE(FileReplacement)

    /// Where the file will be, as an absolute path.
    const QString &place() const { return m_place; }
    /// For a file that stands in for one of another name. Call it before `open`.
    void setAccess(const std::optional<platform::FileAccess> &access) { m_access = access; }

    /// Refuses a folder, a device, a file that may not be written, and an input of the command.
    Result<> open();
    /// Withholds the file from those who are not in `audience`. Call it before `write`.
    void setAudience(uint32_t audience);
    Result<> write(std::string_view bytes);
    int descriptor() const { return m_descriptor; }
    /// For a library that writes by name.
    Result<QString> draftPath();
    /// Brings what has been written onto the disk.
    Result<> sync();
    /// Syncs and closes the draft, which leaves only the rename to `commit`.
    Result<> finish();
    Result<> commit();

private:
    QString newDraftPath() const;
    Result<> failed(int error) const;

    QString m_path;
    QString m_place;
    FileRole m_role;
    std::optional<platform::FileAccess> m_access;
    int m_descriptor = -1;
    QString m_draftPath; ///< Empty while the draft has no name, so that a kill leaves nothing.
};

} // namespace opmend
