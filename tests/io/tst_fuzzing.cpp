#include "tests/support/support.h"

#include "core/base/limits.h"
#include "core/base/textfile.h"
#include "core/io/files/load.h"
#include "tests/support/fuzzing.h"

#include <random>

namespace opmend {

class FuzzingTest : public QObject
{
    Q_OBJECT

private slots:
    void mutatedInputsAreReadOrRefused_data()
    {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; index < fuzzTargets().size(); ++index)
            QTest::newRow(fuzzTargets()[index].name) << index;
    }

    void mutatedInputsAreReadOrRefused()
    {
        QFETCH(size_t, index);
        const FuzzTarget &target = fuzzTargets()[index];
        std::mt19937 random(index);
        int taken = 0;
        for (const QByteArray &seed : target.seeds) {
            QVERIFY(target.run(seed));
            for (int round = 0; round < 300; ++round) {
                QByteArray bytes = seed;
                const auto at = qsizetype(random() % bytes.size());
                if (round % 3 == 0)
                    bytes[at] = char(random());
                else if (round % 3 == 1)
                    bytes[at] = char(bytes[at] + int(random() % 5) - 2);
                else
                    bytes.replace(at, round % 4,
                                  seed.mid(qsizetype(random() % seed.size()), round % 7));
                taken += target.run(bytes);
            }
        }
        QVERIFY2(taken >= 10, "So few inputs get past the reader that the rest is not tested.");
    }

    void pastALimitComesARefusal()
    {
        const Folder folder;
        const auto field = [](char tag, const QByteArray &content) {
            QByteArray bytes(1, tag);
            for (qsizetype rest = content.size(); rest >= 0; rest = rest > 127 ? rest >> 7 : -1)
                bytes += char(rest > 127 ? rest | 128 : rest);
            return bytes + content;
        };
        const auto refusalOf = [&](const QByteArray &graphFields) {
            return errorOf(
                loadModel(folder.write("m.onnx", "\x08\x08" + field(0x3a, graphFields))));
        };
        VERIFY_CONTAINS(refusalOf(field(0x0a, {}).repeated(limits::nodes + 1)), "nodes");
        VERIFY_CONTAINS(refusalOf(field(0x2a, QByteArray("\x08\x01").repeated(limits::rank + 1))),
                        "dimensions");
        QByteArray nested;
        for (int level = 0; level < 100; ++level)
            nested = field(0x0a, field(0x2a, field(0x32, nested) + "\xa0\x01\x05"));
        VERIFY_CONTAINS(refusalOf(nested), "nest");
        VERIFY_CONTAINS(errorOf(readTextFile("/dev/zero")), "larger than 16 MiB");
    }
};

OPMEND_TEST(FuzzingTest)

} // namespace opmend

#include "tst_fuzzing.moc"
