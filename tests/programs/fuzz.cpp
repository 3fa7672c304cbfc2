#include "tests/support/fuzzing.h"

#include "core/base/textfile.h"

#include <QCoreApplication>

// libFuzzer's entry points. An input's first byte picks the reader.

/// The last argument is the corpus folder, which gets the seeds.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static int count = 1;
    static const QCoreApplication application(count, *argv);
    std::setlocale(LC_NUMERIC, "C");
    char index = 0;
    for (const opmend::FuzzTarget &target : opmend::fuzzTargets()) {
        for (const QByteArray &seed : target.seeds)
            opmend::writeFile(
                QString("%1/%2-%3").arg((*argv)[*argc - 1], target.name).arg(seed.size()),
                index + seed);
        ++index;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0)
        opmend::fuzzTargets()[data[0] % opmend::fuzzTargets().size()].run(
            {reinterpret_cast<const char *>(data + 1), qsizetype(size - 1)});
    return 0;
}
