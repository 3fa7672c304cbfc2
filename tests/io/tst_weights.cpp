#include "tests/support/support.h"

#include "core/analysis/metrics/tensorsummary.h"
#include "core/io/elements.h"
#include "core/io/files/load.h"
#include "core/io/files/save.h"
#include "core/model/queries.h"
#include "core/transforms/storage.h"

#include <QDir>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace opmend {

class WeightsTest : public QObject
{
    Q_OBJECT

    static Model weighted()
    {
        static const Model model =
            graph("(float[1,520] x, float[520,520] w_m, float[520] w_b, float w_s) => "
                  "(float[1,520] y) { k = Constant <value = int64[520] {"
                  + QString("3,").repeated(519)
                  + "4}> () f = Cast <to = 1> (k) m = MatMul(x, w_m) y = Sum(m, w_b, w_s, f) }");
        return model;
    }
    static Model external(const Model &model)
    {
        return storeExternally(model, WeightStorage::OneDataFile).patch.after;
    }
    static QStringList filesIn(const Folder &folder)
    {
        return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
    }

    static size_t contentsOf(const Model &model)
    {
        size_t hash = 0;
        for (const TensorSite &site : allTensors(model))
            hash += std::hash<std::string>()(must(readElements(*site.tensor)).bytes);
        return hash;
    }

private slots:
    void weightsMoveOutAlignedAndBackIn()
    {
        for (const WeightStorage storage :
             {WeightStorage::OneDataFile, WeightStorage::FileForEach}) {
            const Folder folder;
            const Model loaded = must(loadModel(folder.save(
                "模型 'a' \"b\".onnx", storeExternally(weighted(), storage).patch.after)));
            QCOMPARE(filesIn(folder).size(), storage == WeightStorage::OneDataFile ? 2 : 4);
            for (const TensorSite &site : allTensors(loaded))
                QVERIFY(site.tensor->count() == 1
                            ? !site.tensor->external()
                            : site.tensor->external()->range.offset % 64 == 0);
            QCOMPARE(contentsOf(loaded), contentsOf(weighted()));
            folder.save("inside.onnx", must(perform(loaded, {{"embed-data"}})).edit.patch.after);
            QVERIFY(folder.read("inside.onnx").size() > 1 << 20);
        }
    }

    void savingAgainNeitherGrowsNorOrphans()
    {
        const Folder folder;
        const QString path = folder.save("m.onnx", external(weighted()));
        const QByteArray data = folder.read("m.onnx_data");
        const Model opened = must(loadModel(path));
        folder.save("m.onnx", opened);
        QCOMPARE(folder.read("m.onnx_data"), data);
        OwnDataFiles own;
        for (int round = 0; round < 3; ++round) {
            must(saveModel(external(opened), path, own));
            QCOMPARE(filesIn(folder).size(), 3);
            QCOMPARE(folder.read(filesIn(folder).last()), data);
        }
        // Now a second model shares the data file, which must outlive the first one's next save.
        folder.save("copy.onnx", must(loadModel(path)));
        must(saveModel(external(opened), path, own));
        QCOMPARE(contentsOf(must(loadModel(folder.path("copy.onnx")))), contentsOf(weighted()));
    }

    void linksMayNotLeaveTheFolderExceptAsInAHubCache()
    {
        const Folder folder;
        QDir(folder.path()).mkpath("blobs");
        QDir(folder.path()).mkpath("snapshot");
        folder.save("blobs/m.onnx", external(weighted()));
        QFile::link("../blobs/m.onnx_data", folder.path("snapshot/m.onnx_data"));
        QFile::link("../blobs/m.onnx", folder.path("snapshot/linked.onnx"));
        QFile::copy(folder.path("blobs/m.onnx"), folder.path("snapshot/plain.onnx"));

        const Model linked = must(loadModel(folder.path("snapshot/linked.onnx")));
        QCOMPARE(verify(weighted(), linked, {.sharesHistory = false}).statusId(), "passed");
        QCOMPARE(contentsOf(must(loadModel(folder.save("snapshot/saved.onnx", linked)))),
                 contentsOf(weighted()));

        const Model plain = must(loadModel(folder.path("snapshot/plain.onnx")));
        VERIFY_CONTAINS(analyse(plain).findings.at(0).message, "outside the model's folder");
        VERIFY_CONTAINS(errorOf(locateData(plain, folder.write("short", "abc"))), "cut short");
        const Model located = must(locateData(plain, folder.path("blobs/m.onnx_data"))).patch.after;
        QCOMPARE(contentsOf(must(loadModel(folder.save("located.onnx", located)))),
                 contentsOf(weighted()));
    }

    void aCancelledSaveLeavesNothing()
    {
        const Folder folder;
        const Cancellation cancellation;
        cancellation.request();
        QCOMPARE(errorOf(saveModel(external(weighted()), folder.path("m.onnx"), cancellation)),
                 "Cancelled.");
        QCOMPARE(filesIn(folder), QStringList());
    }

    /// A limit on file sizes kills the process, or fails its write as a full disk does, at that
    /// byte.
    void aSaveThatDiesAnywhereLeavesTheOldModel()
    {
        const Folder folder;
        const QString path = folder.save("m.onnx", external(weighted()));
        const Model opened = must(loadModel(path));
        const Model embedded = must(perform(opened, {{"embed-data"}})).edit.patch.after;
        for (rlim_t limit = 1; limit < 1 << 20; limit = limit * 3 + 1) {
            for (const bool isKilled : {true, false}) {
                const pid_t child = fork();
                if (child == 0) {
                    const rlimit size{limit, limit};
                    setrlimit(RLIMIT_FSIZE, &size);
                    signal(SIGXFSZ, isKilled ? +[](int) { raise(SIGKILL); } : SIG_IGN);
                    _exit(errorOf(saveModel(limit % 2 ? embedded : external(opened), path))
                                  .endsWith("File too large.")
                              ? 7
                              : 0);
                }
                int status = 0;
                waitpid(child, &status, 0);
                QCOMPARE(isKilled ? WTERMSIG(status) : WEXITSTATUS(status), isKilled ? SIGKILL : 7);
                QCOMPARE(contentsOf(must(loadModel(path))), contentsOf(weighted()));
            }
        }
    }

    void summariesCountWhatIsNotFinite()
    {
        const TensorSummary summary = must(
            summarise(numericTensor(ElementType::Float16, {6}, {0, 2, 4, NAN, -INFINITY, 0}), 4));
        QCOMPARE(std::tuple(summary.zeros, summary.nans, summary.infinities),
                 std::tuple(2L, 1L, 1L));
        QCOMPARE(std::tuple(summary.minimum, summary.maximum, summary.mean),
                 std::tuple(0.0, 4.0, 1.5));
        QCOMPARE(summary.deviation, std::sqrt(2.75));
        QCOMPARE(summary.histogram, (std::vector<int64_t>{2, 0, 1, 1}));
    }
};

OPMEND_TEST(WeightsTest)

} // namespace opmend

#include "tst_weights.moc"
