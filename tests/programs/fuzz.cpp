#include "tests/support/fuzzing.h"

#include "core/base/textfile.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLoggingCategory>

#include <cstdio>

// libFuzzer's entry points. The last argument is the corpus folder, whose name picks the reader.
// Without arguments, the readers are listed.

namespace {

const opmend::FuzzTarget *chosenTarget = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static int count = 1;
    static const QCoreApplication application(count, *argv);
    std::setlocale(LC_NUMERIC, "C");
    QLoggingCategory::setFilterRules("*=false");
    const QFileInfo corpus(QString::fromLocal8Bit((*argv)[*argc - 1]));
    // A saved input is run again by giving its file, which lies in such a folder.
    const QString name = (corpus.isDir() ? corpus : QFileInfo(corpus.path())).fileName();
    for (const opmend::FuzzTarget &target : opmend::fuzzTargets()) {
        if (*argc == 1)
            std::puts(target.name);
        if (name != target.name)
            continue;
        chosenTarget = &target;
        for (qsizetype i = 0; i < target.seeds.size() && corpus.isDir(); ++i)
            opmend::writeFile(QString("%1/seed-%2").arg(corpus.filePath()).arg(i), target.seeds[i]);
    }
    if (!chosenTarget)
        std::exit(*argc == 1 ? 0 : 2);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    chosenTarget->run({reinterpret_cast<const char *>(data), qsizetype(size)});
    return 0;
}
