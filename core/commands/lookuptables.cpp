#include "lookuptables.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/io/elements.h"
#include "core/io/files/npy.h"

#include <QFileInfo>

namespace opmend {

namespace {

bool holdsTable(const QString &path, const Tensor &table)
{
    const Result<TensorPtr> stored = loadNpy(path);
    if (!stored || (*stored)->dims != table.dims)
        return false;
    const Result<Elements> theirs = readElements(**stored);
    const Result<Elements> ours = readElements(table);
    return theirs && ours && theirs->type == ours->type && theirs->bytes == ours->bytes;
}

} // namespace

QStringList saveLookupTables(const Edit &edit, const QString &modelPath)
{
    const Model &model = edit.patch.after;
    const QFileInfo file(modelPath);
    const QString stem =
        modelPath.chopped(file.fileName().size()) + file.completeBaseName() + ".table";
    QStringList notes;
    for (const HostLookup &lookup : edit.hostLookups) {
        if (!model.contains(lookup.result) || !model.value(lookup.result).isInput)
            continue;
        QString path = stem + ".npy";
        for (int number = 2; isTaken(path) && !holdsTable(path, *lookup.table); ++number)
            path = QString("%1-%2.npy").arg(stem, QString::number(number));
        if (const Result<> saved = isTaken(path) ? Result<>() : saveNpy(lookup.table, path); !saved)
            return notes << saved.error().message;
        notes += Tr::tr("The table for “%1” is in %2. Index its axis %3 with “%4”.")
                     .arg(display(model.value(lookup.result).name), path,
                          QString::number(lookup.axis), display(lookup.indicesName));
    }
    return notes;
}

} // namespace opmend
