// Saves a model with its data files.
#pragma once

#include "core/base/cancellation.h"
#include "core/base/result.h"
#include "core/model/model.h"
#include "superseded.h"

namespace opmend {

class DataFiles;
class FileReplacement;

/// Streams the model to a new file and renames that into place, so that a failure or a cancellation
/// leaves what was there. Data files go beside it; an existing one is never overwritten or removed.
/// A model that one file cannot hold gets a data file. Returns what the user should know.
Result<QStringList> saveModel(const Model &model, const QString &path,
                              const Cancellation &cancellation = {});

/// For whoever saves to one path again and again. Removes those of `own` that this save supersedes,
/// and adds those that it writes.
Result<QStringList> saveModel(const Model &model, const QString &path, OwnDataFiles &own,
                              const Cancellation &cancellation = {});

/// The two halves of `saveModel`, so that several models can be written before any replaces a file.
/// Without `commit` it leaves nothing behind.
class PendingSave
{
public:
    explicit PendingSave(const QString &path);
    ~PendingSave();
    Q_DISABLE_COPY_MOVE(PendingSave)

    Result<> write(const Model &model, const Cancellation &cancellation);
    /// For one of many, which would run out of descriptors. A kill now leaves a hidden draft.
    Result<> close();
    Result<QStringList> commit(OwnDataFiles &own);

private:
    QString m_path;
    std::unique_ptr<FileReplacement> m_file;
    std::unique_ptr<DataFiles> m_dataFiles;
    QStringList m_formerDataFiles;
    QStringList m_notes;
};

/// Whether a save writes no data file.
bool fitsOneFile(const Model &model);

/// The size of the model file together with its external tensors.
uint64_t storedBytes(const Model &model);

} // namespace opmend
