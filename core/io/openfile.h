// A file held open, so that its bytes outlive a rename over it.
#pragma once

#include "core/base/platform/platform.h"
#include "core/base/result.h"

#include <memory>

namespace opmend {

/// It is read with `pread`, because a mapping would fault when an exporter truncates the file.
class OpenFile
{
public:
    static Result<std::shared_ptr<const OpenFile>> open(const QString &path);
    ~OpenFile();
    Q_DISABLE_COPY_MOVE(OpenFile)

    const QString &path() const { return m_path; }
    uint64_t size() const { return m_status.size; }

    /// Fails if the file has been written to since it was opened.
    Result<std::string> read(uint64_t offset, uint64_t length) const;
    /// Appends a range to an open file without reading it, and returns how many bytes that did.
    uint64_t copyTo(int descriptor, uint64_t offset, uint64_t length) const;
    /// Whether `path` leads to this very file, through links or not.
    bool isAt(const QString &path) const;

private:
    OpenFile(QString path, int descriptor);

    QString m_path;
    int m_descriptor;
    platform::FileStatus m_status;
};

} // namespace opmend
