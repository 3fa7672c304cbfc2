// The readers that the fuzzer and its seeded test feed.
#pragma once

#include <QByteArray>
#include <QByteArrayList>
#include <QString>

#include <functional>
#include <vector>

namespace opmend {

/// One reader of ours, with all that Opmend then does with what it has read.
struct FuzzTarget
{
    const char *name;
    QByteArrayList seeds;
    /// Returns whether the reader took the input.
    std::function<bool(const QByteArray &)> run;
};

const std::vector<FuzzTarget> &fuzzTargets();
/// Those among them that read no model.
std::vector<FuzzTarget> dataFuzzTargets();

/// Writes a scratch file without the syncing of `writeFile`, which would take all the time.
QString fuzzFile(const QString &name, const QByteArray &bytes);

} // namespace opmend
