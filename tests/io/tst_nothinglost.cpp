#include "tests/support/program.h"

#include "core/base/filereplacement.h"
#include "core/base/textfile.h"
#include "core/io/files/load.h"
#include "core/io/files/npy.h"
#include "core/io/files/save.h"
#include "core/session/session.h"
#include "core/transforms/storage.h"

#include <QDirIterator>

#include <sys/stat.h>
#include <unistd.h>

namespace opmend {

class NothingLostTest : public QObject
{
    Q_OBJECT

    static Model embedded()
    {
        static const Model model =
            graph("(float[1,32] x, float[32,32] w_a, float[32,32] w_b) => (float[1,32] y) "
                  "{ a = MatMul(x, w_a) y = MatMul(a, w_b) }");
        return model;
    }
    static Model external()
    {
        return storeExternally(embedded(), WeightStorage::OneDataFile).patch.after;
    }

    QString path(const QString &name) const { return m_folder->path(name); }
    ProgramRun opmend(const QString &arguments) const { return runProgramIn(*m_folder, arguments); }
    bool isWhole(const QString &name) const
    {
        return analyse(must(loadModel(path(name)))).findings.empty();
    }
    void setMode(const QString &name, mode_t mode) const
    {
        QCOMPARE(chmod(qPrintable(path(name)), mode), 0);
    }
    uint32_t modeOf(const QString &name) const { return platform::accessOf(path(name))->mode; }

    QMap<QString, QByteArray> contents() const
    {
        QMap<QString, QByteArray> all;
        for (QDirIterator files(path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString name = QDir(path({})).relativeFilePath(files.next());
            all[name] = m_folder->read(name);
        }
        return all;
    }

    static void settle(const Session &session)
    {
        QVERIFY(QTest::qWaitFor([&] { return !session.isBusy(); }, 120000));
    }

    std::unique_ptr<Folder> m_folder;

private slots:
    void init()
    {
        m_folder = std::make_unique<Folder>();
        m_folder->save("m.onnx", external());
    }

    void noOutputLandsOnAnInput_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const char *arguments :
             {"simplify m.onnx -o m.onnx_data", "extract m.onnx --to a -o m.onnx_data",
              "reduce m.onnx -o m.onnx_data -- false {}",
              "reduce m.onnx -o log.html -- grep -f log.html {}",
              "edit m.onnx --embed-data -o hard", "edit m.onnx --embed-data -o soft.svg",
              "edit m.onnx --embed-data -o way/../../m.onnx_data",
              "edit cut.onnx --embed-data -o cut.onnx_data",
              "edit m.onnx --recipe recipe.yaml -o recipe.yaml",
              "edit m.onnx --input x=y.npy -o y.npy", "fix m.onnx --target own.yaml -o own.yaml",
              "fix m.onnx --target glow --log log.html -o log.html", "render m.onnx -o soft.svg",
              "render model.svg -o model.svg", "report m.onnx --log log.html -o log.html",
              "report m.onnx --config log.html -o log.html",
              "report m.onnx --attach model.svg -o model.svg", "run m.onnx --input x=y.npy -o ."})
            QTest::newRow(arguments) << arguments;
    }

    void noOutputLandsOnAnInput()
    {
        QFETCH(QString, arguments);
        m_folder->write("log.html", "error");
        m_folder->write("recipe.yaml", "format: 1\nsteps: [{do: embed-data}]");
        m_folder->write("own.yaml", "format: 1\nid: own\nunlisted: {verdict: unknown, why: No.}");
        m_folder->save("model.svg", embedded());
        m_folder->save("cut.onnx", external());
        QVERIFY(QFile::resize(path("cut.onnx_data"), 100));
        must(saveNpy(numericTensor(ElementType::Float, {1, 32}, std::vector<double>(32, 1)),
                     path("y.npy")));
        QCOMPARE(link(qPrintable(path("m.onnx_data")), qPrintable(path("hard"))), 0);
        QVERIFY(QFile::link("m.onnx_data", path("soft.svg")));
        QVERIFY(QDir().mkpath(path("deep/down")) && QFile::link("deep/down", path("way")));

        const auto before = contents();
        const ProgramRun run = opmend(arguments);
        VERIFY_CONTAINS(run.err, "would replace an input");
        QCOMPARE(run.status, 2);
        QVERIFY(contents() == before);
    }

