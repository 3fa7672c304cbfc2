// Writes the data files of a model that is being saved.
#pragma once

#include "ropefile.h"

#include <QDir>

#include <map>
#include <set>

namespace opmend {

/// Puts a model's data files beside it under names that are free, and takes them away again unless
/// told to keep them.
class DataFiles
{
public:
    /// New files get `access`, if there is one. None takes a made-up name that is in `reserved`.
    DataFiles(const QString &modelPath, RopeWriter writer,
              std::optional<platform::FileAccess> access, QStringList reserved);
    ~DataFiles();
    Q_DISABLE_COPY_MOVE(DataFiles)

    /// As `FileReplacement` has it.
    void setAudience(uint32_t audience) { m_audience = audience; }

    /// Whether the model can go on referring to this data where it is.
    bool isInPlace(const ExternalData &data) const;
    /// Brings along the whole file that an external tensor lies in.
    Result<> carry(const TensorPtr &tensor);
    /// Writes these tensors, aligned, into one new file. Its name ends in `suffix`.
    Result<> pack(const std::vector<TensorPtr> &tensors, const QString &suffix);

    /// The tensor as the saved model must state it.
    TensorPtr placed(const TensorPtr &tensor) const;
    bool hasWritten() const { return !m_written.isEmpty(); }
    /// Returns their paths.
    QStringList keep() { return std::exchange(m_written, {}); }
    /// For the model's own file, whose bytes count towards the same progress.
    RopeWriter &writer() { return m_writer; }

private:
    QString pathOf(const QString &location) const
    {
        return m_model.absoluteDir().filePath(location);
    }
    bool mayCreate(const QString &location) const;
    QString freeLocation(const QString &suffix) const;
    Result<> write(const QString &location, const wire::Rope &content);

    QFileInfo m_model;
    RopeWriter m_writer;
    std::optional<platform::FileAccess> m_access;
    uint32_t m_audience = platform::everybody;
    QStringList m_reserved;
    std::map<std::shared_ptr<const OpenFile>, std::string> m_carried;
    std::map<const Tensor *, TensorPtr> m_packed;
    QStringList m_written;
};

} // namespace opmend