    void aSupersededDataFileStaysAndIsNamed()
    {
        QVERIFY(QFile::copy(path("m.onnx"), path("m.bak")));
        const ProgramRun run = opmend("edit m.onnx -o ./m.onnx --external-data");
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.err, "Now unused by m.onnx");
        VERIFY_CONTAINS(run.err, "/m.onnx_data.");
        QVERIFY(isWhole("m.onnx") && isWhole("m.bak"));
        VERIFY_CONTAINS(opmend("edit m.onnx -o m.onnx --embed-data").err, "/m.onnx_data_2.");
        QVERIFY(QFile::exists(path("m.onnx_data_2")));
    }

    void aTruncatedDataFileIsStillInUse()
    {
        QVERIFY(QFile::resize(path("m.onnx_data"), 5000));
        const Model cut = must(loadModel(path("m.onnx")));
        const Model moved = storeExternally(cut, WeightStorage::OneDataFile).patch.after;
        QCOMPARE(
            must(saveModel(moved, path("m.onnx"))),
            QStringList{"The saved model still refers to m.onnx_data, which could not be read."});
        QCOMPARE(m_folder->read("m.onnx_data").size(), 5000);

        // Now nothing in the model can be read from that file, and then it is gone.
        const Model saved = must(loadModel(path("m.onnx")));
        VERIFY_CONTAINS(errorOf(saveModel(saved, path("m.onnx_data"))), "holds this model's");
        QVERIFY(QFile::remove(path("m.onnx_data")));
        m_folder->save("m.onnx", storeExternally(saved, WeightStorage::OneDataFile).patch.after);
        QVERIFY(!QFile::exists(path("m.onnx_data")));
    }

    void aDocumentRemovesOnlyWhatItWrote()
    {
        Session session(std::make_shared<Catalog>(QString()));
        QString message;
        connect(session.messages(), &Messages::posted, &session,
                [&](Tone, const QString &text) { message = text; });
        const auto saveAs = [&](const QString &name) {
            session.document()->save(path(name));
            settle(session);
        };
        session.document()->open(path("m.onnx"));
        settle(session);
        session.edits()->run({{"external-data"}});
        settle(session);

        saveAs("m.onnx");
        VERIFY_CONTAINS(message, "Now unused");
        saveAs("m.onnx");
        QVERIFY(!message.contains("unused"));
        QCOMPARE(contents().keys(), QStringList({"m.onnx", "m.onnx_data", "m.onnx_data_3"}));
        QVERIFY(QFile::copy(path("m.onnx"), path("m.bak")));
        saveAs("m.onnx");
        QVERIFY(isWhole("m.onnx") && isWhole("m.bak"));

        session.edits()->run({{"embed-data"}});
        settle(session);
        const auto before = contents();
        saveAs("m.onnx_data");
        VERIFY_CONTAINS(message, "would replace an input");
        QVERIFY(contents() == before);
        QVERIFY(!session.mayWrite(path("m.onnx")));
        QVERIFY(!session.mayWrite(path("m.onnx_data_2"), FileRole::Model));
        session.document()->noteInput(m_folder->write("c.yaml", "a: 1"), FileRole::Config);
        QVERIFY(session.mayWrite(path("c.yaml"), FileRole::Config));
        QVERIFY(!session.mayWrite(path("c.yaml"), FileRole::Recipe));
    }

    void savingInAHubCacheLeavesTheBlobsAlone()
    {
        m_folder->write("blobs/1", m_folder->read("m.onnx"));
        m_folder->write("blobs/2", m_folder->read("m.onnx_data"));
        QVERIFY(QDir().mkpath(path("snapshots/main")));
        QVERIFY(QFile::link("../../blobs/1", path("snapshots/main/m.onnx")));
        QVERIFY(QFile::link("../../blobs/2", path("snapshots/main/m.onnx_data")));
        QCOMPARE(opmend("edit snapshots/main/m.onnx -o snapshots/main/m.onnx --opset 19").status,
                 0);
        QVERIFY(!QFileInfo(path("snapshots/main/m.onnx")).isSymLink());
        QVERIFY(isWhole("snapshots/main/m.onnx"));
        QCOMPARE(m_folder->read("blobs/1"), m_folder->read("m.onnx"));
        QCOMPARE(m_folder->read("blobs/2"), m_folder->read("m.onnx_data"));
    }

    void dataGoesWhereTheModelGoes()
    {
        QVERIFY(QDir().mkpath(path("deep/down")) && QFile::link("deep/down", path("way")));
        m_folder->save("way/../n.onnx", external());
        QVERIFY(QFile::exists(path("deep/n.onnx_data")));
        QVERIFY(isWhole("way/../n.onnx"));
    }

    void everyOutputReplacesALinkAndKeepsPermissions_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("output");
        const auto row = [](const char *arguments, const char *output) {
            QTest::newRow(arguments) << arguments << output;
        };
        row("edit m.onnx --no-verify -o o.onnx", "o.onnx");
        row("render m.onnx -o o.svg", "o.svg");
        row("report m.onnx --no-verify -o o.html", "o.html");
        row("report m.onnx --no-verify -o o.zip", "o.zip");
        row("run m.onnx -o .", "y.npy");
    }

    void everyOutputReplacesALinkAndKeepsPermissions()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, output);
        m_folder->write("target", "old");
        setMode("target", 0440);
        QVERIFY(QFile::link("target", path(output)));
        QCOMPARE(opmend(arguments).status, 0);
        QCOMPARE(m_folder->read("target"), "old");
        QVERIFY(m_folder->read(output).size() > 100);
        QCOMPARE(modeOf(output), 0440U);
        setMode(output, 0600);
        QCOMPARE(opmend(arguments).status, 0);
        QCOMPARE(modeOf(output), 0600U);
    }

    void newDataIsAsPrivateAsWhatItReplaces()
    {
        setMode("m.onnx", 0644);
        setMode("m.onnx_data", 0640);
        m_folder->save("m.onnx", external());
        QCOMPARE(std::pair(modeOf("m.onnx"), modeOf("m.onnx_data_2")), std::pair(0644U, 0640U));
        m_folder->save("p.onnx", embedded());
        setMode("p.onnx", 0600);
        m_folder->save("p.onnx", external());
        QCOMPARE(std::pair(modeOf("p.onnx"), modeOf("p.onnx_data")), std::pair(0600U, 0600U));
    }

    void aDraftIsPrivateAndLeavesNoTrace()
    {
        setMode("m.onnx", 0640);
        const auto before = contents();
        {
            FileReplacement file(path("m.onnx"));
            must(file.open());
            must(file.write("secret"));
            QCOMPARE(platform::accessOf(must(file.draftPath()))->mode, 0600U);
        }
        QVERIFY(contents() == before);
    }

    void aDescriptorsNameStandsForItsFileAndAPipeIsRefused()
    {
        QFile redirected(m_folder->write("redirected", "old"));
        QVERIFY(redirected.open(QIODevice::ReadOnly));
        QVERIFY(QFile::link(QString("/proc/self/fd/%1").arg(redirected.handle()), path("stdout")));
        must(writeFile(path("stdout"), "new"));
        QVERIFY(QFileInfo(path("stdout")).isSymLink());
        QCOMPARE(m_folder->read("redirected"), "new");
        QCOMPARE(mkfifo(qPrintable(path("pipe")), 0600), 0);
        VERIFY_CONTAINS(errorOf(writeFile(path("pipe"), "new")), "a folder or a device");
    }

    void privateWeightsStayPrivateInANewFile()
    {
        m_folder->save("own.onnx", external());
        setMode("own.onnx", 0644);
        setMode("own.onnx_data", 0600);
        QVERIFY(QDir(path({})).mkdir("copy"));
        QCOMPARE(opmend("edit own.onnx -o copy/own.onnx --no-verify").status, 0);
        QCOMPARE(modeOf("copy/own.onnx_data"), 0600U);
        QCOMPARE(opmend("edit own.onnx -o own.onnx --embed-data --no-verify").status, 0);
        QCOMPARE(modeOf("own.onnx"), 0600U);
    }

    void anotherModelsWeightsAreNeitherReplacedNorTaken()
    {
        QVERIFY(QDir(path({})).mkdir("a") && QDir(path({})).mkdir("b"));
        m_folder->save("a/n.onnx", external());
        m_folder->save("b/n.onnx", external());
        QVERIFY(QFile::remove(path("a/n.onnx_data")));
        const auto before = contents();
        VERIFY_CONTAINS(opmend("edit a/n.onnx -o b/new.onnx --no-verify").err,
                        "would take another file");
        VERIFY_CONTAINS(opmend("edit m.onnx -o b/n.onnx_data --no-verify").err,
                        "weights of a model beside it");
        QVERIFY(contents() == before);
    }

    void theDefaultsOfAFunctionComeAlong()
    {
        const QString zeros = QString(", 0").repeated(511);
        const Model model = graph(
            QString(
                R"((float[512] x) => (float[512] y) { y = local.F(x) } <domain: "local", opset_import: ["" : 18]>
            F <w: tensor = float[512] {1%1}> (a) => (b) { c = Constant <value: tensor = @w> () b = Add(a, c) })")
                .arg(zeros));
        m_folder->save("f.onnx", storeExternally(model, WeightStorage::OneDataFile).patch.after);
        QCOMPARE(opmend("edit f.onnx -o f.onnx_data").status, 2);
        QVERIFY(QDir(path({})).mkdir("copy"));
        QCOMPARE(opmend("edit f.onnx -o copy/f.onnx").status, 0);
        QCOMPARE(opmend("run copy/f.onnx").status, 0);
    }

    void aSplitReplacesOnlyAnEarlierSplit()
    {
        const auto expectRefusal = [&](const QString &arguments, const QString &reason) {
            const auto before = contents();
            const ProgramRun run = opmend("split --no-verify " + arguments);
            VERIFY_CONTAINS(run.err, reason);
            QCOMPARE(run.status, 2);
            QVERIFY(contents() == before);
        };
        m_folder->write("manifest.json", R"({"format": 1, "name": "an extension"})");
        expectRefusal("m.onnx --at a -o .", "manifest.json is not from an earlier split");
        m_folder->write("other/part_01.onnx", "unrelated");
        expectRefusal("m.onnx --at a -o other", "part_01.onnx is not from an earlier split");

        QCOMPARE(opmend("split m.onnx --at a -o parts").status, 0);
        setMode("parts/part_00.onnx", 0600);
        QCOMPARE(opmend("split m.onnx --at a -o parts").status, 0);
        QCOMPARE(modeOf("parts/part_00.onnx"), 0600U);

        m_folder->save("parts/part_01.onnx", embedded());
        expectRefusal("parts/part_01.onnx --at a -o parts", "would replace an input");
        m_folder->save("parts/part_00.onnx", embedded());
        expectRefusal("m.onnx --at a -o parts", "part_00.onnx is not from an earlier split");
    }
};

OPMEND_TEST(NothingLostTest)

} // namespace opmend

#include "tst_nothinglost.moc"
